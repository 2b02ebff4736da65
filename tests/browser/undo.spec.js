// Nothing that was typed, answered or waited for is lost.
import { expectKeys } from "./address.js";
import { paste } from "./clipboard.js";
import { FULL } from "./full.js";
import { expect, test } from "./player.js";

const SUDOKU = "..3./...1/4.../.2..";
const HALF_TYPED = "53..7....\n6..195...";
const ANSWERS = "1.2,4.4,1.2,2.5,3.1,3.2,2.5,4.3";
const ROUND = `n=6&mode=practise&seed=3&answers=${ANSWERS}`;

test("a paste goes in at a list's caret, and one that replaces it can be undone", async ({
  player,
  page,
}) => {
  await player.open("problem=subsets&items=1,2,9");
  const items = player.field("Items");
  await items.focus();
  await player.press("End", "ArrowLeft");
  await paste(page, "5,");
  await paste(page, "7,");
  await expect(items).toHaveValue("1,2,5,7,9");
  await expect(player.button("Undo")).toBeHidden();

  await paste(page, "nums = [4,6]");
  await expect(items).toHaveValue("4,6");
  await player.press("ControlOrMeta+z");
  await expect(items).toHaveValue("1,2,5,7,9");
  await player.button("Redo").click();
  await expect(items).toHaveValue("4,6");
  await player.button("Undo").click();
  await expect(items).toHaveValue("1,2,5,7,9");
});

test("a half-typed Sudoku comes back after Escape, a paste or a link", async ({ player, page }) => {
  await player.open("problem=sudoku");
  const grid = player.field("Grid");
  await grid.fill(HALF_TYPED);
  for (const replace of [
    () => player.press("Escape"),
    () => paste(page, SUDOKU),
    () => player.follow("problem=sudoku&step=3"),
  ]) {
    await replace();
    await expect(grid).not.toHaveValue(HALF_TYPED);
    await expect(player.button("Undo")).toBeVisible();
    await player.press("ControlOrMeta+z");
    await expect(grid).toHaveValue(HALF_TYPED);
  }
});

test("a second paste takes the place of one that was refused", FULL, async ({ player, page }) => {
  await player.open("problem=sudoku");
  await player.field("Grid").focus();
  for (const text of ["123", "4567", SUDOKU]) {
    await paste(page, text);
    await expect(player.field("Grid")).toHaveValue(text);
  }
});

test("Go to keeps a number that is past the end, even once closed", async ({ player }) => {
  await player.open("n=4");
  await player.press("g", "9", "9", "Enter");
  await expect(player.alert).toContainText("78");
  await player.press("Escape", "g");
  await expect(player.field("Step")).toHaveValue("99");
  await player.press("9", "Enter");
  await player.expectStep(9);
});

test("a smaller board keeps the queens that fit, and the rest can be put back", async ({
  player,
  page,
}) => {
  await player.open("n=6&mode=practise&task=place&queens=0.1,5.4");
  await player.button("Smaller n").click();
  await expect(page.locator("#position")).toContainText("queen in column 1");
  await expect(page.getByText("Changed your queens.")).toBeVisible();
  await player.button("Clear").click();
  await expect(page.getByText("Cleared your queens.")).toBeVisible();
  await player.press("ControlOrMeta+z", "ControlOrMeta+z");
  await expectKeys(page, "n=6&queens=0.1,5.4");
});

test("a double click on Results keeps the round, and New round can be undone", async ({
  player,
  page,
}) => {
  await player.open(ROUND);
  await player.press("PageUp", "PageUp");
  await player.button("Results").dblclick();
  await expect(player.status).toContainText("You scored 8 of 8");
  await player.button("New round").click();
  await expect(page.getByText("Score: 0 of 0")).toBeVisible();
  await player.button("Undo").click();
  await expect(player.status).toContainText("You scored 8 of 8");
});

