// Your code: running a program, and following it.
import { Search } from "../../../dist/queenstep.js";
import { FULL } from "../full.js";
import { expect } from "../player.js";
import { save } from "../share.js";
import { test } from "./coder.js";
import {
  FIBONACCI,
  NOT_UNDONE,
  ONE_DIAGONAL,
  PRINTING,
  PYTHON,
  RIGHT,
  SUBSETS,
  UNPARSED,
} from "./programs.js";

test("a learner pastes a wrong program, is shown why, mends it, and watches it", async ({
  coder,
  page,
}) => {
  await coder.open("");
  await coder.button("Your code").click();
  await expect(coder.editor).toContainText("def solveNQueens");
  await coder.paste(NOT_UNDONE);
  await expect(coder.element.getByLabel("Language")).toHaveValue("javascript");
  await coder.run("wrong");
  const fault = await coder.foundFault();
  // The line that takes the queen back, after which its column should be freed.
  expect(fault).toMatchObject({ kind: "not-undone", line: 15 });
  await expect(coder.card.locator("code").first()).toHaveText("cols");
  await expect(coder.card.getByRole("img", { name: /^Missing/ })).toHaveCount(2);
  await coder.button(`Go to step ${fault.step}`).click();
  await coder.expectStep(fault.step);
  await expect(coder.line).toContainText("cols.has(col)");

  await coder.editor.getByText("queens.pop();").click();
  await coder.press("End", "Enter");
  await page.keyboard.type("cols.delete(col);");
  await expect(coder.card).toContainText("You have edited the code");
  await expect(coder.line).toHaveCount(0);
  await page.reload();
  await coder.expectCode(RIGHT);
  await coder.editor.press("Control+Enter");
  await coder.expectVerdict("right");
  await expect(coder.button("Pause")).toBeVisible();
  await coder.toEnd();
  await expect(coder.element.getByRole("heading", { name: "2 solutions" })).toBeVisible();
});

test("a right program takes the steps of Watch, at any n", FULL, async ({ coder }) => {
  await coder.openCode(RIGHT, "n=7&step=300");
  await coder.run("right");
  await coder.expectStep(300);
  const search = new Search({ n: 7 });
  await search.seek(300);
  const { queens, counts } = search.snapshot();
  expect(await coder.snapshot()).toMatchObject({ queens, counts });

  await coder.button("Larger n").click();
  await expect(coder.element.locator(".position")).toContainText("17,868");
  expect(await coder.toEnd()).toMatchObject({ verdict: "right", counts: { solutions: 92 } });
});

test("Python runs from disk, and says that it is starting", async ({ coder }) => {
  test.slow();
  await coder.openCode(PYTHON, "code=python&n=5");
  await coder.button("Run").click();
  await expect(coder.element.getByText("Starting Python")).toBeVisible();
  await coder.expectVerdict("right");
  expect((await coder.toEnd()).counts).toMatchObject({ places: 53, solutions: 10 });
});

test("the debugger moves by line, and stops at breakpoints both ways", FULL, async ({ coder }) => {
  await coder.openCode(RIGHT, "step=1&speed=max");
  await coder.run("right");
  await coder.expectStep(1);
  await coder.lineNumber(7).click();
  await coder.button("Play").click();
  await expect(coder.line).toContainText("boards.push");
  await expect(coder.button("Play")).toBeVisible();
  expect((await coder.snapshot()).queens).toEqual([1, 3, 0, 2]);
  await expect(coder.element.locator(".stack li").last()).toContainText("place(row=4)");
  await expect(coder.element.locator(".variable", { hasText: "ups" })).toBeVisible();

  await coder.press("Shift+I");
  await expect(coder.line).toContainText("if (row === n)");
  await coder.press("Shift+U");
  await expect(coder.line).toContainText("place(row + 1)");
  await coder.press("Shift+O");
  await expect(coder.line).toContainText("cols.add(col)");
  await coder.toEnd();
  await coder.press("j");
  await expect(coder.line).toContainText("boards.push");
  expect((await coder.snapshot()).queens).toEqual([2, 0, 3, 1]);
});

test("play pauses at the faulty step", FULL, async ({ coder }) => {
  await coder.openCode(ONE_DIAGONAL, "speed=max");
  await coder.run("wrong");
  const fault = await coder.foundFault();
  expect(fault.kind).toBe("attacked");
  await coder.expectStep(fault.step);
  await expect(coder.button("Play")).toBeVisible();
  await expect(coder.card.getByRole("img", { name: /^Extra/ }).first()).toBeVisible();
});

test("what it printed comes and goes with the steps", FULL, async ({ coder }) => {
  await coder.openCode(PRINTING, "step=end");
  await coder.run("right");
  await expect(coder.printed).toHaveText("1 3 0 2\n2 0 3 1");
  await coder.press("Home");
  await expect(coder.printed).toHaveCount(0);
});

test("a syntax error has a button that goes to its line", FULL, async ({ coder, page }) => {
  await coder.openCode(UNPARSED);
  expect((await coder.run("wrong")).fault).toEqual({
    kind: "syntax",
    line: 6,
    message: expect.any(String),
  });
  await expect(coder.button("Play")).toHaveCount(0);
  await coder.button("Go to line 6").click();
  await coder.press("ArrowLeft", "ArrowLeft");
  await page.keyboard.type(")");
  await coder.run("right");
});

