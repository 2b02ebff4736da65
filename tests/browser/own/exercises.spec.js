// Your code: choosing an exercise, its input and its solution, and an exercise of the user's own.
import { readFileSync } from "node:fs";
import { keysOf } from "../address.js";
import { FULL } from "../full.js";
import { expect } from "../player.js";
import { LONG_WAIT, test } from "./coder.js";
import { COMBINATIONS, FIBONACCI, NO_REUSE, RIGHT } from "./programs.js";

const ROWS = readFileSync("tests/stored/exercises/every-key.toml", "utf8");
const SORTING =
  "function sortRows(g, down) { g.forEach((r) => r.sort((a, b) => (a - b) * (down ? -1 : 1))); }";

test("a learner finds an exercise, solves it, and finds it ticked", async ({ coder, page }) => {
  await coder.open("mode=own&code=javascript");
  await coder.choose("lc 39");
  await expect(coder.exercise).toHaveText("39 · Combination Sum");
  await expect(coder.statement).toContainText("adds up to");
  await expect(coder.editor).toContainText("var combinationSum = function (candidates, target)");
  await coder.paste(COMBINATIONS);
  await coder.run("right");
  await page.reload();
  await coder.exercise.click();
  await expect(coder.element.getByRole("button", { name: /solved$/ })).toHaveText([/^39 /]);
});

test("each exercise keeps its own draft", FULL, async ({ coder }) => {
  await coder.open("mode=own&code=javascript");
  await coder.paste(NO_REUSE);
  await coder.choose("knight");
  await coder.editor.pressSequentially("// Jumps\n");
  await coder.choose("39");
  await coder.expectCode(NO_REUSE);
  await coder.open("mode=own");
  await coder.choose("knights tour");
  await expect(coder.editor).toContainText("// Jumps");
});

test(
  "the bar names the exercise that is pasted, and offers n only for queens",
  FULL,
  async ({ coder }) => {
    const size = coder.element.getByLabel("n", { exact: true });
    await coder.open("mode=own&exercise=subsets");
    await coder.paste(COMBINATIONS);
    await expect(coder.exercise).toHaveText("39 · Combination Sum");
    await expect(size).toHaveCount(0);
    await coder.paste(FIBONACCI);
    await expect(coder.exercise).toHaveText("Other code");
    await expect(size).toHaveCount(0);
    await coder.paste(RIGHT);
    await expect(coder.exercise).toHaveText("51 · N-Queens");
    await expect(size).toHaveValue("4");
  },
);

test("code that is not recognised can be judged by an exercise", FULL, async ({ coder }) => {
  await coder.openCode(COMBINATIONS.replace("combinationSum", "sums"));
  await coder.run("unjudged");
  await coder.card.getByRole("button", { name: "Choose an exercise" }).click();
  await coder.element.getByRole("button", { name: "39 Combination Sum", exact: true }).click();
  await coder.run("right");
  await expect(coder.card).toContainText("sums gives the right answer");
});

test(
  "the input is edited as LeetCode writes it, and the link keeps it",
  FULL,
  async ({ coder, page }) => {
    await coder.openCode(COMBINATIONS);
    await coder.run("right");
    await coder.input.fill("candidates = [2,x], target = 9");
    await coder.press("Enter");
    await expect(coder.alert).toContainText("candidates must be a list of whole numbers");
    await coder.button("Run").click();
    await expect(coder.input).toHaveValue("candidates = [2,x], target = 9");
    await coder.input.fill("Input: candidates = [4,3], target = 10");
    await coder.press("Enter");
    await expect(coder.card).toContainText(
      "it returns [[4, 3, 3]], which agrees with our solution",
    );
    await page.reload();
    await expect(coder.input).toHaveValue("candidates = [4, 3], target = 10");
    await coder.run("right");
    await expect(coder.card).toContainText("[[4, 3, 3]]");
  },
);

