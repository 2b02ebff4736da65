// The picture of a run that has no queens' board: pointing at it, zooming it, and saving it.
import { FULL } from "../full.js";
import { expect } from "../player.js";
import { save } from "../share.js";
import { test } from "./coder.js";
import { FIBONACCI } from "./programs.js";

/** Resolves to the canvas, paused on the first call. */
async function open(coder) {
  await coder.openCode(FIBONACCI, "call=fib(4)&step=1");
  await coder.run("unjudged");
  await coder.expectStep(1);
  return coder.element.getByRole("application", { name: /^Tree of calls/ });
}

test("the keys and a click go to a call's step", FULL, async ({ coder, page }) => {
  const canvas = await open(coder);
  await canvas.focus();
  await coder.press("ArrowDown", "ArrowRight", "Enter");
  // The calls of fib(3) and their returns come first.
  await coder.expectStep(12);
  await expect(coder.element.locator(".sentence")).toHaveText("Call fib(2).");

  const { x, y, width } = await canvas.boundingBox();
  const isOnNode = () => coder.element.locator(".board.pickable").count();
  // The pointer moves along the top row until it meets the first call.
  let across = width / 3;
  do {
    expect(across).toBeLessThan(width);
    await page.mouse.move(x + across, y + 48);
    across += 12;
  } while (!(await isOnNode()));
  await page.mouse.down();
  await page.mouse.up();
  await coder.expectStep(1);
});

test("the saved picture is the one on screen, at its zoom", FULL, async ({ coder }) => {
  await open(coder);
  const labels = async () => {
    await coder.button("Share").click();
    const { text } = await save(coder, "the picture as SVG");
    await coder.press("Escape");
    expect(text).toContain('@font-face{font-family:"Queenstep Mono"');
    return text.match(/(?<=>)n=\d(?=<)/g);
  };
  expect(await labels()).toHaveLength(9);
  await coder.button("Zoom out").click();
  await coder.button("Zoom out").click();
  expect(await labels()).toEqual(["n=4"]);
  await coder.button("Share").click();
  expect((await save(coder, "the steps as GIF")).text).toMatch(/^GIF89a/);
});
