// Present: the page on a projector.
import { FULL, fullUnless } from "./full.js";
import { expect, test } from "./player.js";

test("presenting fills the screen with larger type, and panels can be put away", async ({
  player,
  page,
}) => {
  await player.open("step=8");
  const typeSize = () =>
    player.status.evaluate((status) => parseFloat(getComputedStyle(status).fontSize));
  const usual = await typeSize();
  await player.button("Present").click();
  await player.expectFullScreen(true);
  expect(await typeSize()).toBeGreaterThan(usual * 1.1);
  await player.press("PageDown", "8");
  await player.expectStep(9);
  await expect(page.locator(".panels")).toBeHidden();
  await expect(page).toHaveURL(/panels=none&present=on/);
  await player.press("Escape");
  await expect(player.button("Present")).toBeVisible();
});

test("Present lasts from link to link, with or without the full screen", async ({
  player,
  page,
}) => {
  await player.open();
  await player.press("f");
  await player.expectFullScreen(true);
  // The address bar cannot be reached from the full screen.
  await page.evaluate(() => document.exitFullscreen());
  await player.follow("mode=lesson&stop=above");
  await expect(player.button("Stop presenting")).toBeVisible();
  await expect(page).toHaveURL(/stop=above.*present=on/);
  await player.press("f");
  await player.expectFullScreen(true);
  await player.press("f");
  await expect(player.button("Present")).toBeVisible();
});

test("a link that turns Present off leaves full screen", async ({ player }) => {
  await player.open("n=4");
  await player.button("Present").click();
  await player.expectFullScreen(true);
  await player.follow("n=5&present=off");
  await player.expectFullScreen(false);
});

test(
  "Present keeps the costs and caveats, and stays out of a shared link",
  FULL,
  async ({ player, page }) => {
    await player.open("problem=sudoku&method=fewest&present=on");
    await expect(page.getByText("First empty: 41,810 steps")).toBeVisible();
    await player.follow("problem=word-search&word=queen&panels=code");
    await expect(page.getByText("Case is ignored")).toBeVisible();
    // LeetCode's problem does not ignore case, so only the cost is given.
    await expect(page.locator(".about")).toHaveText(/^\s*O\(/);
    await player.press("e");
    await expect(player.field("Link")).toHaveValue(
      /#problem=word-search&word=queen&step=0&code=python&panels=code$/,
    );
  },
);

for (const [width, height] of [
  [1280, 720],
  [1024, 768],
]) {
  test(
    `at ${width}x${height} presented code is 13 pixels or more`,
    fullUnless(width, [1280]),
    async ({ player, page }) => {
      await page.setViewportSize({ width, height });
      await player.open("mode=lesson&stop=above&code=java&present=on");
      const size = await page
        .locator(".sheet")
        .evaluate((sheet) => parseFloat(sheet.style.fontSize));
      expect(size).toBeGreaterThanOrEqual(13);
      await expect(player.line).toBeInViewport({ ratio: 1 });
    },
  );
}