test(
  "a solution is watched on the failing input, and leaves the draft alone",
  FULL,
  async ({ coder, page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    // A page that has fetched a runtime for another test would not ask for it again.
    await coder.load("mode=own&code=javascript");
    await coder.paste(NO_REUSE);
    await coder.run("wrong");
    const failing = await coder.input.inputValue();
    await coder.button("Watch a solution").click();
    const solution = coder.element.getByRole("textbox", { name: "The solution" });
    await expect(solution).toContainText("var combinationSum");
    await expect(coder.button("Pause")).toBeVisible();
    await expect(coder.input).toHaveValue(failing);
    await solution.press("x");
    await coder.button("Back to your code").click();
    await coder.expectCode(NO_REUSE);
    await coder.expectVerdict("wrong");
    expect(await coder.drafts()).toEqual([NO_REUSE]);
    expect(requests.join().match(/queenstep-(python|javascript)\.js/g)).toEqual([
      "queenstep-javascript.js",
    ]);
  },
);

test(
  "a lecturer's file waits for Run, and becomes a students' link",
  FULL,
  async ({ coder, page }) => {
    test.slow();
    await coder.open("code=javascript");
    await coder.dropFile("rows.toml", ROWS.replace("changes = 0", "changes = -1"));
    await expect(coder.alert).toContainText("rows.toml: Line 12: changes must be");
    await coder.dropFile("rows.toml", ROWS);
    await expect(coder.statement).toContainText("<b>largest</b>");
    await expect(page.locator("iframe")).toHaveCount(0);
    await coder.button("Run").click();
    await expect(coder.editor).toContainText("function sortRows(grid, down) {}", LONG_WAIT);
    await coder.paste(SORTING);
    await coder.run("right");
    await coder.button("Share").click();
    const link = await coder.element.getByRole("textbox", { name: "Students" }).inputValue();
    expect([...keysOf(link).keys()]).toEqual(["mode", "assignment"]);

    await page.evaluate(() => localStorage.clear());
    await coder.open(new URL(link).hash.slice(1));
    await expect(coder.exercise).toHaveText("7 · Rows in order");
    await expect(coder.editor).toContainText(
      "def sortRows(self, grid: list[list[int]], down: bool)",
    );
    await expect(coder.button("Watch a solution")).toHaveCount(0);
    await coder.paste(RIGHT);
    await coder.run("unjudged");
    await coder.paste(SORTING);
    await coder.button("Watch").click();
    await coder.button("Your code").click();
    await coder.run("right");
  },
);

test("a link's exercise that cannot be opened is reported", FULL, async ({ coder }) => {
  for (const [keys, complaint] of [
    ["exercise=chess", "chess"],
    ["assignment=q1aqVsorzckB", "exercise in this link is damaged"],
  ]) {
    await coder.open(`mode=own&${keys}`);
    await expect(coder.alert).toContainText(complaint);
    await expect(coder.editor).toContainText("solveNQueens");
  }
});

test("axe finds nothing in the list or the statement", FULL, async ({ coder }) => {
  await coder.openCode(COMBINATIONS);
  await coder.run("right");
  await coder.button("Problem").click();
  await coder.expectAccessible();
  await coder.press("Escape");
  await coder.exercise.click();
  await coder.expectAccessibleInBothThemes();
});

test(
  "in Present, Run stays on its line and the close button covers no other",
  FULL,
  async ({ coder, page }) => {
    const boxOf = (name) => coder.button(name).boundingBox();
    const expectLeftOfClose = async (name) => {
      const [{ x, width }, close] = await Promise.all([name, "Stop presenting"].map(boxOf));
      expect(x + width, name).toBeLessThanOrEqual(close.x);
    };
    await coder.openCode(COMBINATIONS, "present=on");
    await expectLeftOfClose("Run");
    await coder.run("right");
    const [run, call] = await Promise.all(["Run", "Call"].map(boxOf));
    expect(run.y).toBeCloseTo(call.y, 0);
    await page.setViewportSize({ width: 390, height: 844 });
    await expect(coder.element.locator(".page")).toHaveAttribute("data-layout", "tall");
    await expectLeftOfClose("Zoom in");
  },
);
