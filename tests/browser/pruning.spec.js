// Looking ahead, the race, and the lesson that leads to it.
import { FULL } from "./full.js";
import { inkShare } from "./pixels.js";
import { expect, test } from "./player.js";

const FINISHES = ["199,635", "145,151", "145"];

const tried = (page) => page.locator(".lane .tried b");
const places = (page) => page.locator(".lane .place");

test("a wipeout is shown on the board, in the code and in the variables", async ({
  player,
  page,
}) => {
  await player.open("method=forward&step=1&panels=code,variables");
  await expect.poll(() => inkShare(player, "conflict", 2, 1)).toBe(0);
  await player.press("ArrowRight");
  await expect(player.status).toContainText("the last safe squares of row 2");
  await expect.poll(() => inkShare(player, "conflict", 2, 1)).toBeGreaterThan(0);
  await expect(player.line).toHaveText("if [] in left.values():");
  await expect(page.locator('.cell[data-kind="conflict"] b')).toHaveText(["2", "0"]);
  expect((await player.snapshot()).last).toEqual({
    step: 2,
    kind: "conflict",
    row: 1,
    col: 2,
    attackers: [],
    reason: "wipeout",
    emptied: 2,
  });
});

test("a long search that looks ahead keeps an open-ended timeline", async ({ player, page }) => {
  await player.open("n=32&method=fewest&panels=tree");
  await player.press("n");
  await player.expectStep(136);
  await expect(page.locator(".position")).toContainText("end unknown");
});

test(
  "a clicker goes through the pruning lesson, runs the race, and comes back",
  FULL,
  async ({ player, page }) => {
    await player.open("mode=lesson&lesson=pruning&present=on");
    for (const title of ["Finding out late", "safe squares", "wipeout", "tightest row", "worth"]) {
      await expect(page.getByRole("heading", { name: title })).toBeVisible();
      await player.press("PageDown");
    }
    await expect(tried(page)).toHaveText(["0", "0", "0"]);
    await expect(page).toHaveURL(/n=20.*mode=compare.*race=0/);

    await player.press("PageDown");
    await expect(player.button("Pause")).toBeVisible();
    await expect(places(page)).toHaveText(["First"], { timeout: 60_000 });
    await expect(tried(page)).toHaveText(["145", "145", "145"]);
    await expect(player.button("Play")).toBeVisible();

    // A second click skips the wait.
    await player.press("PageDown", "PageDown");
    await expect(tried(page)).toHaveText(["145,151", "145,151", "145"]);
    await player.press("PageDown");
    await expect(tried(page)).toHaveText(FINISHES);
    await expect(places(page)).toHaveText(["Third", "Second", "First"]);
    await expect(page.locator(".lane .detail")).toContainText([
      "4,192,126 steps",
      "229,532 steps",
      "238 steps",
    ]);
    await expect(player.status).toContainText("Fewest found a solution with 145 queens tried.");

    for (const time of ["145,151", "145", "0"]) {
      await player.press("PageUp");
      await expect(tried(page).first()).toHaveText(time);
    }
    await player.press("PageUp");
    await expect(page.getByRole("heading", { name: "What is it worth?" })).toBeVisible();
  },
);

test(
  "the race is run from Compare by its buttons, and any moment has a link",
  FULL,
  async ({ player, page }) => {
    await player.open("mode=compare&n=6");
    await player.button("Race three methods").click();
    await player.button("Play").click();
    await expect(places(page)).toHaveText(["Third", "First, tied", "First, tied"]);
    await expect(tried(page)).toHaveText(["31", "27", "27"]);
    await player.button("Step back").click();
    await expect(page).toHaveURL(/race=30/);
    await page.reload();
    await expect(tried(page)).toHaveText(["30", "27", "27"]);
    await player.expectAccessible();

    await player.button("Try n = 20").click();
    await expect(tried(page)).toHaveText(["0", "0", "0"]);
    await player.button("Go to the end").click();
    await expect(tried(page)).toHaveText(FINISHES);
    await player.button("Watch Fewest from here").click();
    await player.expectStep(238);
    await expect(page).toHaveURL(/n=20&method=fewest&goal=first/);
  },
);

test("a race too long to wait for can be cancelled, and a bad time is named", async ({
  player,
  page,
}) => {
  await player.open("mode=compare&n=32&race=end");
  await player.button("Cancel").click();
  await expect(places(page)).toHaveText(["First"]);
  await expect(player.status).toContainText("Still searching: Plain and Forward.");
  await player.follow("mode=compare&race=soon");
  await expect(player.alert).toContainText("a whole number from 0, or end");
  await expect(tried(page)).toHaveText(["0", "0", "0"]);
});
