// Links: the address follows the page, and a bad link is refused with its cause.
import { readFileSync } from "node:fs";
import { FULL, fullUnless } from "./full.js";
import { expect, test } from "./player.js";

test("the address follows the state without adding history, and restores it", async ({
  player,
  page,
}) => {
  await player.open("n=8&step=982");
  expect((await player.snapshot()).queens).toEqual([0, 4, 7, 5, 2, 6, 1, 3]);
  await expect(player.status).toContainText("Solution");
  // A full history would not grow.
  await (await page.context().newCDPSession(page)).send("Page.resetNavigationHistory");
  const entries = await page.evaluate(() => history.length);
  await player.press(...Array(12).fill("ArrowRight"));
  await expect(page).toHaveURL(/#n=8&step=994&/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await player.expectStep(994);
  await player.follow("n=5&step=end");
  await player.expectStep(283);
});

test("a reload that began before the last write of the address keeps the step", async ({
  player,
  page,
  beforeLoad,
}) => {
  // The browser reloads the address that it had when it was asked to.
  await beforeLoad(() => {
    const [visit] = performance.getEntriesByType("navigation");
    if (visit?.type === "reload") history.replaceState(null, "", "#n=4&step=7");
  });
  await player.load("n=4&step=7");
  await player.press("ArrowRight");
  await expect(page).toHaveURL(/step=8/);
  await page.reload();
  await player.expectStep(8);
});

const BAD_LINKS = [
  ["n=0", "“0” will not do for n. Use a whole number from 1 to 32."],
  ["n=", "Nothing was given for n."],
  ["n=33", "“33”"],
  ["n=4.5", "“4.5”"],
  ["n=eight", "“eight”"],
  ["n=<img src=x>", "“<img src=x>”"],
  ["method=magic", "one of scan, sets, arrays, bitmask"],
  ["given=0.0,1.1", "attack each other"],
  ["step=79", "There is no step 79. This search ends at step 78."],
  ["step=-1", "for step. Use a whole number"],
  ["n=%E0%A4%A", "will not do for link"],
  ["code=cobol", "for code. Use one of"],
  ["mode=lesson&stop=nowhere", "for stop. Use one of"],
  ["mode=mistakes&mistake=no-undo&n=9", "A mistake runs on n up to 8."],
];

for (const [link, message] of BAD_LINKS) {
  const details = fullUnless(link, ["n=0", "n=<img src=x>", "step=79"]);
  test(
    `#${link} gets a message that names the cause, and a page that works`,
    details,
    async ({ player }) => {
      await player.open(link);
      await expect(player.alert).toContainText(message);
      await expect(player.alert).not.toHaveText(/^\w+: /);
      await player.button("Step forward").click();
      await player.expectStep(1);
      await expect(player.alert).toBeHidden();
    },
  );
}

test("a refused link leaves the mistake as it was", async ({ player }) => {
  await player.open("mode=mistakes&mistake=no-copy");
  await player.follow("mode=mistakes&mistake=shared-rows&n=0");
  await expect(player.alert).toContainText("will not do for n.");
  await expect(player.element.getByText("Every stored answer is the one live board")).toBeVisible();
});

test("a refused link leaves the lesson at its stop", async ({ player }) => {
  await player.open("mode=lesson&stop=rows");
  await player.follow("mode=lesson&stop=cost&n=0");
  await expect(player.alert).toContainText("will not do for n.");
  await player.press("PageDown");
  await expect(player.element.getByLabel("Stop", { exact: true })).toHaveValue("conflict");
});

test("a link to a mistake opens alike, whatever was open before", async ({ player }) => {
  await player.open("mode=mistakes&mistake=no-copy");
  await player.follow("mode=mistakes");
  await expect(player.element.getByLabel("Mistake", { exact: true })).toHaveValue("no-undo");
});

test("a bad seed hides the same bug as the default seed", async ({ player }) => {
  await player.open("mode=mistakes&mistake=find");
  const code = await player.element.locator(".listing").textContent();
  await player.open("mode=mistakes&mistake=find&seed=x");
  await expect(player.alert).toContainText("will not do for seed.");
  await expect(player.element.locator(".listing")).toHaveText(code);
});

test("every link of the lecturer's guide opens", FULL, async ({ player }) => {
  const guide = readFileSync(new URL("../../docs/teach/lecture.md", import.meta.url), "utf8");
  const links = [...guide.matchAll(/`#([^`]+)`/g)].map(([, link]) => link);
  expect(links.length).toBeGreaterThan(10);
  for (const link of links) {
    await player.open(link);
    await expect(player.element.locator(".page")).toHaveAttribute(
      "data-mode",
      new URLSearchParams(link).get("mode") ?? "watch",
    );
    await expect(player.alert, link).toBeHidden();
  }
});
