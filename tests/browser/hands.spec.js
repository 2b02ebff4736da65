// Keys, clicks and touches, as they really come.
import { Search } from "../../dist/queenstep.js";
import { inkShare, picture } from "./pixels.js";
import { expect, test } from "./player.js";

test("after a click on a list or a button, Space and the arrows drive the player", async ({
  player,
  page,
}) => {
  await player.open("n=8&speed=0.5");
  const method = page.getByLabel("Method");
  await method.click();
  await player.press("Enter", "ArrowRight");
  await player.expectStep(1);
  await expect(method).toHaveValue("sets");

  await player.button("Reset").click();
  await player.press("Space");
  await expect(player.button("Pause")).toBeVisible();
});

test("a control that was reached by Tab keeps its keys", async ({ player, page }) => {
  await player.open("step=5");
  await player.button("Step back").click();
  await player.press("Shift+Tab", "Space");
  await player.expectStep(0);
  await page.getByLabel("Method").focus();
  await player.press("ArrowRight");
  await expect(page.getByLabel("Method")).toHaveValue("arrays");
});

test("after Enter in a field, the arrows drive the player", async ({ player, page }) => {
  await player.open();
  await page.getByRole("textbox", { name: "n", exact: true }).fill("7");
  await player.press("Enter", "ArrowRight", "ArrowRight");
  expect(await player.snapshot()).toMatchObject({ step: 2, queens: { length: 7 } });
});

test("keys work on other layouts", async ({ player, page }) => {
  const type = (key, code, modifiers) =>
    page.locator("body").dispatchEvent("keydown", { key, code, ...modifiers });
  const size = async () => (await player.snapshot()).queens.length;
  await player.open();
  await type("т", "KeyN");
  await player.expectStep(31);
  await type("ν", "KeyN");
  await player.expectStep(48);
  await type("Т", "KeyN", { shiftKey: true });
  await player.expectStep(31);
  // On Dvorak the letter counts, and not its place.
  await type("r", "KeyO");
  await player.expectStep(0);

  await type("ъ", "BracketRight");
  await type("]", "Digit9", { ctrlKey: true, altKey: true });
  await type("]", "Digit6", { altKey: true });
  expect(await size()).toBe(7);
  await type("[", "BracketLeft", { metaKey: true });
  await type("ü", "BracketLeft");
  expect(await size()).toBe(7);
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

test("an error and a notice go when the user moves on", async ({ player, page }) => {
  await player.open("n=8&step=x");
  await expect(player.alert).toBeVisible();
  await page.getByLabel("Timeline").click();
  await expect(player.alert).toBeHidden();
  await player.press("c");
  const notice = page.locator(".messages").getByText("92 solutions in 17,868 steps.");
  await expect(notice).toBeVisible();
  await player.press("]");
  expect(await notice.count()).toBe(0);
});

test("a search too long to count says so in plain words", async ({ player }) => {
  await player.open("n=19");
  await player.press("c");
  await expect(player.alert).toHaveText(
    "With n = 19 the solutions are too many to count. Choose n up to 18.",
  );
});

test("past n = 16 the solutions are counted without the steps", async ({ player, page }) => {
  await player.open("n=18");
  await player.press("c");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await player.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();

  // Five givens leave few enough steps for the search itself to check the figure.
  const given = [0, 2, 4, 1, 7].map((col, row) => [row, col]);
  const search = new Search({ n: 17, given, method: "bitmask" });
  search.advance(1e12);
  const solutions = search.snapshot().counts.solutions.toLocaleString("en");
  await player.follow(`n=17&given=${given.map((square) => square.join("."))}`);
  await player.press("c");
  await expect(page.locator(".messages")).toContainText(`${solutions} solutions. The steps are`);
});

test("the menu closes on Escape, on a click elsewhere, and after a command", async ({
  player,
  page,
}) => {
  const goal = page.getByRole("combobox", { name: "Goal" });
  await player.open();
  for (const close of [
    () => player.press("Escape"),
    () => player.status.click(),
    () => player.button("Next solution").click(),
  ]) {
    await player.menu();
    await expect(goal).toBeVisible();
    await close();
    await expect(goal).toBeHidden();
  }
});
