// Watch: playing a search, and what its end shows.
import { readClipboard } from "./clipboard.js";
import { FULL } from "./full.js";
import { expect, test } from "./player.js";
import { PAGE } from "./window.js";

test("n = 8 plays to its end from a file, requesting nothing", async ({ player, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("#")[0]));
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.load("n=8&speed=16000");
  await player.button("Play").click();
  await expect(player.status).toContainText("92 solutions in 17,868 steps");
  await expect(player.button("Play")).toBeVisible();
  await expect(page.locator(".counters dd")).toContainText(["2,056", "13,664", "2,056", "92"]);
  expect(requests).toEqual([PAGE]);
});

test("a search still ends rightly after its setup was changed during play", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.open("n=12&speed=250");
  await player.press("Space", "m", "m", "[", "]", "]", "p");
  await page.getByLabel("Problem").selectOption("queens");
  await player.press("End");
  await expect(player.status).toContainText("73,712 solutions in 9,423,490 steps");
});

test("a solution's tile goes to its step, and the answer can be copied", async ({
  player,
  page,
}) => {
  await player.open("step=end");
  const tiles = page.locator(".solutions .tile");
  await tiles.first().click();
  await player.expectStep(31);
  // Choosing one does not hide the later ones.
  await expect(tiles).toHaveCount(2);
  await tiles.last().click();
  await player.expectStep(48);
  await player.button("Copy the answer").click();
  await expect(page.getByText("Copied 2 solutions.")).toBeVisible();
  expect(await readClipboard(page)).toBe(
    '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]',
  );
});

test("the end says when no solution exists", async ({ player }) => {
  for (const n of [2, 3]) {
    await player.open(`n=${n}&step=end`);
    await expect(player.status).toContainText("no solution exists");
  }
});

test("a browser without WebAssembly is told so", async ({ player, beforeLoad }) => {
  await beforeLoad(() => delete globalThis.WebAssembly);
  await player.open();
  await expect(player.alert).toContainText("needs WebAssembly");
});

test(
  "a paused page asks for no frames and sets no timers",
  FULL,
  async ({ player, page, beforeLoad }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await beforeLoad(() => {
      globalThis.calls = 0;
      for (const [owner, name] of [
        [globalThis, "requestAnimationFrame"],
        [globalThis, "setTimeout"],
        [globalThis, "setInterval"],
        [MessagePort.prototype, "postMessage"],
      ]) {
        const original = owner[name];
        owner[name] = function (...parameters) {
          globalThis.calls += 1;
          return original.apply(this, parameters);
        };
      }
    });
    await player.open("n=9&speed=64");
    await player.press("Space", "n");
    await expect
      .poll(async () => {
        await page.evaluate(() => (globalThis.calls = 0));
        // Only waiting can show that nothing happens.
        await page.waitForTimeout(1000);
        return page.evaluate(() => globalThis.calls);
      })
      .toBe(0);
    await player.press("Space");
    await expect.poll(() => page.evaluate(() => globalThis.calls)).toBeGreaterThan(0);
  },
);

test(
  "a larger n brings a speed that suits it, unless the user has set one",
  FULL,
  async ({ player, page }) => {
    const speed = page.getByLabel("Speed");
    await player.open("n=6");
    await player.press("]", "]");
    await expect(speed).toHaveValue("16");
    await expect(page).toHaveURL(/speed=16/);
    await page.reload();
    await player.press("[", "[");
    await expect(speed).toHaveValue("2");
    await player.press("]", "]", "p");
    await expect(speed).toHaveValue("2");
    await page.getByLabel("Problem").selectOption("queens");
    await expect(speed).toHaveValue("16");
    expect(await page.evaluate(() => localStorage.getItem("queenstep"))).toBeNull();

    await speed.selectOption("2");
    await player.button("Larger n").click();
    await expect(speed).toHaveValue("2");
    await player.open("n=8&speed=250");
    await player.press("]");
    await expect(speed).toHaveValue("250");
  },
);

test("a finished search shows its solutions in place of the board", async ({ player, page }) => {
  const finale = page.getByRole("region", { name: "Every solution" });
  await player.open("n=6&step=end&panels=none");
  await expect(finale.locator("canvas")).toHaveCount(4);
  await finale.getByRole("button", { name: /^Solution 1,/ }).click();
  await player.expectStep(197);
  await expect(finale).toBeHidden();
  await player.follow("problem=parentheses&n=2&step=end");
  await expect(finale.locator("code")).toHaveText(["(())", "()()"]);
  await player.follow("n=3&step=end");
  await expect(finale).toBeHidden();
});

test("copying the answer starts within the key press, as some browsers require", async ({
  player,
  page,
}) => {
  await player.open("n=9");
  await page.evaluate(() => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    navigator.clipboard.write = (items) => {
      delete navigator.clipboard.write;
      window.calledDuring = window.event?.type;
      return write(items);
    };
  });
  await player.press("y");
  await expect(page.getByText("Copied 352 solutions")).toBeVisible();
  expect(await page.evaluate(() => window.calledDuring)).toBe("keydown");
  expect(JSON.parse(await readClipboard(page))).toHaveLength(352);
});
