// Mistakes: the faulty programs, and Find the bug.
import { solveNQueens } from "../../dist/queenstep.js";
import { CATALOGUE } from "../../generated/catalogue.ts";
import { FULL, fullUnless } from "./full.js";
import { test } from "./own/coder.js";
import { expect } from "./player.js";

const MISTAKES = CATALOGUE.mistakes.map(({ id }) => id);
/** In Python these give the right answer. */
const HARMLESS = ["negative-index", "scan-all"];

for (const mistake of MISTAKES) {
  test(
    `${mistake} steps both ways, and shows its line and its answer`,
    fullUnless(mistake, ["no-undo"]),
    async ({ player, page }) => {
      await player.open(`mode=mistakes&mistake=${mistake}&n=6`);
      await player.button("Go to where they part").click();
      await expect(page.locator(".faulty").first()).toBeInViewport({ ratio: 0.9 });
      await expect(page.locator(".card h2")).toHaveText(/^They part here\. .+, but .+\.$/);
      const [faulty, correct] = await page.locator(".board canvas").all();
      const { width, height } = await faulty.boundingBox();
      expect(await correct.boundingBox()).toMatchObject({
        width: expect.closeTo(width, 0),
        height,
      });
      const parting = await player.snapshot();
      expect(parting.step).toBeGreaterThan(0);
      await player.button("Step back").click();
      await player.expectStep(parting.step - 1);
      await player.button("Step forward").click();
      expect(await player.snapshot()).toEqual(parting);
      await expect(player.line).toBeInViewport();

      await player.press("End");
      const { answers, counts, done } = await player.snapshot();
      expect([done, answers.length]).toEqual([true, counts.solutions]);
      expect(JSON.stringify(answers) === JSON.stringify(solveNQueens(6))).toBe(
        HARMLESS.includes(mistake),
      );
      await expect(page.getByText(`Returned: ${answers.length}`)).toBeVisible();
    },
  );
}

test("Java's exception is shown at its step, and a size that hides a bug is named", async ({
  player,
  page,
}) => {
  await player.open("mode=mistakes&mistake=negative-index&code=java&step=4");
  await expect(player.status).toContainText("Java throws");
  await expect(page.locator(".faulty").first()).toContainText("diagonals[row - col]");
  await player.open("mode=mistakes&mistake=no-undo&n=3");
  await expect(page.getByText("n = 3 hides this bug")).toBeVisible();
});

test("in Java, play pauses at the exception, and the later steps are Python's", async ({
  player,
  page,
}) => {
  await player.open("mode=mistakes&mistake=negative-index&code=java&speed=max&skip=on");
  await player.press("Space");
  await player.expectStep(4);
  await expect(player.button("Play")).toBeVisible();
  await player.press("Space");
  await player.expectStep(78);
  await expect(page.getByText("The steps after it are Python's.")).toBeVisible();
  await page.getByLabel("Language").selectOption("python");
  await expect(page.getByText("The steps after it are Python's.")).toBeHidden();
  await player.press("Home", "Space");
  await player.expectStep(78);
});

const line = (page, text) => page.locator(".listing li", { hasText: text });

test("Find the bug shows the code, and answers beside the line", async ({ player, page }) => {
  await player.open("mode=mistakes");
  await player.button("Find the bug").click();
  await expect(page).toHaveURL(/mistake=find&seed=\d+/);
  await player.open("mode=mistakes&mistake=find&seed=6&panels=none");
  await expect(page.locator(".faulty")).toHaveCount(0);
  await line(page, "if col in cols").getByRole("button").click();
  await expect(line(page, "if col in cols")).toContainText(/Line \d+ is sound/);
  await line(page, "solutions.append(board)").getByRole("button").click();
  await expect(line(page, "solutions.append(board)")).toContainText("Found it.");
  await expect(page.locator(".faulty ins")).toBeVisible();
});

test(
  "Find the bug accepts the place where a missing line belongs",
  FULL,
  async ({ player, page }) => {
    // Seeds 0, 1 and 5 hide no-undo, partial-undo and one-diagonal.
    for (const code of ["python", "java"]) {
      for (const [seed, text, by, answer] of [
        [0, "backtrack(row + 1)", -1, "is sound"],
        [0, "backtrack(row + 1)", 1, "something is missing"],
        [1, "backtrack(row + 1)", 2, "something is missing"],
        [5, "cols.add(col)", -1, "something is missing"],
        [5, "cols.add(col)", 0, "is sound"],
      ]) {
        await player.open(`mode=mistakes&mistake=find&seed=${seed}&code=${code}&panels=code`);
        const number = (await line(page, text).evaluate((item) => item.value)) + by;
        await page.locator(`.listing [data-number="${number}"]`).click();
        await expect(page.locator(".remark"), `${code} ${seed} ${by}`).toContainText(answer);
      }
    }
  },
);

test("from a first visit, Mistakes shows the faulty line, and Watch the tree again", async ({
  player,
  page,
}) => {
  await player.open("");
  await player.button("Mistakes").click();
  await expect(page.locator(".faulty")).toBeInViewport();
  await player.button("Watch").click();
  await expect(page.locator(".panel")).toHaveClass([/tree/]);
});

test("where only a stored answer differs, that answer is shown", FULL, async ({ player, page }) => {
  await player.open("mode=mistakes&mistake=no-copy");
  await player.button("Go to where they part").click();
  await expect(page.getByLabel("Stored, board 1, wrong: .Q.. ...Q Q... ....")).toBeVisible();
  await expect(page.getByLabel("Stored, board 1: .Q.. ...Q Q... ..Q.")).toBeVisible();
});

for (const id of MISTAKES) {
  test(`Fix it yourself opens ${id}`, FULL, async ({ coder }) => {
    test.slow();
    await coder.open(`mode=mistakes&mistake=${id}&code=java`);
    await coder.button("Fix it yourself").click();
    await expect(coder.editor).toContainText("def ");
    await coder.run(HARMLESS.includes(id) ? "right" : "wrong");
  });
}
