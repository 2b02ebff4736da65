// Buttons, keys and clicks, and where the focus is left.
import { FULL } from "./full.js";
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

test("after Enter in a field, the arrows drive the player", async ({ player }) => {
  await player.open();
  await player.field("n").fill("7");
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

test("an error and a note go when the user moves on", async ({ player, page }) => {
  await player.open("n=8&step=x");
  await expect(player.alert).toBeVisible();
  await page.getByLabel("Timeline").click();
  await expect(player.alert).toBeHidden();
  await player.press("c");
  const note = page.locator(".messages").getByText("92 solutions in 17,868 steps.");
  await expect(note).toBeVisible();
  await player.press("]");
  await expect(note).toBeHidden();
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

test("the buttons move the search", async ({ player }) => {
  await player.open();
  for (const [name, step] of [
    ["Step forward", 1],
    ["Step forward", 2],
    ["Step back", 1],
    ["Next solution", 31],
    ["Next solution", 48],
    ["Previous solution", 31],
    ["Reset", 0],
    ["Step back", 0],
  ]) {
    if (name.endsWith("solution")) await player.menu();
    await player.button(name).click();
    await player.expectStep(step);
  }
  await player.button("Play").click();
  await expect.poll(async () => (await player.snapshot()).step).toBeGreaterThan(0);
  await player.button("Pause").click();
  await expect(player.button("Play")).toBeVisible();
});

test("the keys work without a click first", async ({ player, page }) => {
  await player.open();
  for (const [key, step] of [
    ["ArrowRight", 1],
    ["PageDown", 2],
    ["PageUp", 1],
    ["s", 1],
    ["ArrowRight", 4],
    ["ArrowLeft", 1],
    ["b", 9],
    ["n", 31],
    ["End", 78],
    ["Shift+N", 48],
    ["Home", 0],
  ]) {
    await player.press(key);
    await player.expectStep(step);
  }
  await player.press("Alt+n", "]");
  expect(await player.snapshot()).toMatchObject({ step: 0, queens: Array(5).fill(null) });
  await player.press("?");
  await expect(page.getByRole("dialog")).toContainText("Next solution");
  await player.press("Escape", "g");
  await page.keyboard.type("200\n");
  await player.expectStep(200);
  await player.press("Space");
  await expect(player.button("Pause")).toBeVisible();
});

test("a dialog opened just after another has closed stays open", async ({ player, page }) => {
  await player.open();
  await player.press("?");
  await page.getByRole("dialog").evaluate(async (help) => {
    const closed = new Promise((resolve) => help.addEventListener("close", resolve));
    const root = help.closest(".app");
    help.requestClose();
    await null;
    root.dispatchEvent(new KeyboardEvent("keydown", { key: "g" }));
    await closed;
  });
  await page.keyboard.type("20\n");
  await player.expectStep(20);
});

test("a clicker steps wherever the focus was left", async ({ player, page }) => {
  await player.open();
  await page.getByLabel("Method").focus();
  await player.press("PageDown");
  await player.expectStep(1);
  await expect(page.getByLabel("Method")).toHaveValue("sets");
});

test(
  "n is selected on focus, and the click after an edit is not lost",
  FULL,
  async ({ player, page }) => {
    await player.open("n=12");
    await page.locator("#n").click();
    await player.press("6");
    await player.button("Share").click();
    await expect(player.field("Link")).toHaveValue(/#n=6&/);

    await page.getByLabel("To step").fill("many");
    await player.button("Save the steps as CSV").click();
    await expect(player.alert).toContainText("many");
    await page.getByLabel("To step").fill("5");
    const download = page.waitForEvent("download");
    await player.button("Save the steps as CSV").click({ position: { x: 8, y: 2 } });
    expect((await download).suggestedFilename()).toBe("queens-steps-0-5.csv");
  },
);

test("a button that moves when a field is left still gets its click", async ({ player, page }) => {
  await player.open("problem=sudoku&panels=none");
  await player.field("Grid").fill("..3.\n...1\n4...\n.2..");
  await player.button("Code").click();
  await expect(page.locator(".panel.code")).toBeVisible();
  await expect(player.field("Grid")).toHaveValue("..3./...1/4.../.2..");
});

test("a context menu on the timeline does not hold up play", async ({ page, player }) => {
  await player.open("n=4&speed=max");
  await player.element.getByLabel("Timeline").hover();
  // The menu takes the release, so the page never hears of it.
  await page.mouse.down({ button: "right" });
  await player.press("k");
  await player.expectStep(78);
  await page.mouse.up({ button: "right" });
});