test(
  "another reading of the board can be chosen, and the link keeps it",
  FULL,
  async ({ coder, page }) => {
    await coder.openCode(RIGHT, "step=1");
    await coder.run("right");
    const chooser = coder.card.getByRole("combobox");
    const [reading] = await chooser.selectOption({ index: 1 });
    await expect(page).toHaveURL(/reading=/);
    await page.reload();
    await coder.run("right");
    await expect(chooser).toHaveValue(reading);
  },
);

test("the method's name chooses the problem", FULL, async ({ coder }) => {
  await coder.open("mode=own");
  await coder.paste(SUBSETS);
  await expect(coder.element.getByLabel("Language")).toHaveValue("typescript");
  await coder.run("right");
  await expect(coder.exercise).toHaveText("78 · Subsets");
  expect((await coder.snapshot()).problem).toBe("subsets");
});

test("any other function gets its calls, and no verdict", FULL, async ({ coder, page }) => {
  await coder.openCode(FIBONACCI, "speed=0.5");
  await coder.button("Call").click();
  await expect(coder.element.getByLabel("Your call")).toBeFocused();
  await page.keyboard.type("fib(4)\n");
  await coder.expectVerdict("unjudged");
  await coder.element.evaluate((player) => (player.pause(), player.seek(3)));
  await coder.button("Variables").click();
  await expect(coder.element.locator(".stack li").last()).toContainText("fib(n=2)");
  await expect(page).toHaveURL(/call=fib%284%29/);
  expect((await coder.toEnd()).counts.places).toBe(9);
});

test("a run can be saved as pictures and as a table", FULL, async ({ coder }) => {
  await coder.openCode(RIGHT, "step=31");
  await coder.button("Share").click();
  await expect(coder.element.getByText("once a run has some to show")).toBeVisible();
  await coder.press("Escape");
  await coder.run("right");
  await coder.expectStep(31);
  await coder.button("Share").click();
  await expect(coder.element.getByText("queenstep-javascript.js")).toBeVisible();
  expect((await save(coder, "the board as SVG")).text).toContain("<svg");
  expect((await save(coder, "the tree as SVG")).text).toContain("<svg");
  expect((await save(coder, "the steps as CSV")).text).toContain("solution");
  expect((await save(coder, "the steps as GIF")).text).toMatch(/^GIF89a/);
});

test("the keys alone reach the editor, run it, and leave it", FULL, async ({ coder, page }) => {
  await coder.open("code=javascript&speed=0.5");
  await coder.press("0");
  await coder.editor.waitFor();
  await expect(async () => {
    await coder.press("Tab");
    await expect(coder.editor).toBeFocused({ timeout: 10 });
  }).toPass({ intervals: [0] });
  await coder.press("ControlOrMeta+a");
  await page.keyboard.insertText(RIGHT);
  await coder.press("Control+Enter");
  await coder.expectVerdict("right");
  await coder.press("Escape", "Tab", "n");
  await coder.expectStep(31);
  await coder.expectCode(RIGHT);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("the editor has the room while it is used, and gives it back", FULL, async ({ coder }) => {
    await coder.openCode(NOT_UNDONE);
    await expect(coder.button("Your code")).toBeInViewport({ ratio: 1 });
    await coder.button("Run").tap();
    const fault = await coder.foundFault();
    await coder.button(`Go to step ${fault.step}`).tap();
    await expect(coder.line).toBeInViewport();
    const { height } = await coder.element.locator(".editor").boundingBox();
    await coder.button("Edit").tap();
    await expect(coder.button("Play")).toHaveCount(0);
    expect((await coder.element.locator(".editor").boundingBox()).height).toBeGreaterThan(
      2 * height,
    );
    await coder.paste(RIGHT);
    await coder.button("Run").tap();
    await coder.expectVerdict("right");
    await expect(coder.board).toBeInViewport({ ratio: 1 });
    await expect(coder.button("Pause")).toBeInViewport({ ratio: 1 });
  });
});

test(
  "with the code hidden, a breakpoint is reported, and can be cleared",
  FULL,
  async ({ coder, page }) => {
    await coder.openCode(RIGHT, "step=1&speed=max&panels=code");
    await coder.run("right");
    await coder.lineNumber(7).click();
    await coder.button("Code").click();
    await coder.button("Play").click();
    await expect(page.getByText("Paused at a breakpoint")).toBeVisible();
    await coder.press("x", "k");
    await expect.poll(() => coder.snapshot()).toMatchObject({ done: true });
  },
);

test("a fault before the first step leads to its line", FULL, async ({ coder }) => {
  await coder.openCode("const sizes = [4];\nsizes[1].length;\n");
  await coder.button("Run").click();
  await expect(coder.card.getByRole("button")).toHaveText("Go to line 2");
});

const STATES = {
  waiting: [RIGHT],
  wrong: [NOT_UNDONE, "wrong", "step=5"],
  unparsed: [UNPARSED, "wrong"],
  printing: [PRINTING, "right", "step=end"],
  calls: [FIBONACCI, "unjudged", "call=fib(4)&step=3"],
};

for (const [name, [source, verdict, keys]] of Object.entries(STATES)) {
  test(`axe finds nothing in Your code: ${name}`, FULL, async ({ coder }) => {
    await coder.openCode(source, keys);
    if (verdict) await coder.run(verdict);
    await coder.expectAccessibleInBothThemes();
  });
}