test(
  "a double click on Show me keeps the bug, and another bug can be undone",
  FULL,
  async ({ player, page }) => {
    const explanation = page.getByText("Every stored answer is the one live board");
    await player.open("n=6&mode=mistakes&mistake=find&seed=6");
    await player.button("Show me").dblclick();
    await expect(explanation).toBeVisible();
    await player.button("Find the bug").click();
    await expect(player.button("Show me")).toBeVisible();
    await player.press("ControlOrMeta+z");
    await expect(explanation).toBeVisible();
  },
);

test("Mistakes and the race come back as they were left", async ({ player, page }) => {
  await player.open("n=5&mode=mistakes&mistake=partial-undo&step=12");
  await player.press("2", "4");
  await player.expectStep(12);
  await expect(page.getByLabel("Mistake", { exact: true })).toHaveValue("partial-undo");
  await player.follow("n=8&mode=compare&race=75");
  await player.press("1", "5", "ArrowRight");
  await expectKeys(page, "n=8&mode=compare&race=76");
});

test(
  "a count of solutions without steps stays after a step and a reload",
  FULL,
  async ({ player, page }) => {
    await player.load("n=17&given=0.0,1.2,2.4,3.1,4.7,5.10&panels=solutions");
    await page.clock.install();
    await player.press("c");
    const said = page.getByText("The steps are too many to count");
    const [solutions] = (await said.textContent()).split(" ");
    await player.press("ArrowRight");
    await page.clock.runFor(10_000);
    await expect(said).toBeVisible();
    await page.reload();
    await expect(page.getByText(`${solutions} in all`)).toBeVisible();
    await page.close();
  },
);

for (const [width, height] of [
  [1280, 720],
  [390, 844],
  [360, 640],
  [667, 300],
]) {
  test.describe(`by touch at ${width}x${height}`, () => {
    test.use({ hasTouch: true, viewport: { width, height } });

    test("a double tap loses nothing, and Undo is in reach", FULL, async ({ player, page }) => {
      await player.open(ROUND);
      await player.press("PageUp", "PageUp");
      const { x, y } = await player.button("Results").boundingBox();
      // Each touch has its time, so that a busy machine cannot part the two taps.
      const devtools = await page.context().newCDPSession(page);
      const began = Date.now() / 1000;
      for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
        const touchPoints = type === "touchStart" ? [{ x: x + 20, y: y + 12 }] : [];
        await devtools.send("Input.dispatchTouchEvent", {
          type,
          touchPoints,
          timestamp: began + index * 0.06,
        });
      }
      await devtools.detach();
      await expect(player.status).toContainText("You scored 8 of 8");

      await player.follow("problem=sudoku");
      await player.field("Grid").fill(HALF_TYPED);
      await player.button("Load").tap();
      await player.button("put it back").tap();
      await expect(player.button("Undo")).toBeInViewport({ ratio: 1 });
      await player.button("Undo").tap();
      await expect(player.field("Grid")).toHaveValue(HALF_TYPED);
    });

    test(
      "a tap after an edit counts, and the work outlasts a reload",
      FULL,
      async ({ player, page }) => {
        await player.load("n=12&panels=none");
        await page.locator("#n").tap();
        await player.press("6");
        await player.button("Step forward").tap();
        expect(await player.snapshot()).toMatchObject({
          step: 1,
          queens: [0, null, null, null, null, null],
        });

        await player.follow("problem=sudoku&panels=none");
        await player.field("Grid").fill("..3.\n...1\n4...\n.2..");
        await player.button("Code").tap();
        await expect(page.locator(".panel.code")).toBeVisible();

        await player.follow("n=5&mode=mistakes&mistake=no-copy");
        await player.button("Go to where they part").tap();
        const { step } = await player.snapshot();
        await player.button("Lesson").tap();
        await expect(page).toHaveURL(/mode=lesson/);
        await page.reload();
        await player.button("Mistakes").tap();
        await player.expectStep(step);
        await expect(page.getByText("They part here")).toBeVisible();
      },
    );
  });
}
