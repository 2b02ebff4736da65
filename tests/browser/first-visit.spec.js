// What the page does when its address holds no link.
import { FULL } from "./full.js";
import { expect, test } from "./player.js";

const CONTROLS = "button, select, input, textarea, summary, a, [tabindex='0']";

test("a first visit opens playing, with few controls, and is just another link", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.load("");
  await expect(player.button("Pause")).toBeInViewport();
  await expect.poll(async () => (await player.snapshot()).step).toBeGreaterThan(0);
  await expect(page.locator(".panel")).toHaveClass([/tree/]);
  expect(await page.locator(CONTROLS).filter({ visible: true }).count()).toBeLessThanOrEqual(25);
  await player.button("Code").click();
  await expect(player.line).toBeVisible();
  await player.press("Space");
  const { step } = await player.snapshot();
  await expect(page).toHaveURL(new RegExp(`#n=4&step=${step}&.*panels=code,tree`));
  await page.reload();
  await player.expectStep(step);
  await expect(player.button("Play")).toBeVisible();
});

test("with reduced motion a first visit waits", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("");
  await expect(player.button("Play")).toBeVisible();
  await expect(page).toHaveURL(/#n=4&step=0&/);
});

test("a saved top speed is put aside until play stops", FULL, async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.open("panels=none");
  await page.evaluate(() => localStorage.setItem("queenstep", "speed=max"));
  await player.open("");
  await expect(page.getByLabel("Speed")).toHaveValue("2");
  await player.button("Pause").click();
  await expect(page.getByLabel("Speed")).toHaveValue("Infinity");
  expect(await page.evaluate(() => localStorage.getItem("queenstep"))).toBe("speed=max");
});
