// The board's canvas: what it paints, and pointing at it.
import { FULL, fullUnless } from "./full.js";
import { inkShare, picture } from "./pixels.js";
import { expect, test } from "./player.js";

for (const theme of ["light", "dark"]) {
  test(
    `each kind of step has its own picture, in the ${theme} theme`,
    fullUnless(theme, ["light"]),
    async ({ player }) => {
      const share = (ink, row, col) => inkShare(player, ink, row, col);
      const plain = async (row, col) =>
        (await share("light-square", row, col)) + (await share("dark-square", row, col));

      await player.open(`step=1&theme=${theme}`);
      await expect.poll(() => share("place", 0, 0)).toBeGreaterThan(0.2);
      // The chequer stays: a small cross where attacked, a ring where safe, and nothing in row 0.
      expect(await plain(0, 2)).toBe(1);
      expect(await plain(2, 2)).toBeGreaterThan(0.9);
      expect(await plain(2, 2)).toBeLessThan(1);
      expect(await share("place", 2, 2)).toBe(0);
      expect(await share("place", 1, 2)).toBeGreaterThan(0.01);

      // (2,2) is attacked from (1,2), and from (0,0) through (1,1).
      await player.open(`step=7&theme=${theme}`);
      await expect.poll(() => share("conflict", 2, 2)).toBeGreaterThan(0.08);
      await expect.poll(() => share("conflict", 1, 1)).toBeGreaterThan(0.02);
      expect(await share("conflict", 1, 3)).toBe(0);
      expect(await share("text", 1, 2)).toBeGreaterThan(0.2);

      // The badge of a dead end stands above its row, since (3,1) below it is safe.
      await player.press("ArrowRight");
      await expect.poll(() => share("conflict", 2, 3)).toBeGreaterThan(0.08);
      expect(await share("conflict", 1, 1)).toBeGreaterThan(0.005);
      expect(await share("conflict", 3, 1)).toBe(0);

      await player.press("ArrowRight");
      await expect.poll(() => share("backtrack", 1, 2)).toBeGreaterThan(0.02);
      await expect.poll(() => share("place", 2, 1)).toBeGreaterThan(0.01);
      expect(await share("text", 1, 2)).toBe(0);

      await player.press("n");
      for (const [row, col] of [1, 3, 0, 2].entries()) {
        await expect.poll(() => share("solution", row, col)).toBeGreaterThan(0.4);
      }
      expect(await plain(0, 0)).toBe(1);
    },
  );
}

test("pointing at a queen lights all that it attacks", async ({ player }) => {
  await player.open("step=31");
  const isLit = async (row, col) =>
    (await inkShare(player, "light-square", row, col)) +
      (await inkShare(player, "dark-square", row, col)) ===
    0;
  await player.board.hover({ position: await player.square(0, 1) });
  for (const [row, col, lit] of [
    [0, 3, true],
    [3, 1, true],
    [2, 3, true],
    [1, 0, true],
    [2, 2, false],
    [3, 3, false],
  ]) {
    await expect.poll(() => isLit(row, col), `(${row},${col})`).toBe(lit);
  }
});

test("the canvas follows the pixel ratio and the window", async ({ player, page }) => {
  await player.open();
  const ratio = () =>
    player.board.evaluate((canvas) => Math.round((10 * canvas.width) / canvas.clientWidth) / 10);
  await expect.poll(ratio).toBe(1);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    width: 1280,
    height: 720,
    deviceScaleFactor: 2,
    mobile: false,
  });
  // Emulation alone does not make Chromium look at its media queries again. A real screen does.
  await devtools.send("Emulation.setEmulatedMedia", { media: "screen" });
  await expect.poll(ratio).toBe(2);
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    width: 390,
    height: 844,
    deviceScaleFactor: 3,
    mobile: false,
  });
  await expect.poll(ratio).toBe(3);
  // Playwright cannot undo these settings for the next test.
  await page.close();
});

test("with reduced motion, a step is drawn finished at once", FULL, async ({ player, page }) => {
  const stepAndLook = () =>
    player.element.evaluate(async (element) => {
      await element.seek(1);
      return element.shadowRoot.querySelector("canvas").toDataURL();
    });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.open();
  await expect.poll(() => inkShare(player, "light-square", 0, 0)).toBeGreaterThan(0.5);
  const moving = await stepAndLook();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open();
  await expect.poll(() => inkShare(player, "light-square", 0, 0)).toBeGreaterThan(0.5);
  const still = await stepAndLook();
  await player.press("ArrowRight", "ArrowLeft");
  expect(await picture(player.board)).toBe(still);
  expect(moving).not.toBe(still);
});

test("fast play never flashes", FULL, async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.open("n=6&speed=64");
  await player.press("Space");
  // WCAG 2.3.1 counts a swing of a tenth in luminance. Here none may reach even half that.
  const brightness = await player.board.evaluate(async (canvas) => {
    const frames = [];
    while (frames.length < 90) {
      await new Promise(requestAnimationFrame);
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let sum = 0;
      for (let pixel = 1; pixel < data.length; pixel += 64) sum += (data[pixel] / 255) ** 2.2;
      frames.push(sum / (data.length / 64));
    }
    return frames;
  });
  const swings = brightness.slice(1).map((now, frame) => Math.abs(now - brightness[frame]));
  expect(Math.max(...swings)).toBeGreaterThan(0);
  expect(Math.max(...swings)).toBeLessThan(0.05);
});

test("a click lands on its square under CSS zoom", async ({ player, page }) => {
  await player.open("mode=practise&task=place&n=8");
  await player.element.evaluate((element) => {
    Object.assign(element.style, { zoom: 0.6, width: "1280px", height: "720px" });
  });
  const size = await player.board.evaluate(({ clientWidth, clientHeight }) => ({
    width: clientWidth,
    height: clientHeight,
  }));
  const { x, y } = await player.square(6, 5, size);
  const box = await player.board.boundingBox();
  expect(box.width).toBeCloseTo(size.width * 0.6, -1);
  await page.mouse.click(box.x + x * 0.6, box.y + y * 0.6);
  await expect(page).toHaveURL(/queens=6\.5/);
});

test("a lost canvas is repainted", async ({ player }) => {
  await player.open("step=31");
  await expect.poll(() => inkShare(player, "solution", 0, 1)).toBeGreaterThan(0.4);
  const before = await picture(player.board);
  await player.board.evaluate((canvas) => canvas.getContext("2d").reset());
  expect(await picture(player.board)).not.toBe(before);
  await player.board.dispatchEvent("contextrestored");
  expect(await inkShare(player, "solution", 0, 1)).toBeGreaterThan(0.4);
});

test("the square chosen by keyboard stays on the board when the board shrinks", async ({
  player,
}) => {
  await player.open("mode=practise&task=place&n=2");
  await player.board.focus();
  await player.press("ArrowRight", "ArrowDown", "[", "Enter");
  await expect(player.element.getByLabel("Position")).toContainText("queen in column 0");
});
