// The setup's fields: what is typed and pasted into them, and what they refuse.
import { expectKeys } from "./address.js";
import { paste, readClipboard, writeClipboard } from "./clipboard.js";
import { FULL } from "./full.js";
import { expect, test } from "./player.js";

const SUM = "problem=combination-sum";
const EXAMPLE = "Input: candidates = [3,4,9], target = 13";

const summary = (page) => page.locator(".inputs .summary");

test(
  "a paste with no field chosen fills every field that it names",
  FULL,
  async ({ player, page }) => {
    await player.open();
    for (const [link, text, keys, said] of [
      [SUM, EXAMPLE, "items=3,4,9&target=13", "Read 3 items and target = 13."],
      [
        SUM,
        `${EXAMPLE}\nOutput: [[4,9]]\nExplanation: 4 + 9 = 13`,
        "target=13",
        "example's answer",
      ],
      [SUM, "[3,4,9]\n13", "items=3,4,9&target=13", "target = 13"],
      [SUM, "N = 3, arr[] = {3, 4, 9}, B = 13", "items=3,4,9&target=13", 'Took "B" for the target'],
      [
        "problem=word-search",
        'board = [["M","O"],["N","O"]], word = "MOON"',
        "grid=MO/NO&word=MOON",
        "MOON",
      ],
      ["problem=permutations", 's = "XYZ"', "items=X,Y,Z", "3 items"],
      ["problem=subsets", "4\n10 20 30 50", "items=10,20,30,50", "for the length"],
      ["n=8", "n = 6, queens = [[0,1],[1,3]]", "n=6&given=0.1,1.3", "6x6"],
      ["n=8", "8/2Q5/8/8/6Q1/8/8/Q7 w - - 0 1", "given=1.2,4.6,7.0", "3 queens"],
      ["n=8&mode=practise&task=place", "1\n4 6", "n=8&queens=4.6", "1 queen"],
      [
        "n=8&mode=practise&task=place",
        ".*..\n.*..\n....\n....",
        "n=4&queens=0.1,1.1",
        "each * for a queen",
      ],
    ]) {
      await player.follow(link);
      await paste(page, text);
      await expectKeys(page, keys);
      await expect(summary(page)).toContainText(said);
    }
  },
);

test("the same text works in any one field", FULL, async ({ player, page }) => {
  await player.open();
  for (const [link, name, text, keys] of [
    [SUM, "Items", EXAMPLE, "items=3,4,9&target=13"],
    [SUM, "Target", "[3,4,9]\n13", "items=3,4,9&target=13"],
    [SUM, "Target", "target = 7", "target=7"],
    ["problem=word-search", "Word", 'word = "TEA"', "word=TEA"],
    ["n=8", "n", "n = 4", "n=4"],
    ["n=8", "n", ".Q..\n....\n....\n....", "n=4&given=0.1"],
    ["n=8", "Given queens", "(1,3)", "given=1.3"],
  ]) {
    await player.follow(link);
    if (name === "Given queens") await player.menu();
    await page.getByRole("textbox", { name: name === "n" ? /^n\b/ : name }).click();
    await paste(page, text);
    await expectKeys(page, keys);
  }
});

test("a paste with two readings is refused with the cause", async ({ player, page }) => {
  await player.open();
  for (const [problem, text, cause] of [
    ["subsets", "list\nset\nmap", "a heading or an item"],
    ["subsets", "items;notes\n9,5;a\n10;b", "one number or two"],
    ["subsets", "1,2,3]", "stray mark"],
    ["sudoku", "1 . . .\n. 23 . .\n. . . .\n. . . .", "pencil marks"],
    ["sudoku", "3\t\n\t\t\t1\n4\t\t\t\n2\t\t", "empty ones were lost"],
  ]) {
    await player.follow(`problem=${problem}&step=2`);
    await paste(page, text);
    await expect(player.alert).toContainText(cause);
    await player.expectStep(2);
  }
});

test("dropped text is read like a paste", async ({ player, page }) => {
  await player.open(SUM);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", text);
    return transfer;
  }, EXAMPLE);
  await player.board.dispatchEvent("drop", { dataTransfer });
  await expectKeys(page, "items=3,4,9&target=13");
});

test("nothing runs under a refused field until it is mended", async ({ player, page }) => {
  await player.open(SUM);
  await writeClipboard(page, "untouched");
  await player.field("Items").fill("3,4,-5");
  await player.button("Play").click();
  for (const key of ["ArrowRight", "y", "e"]) {
    await player.press(key);
    await expect(player.alert).toContainText("-5 is negative");
  }
  await expect(player.field("Items")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await readClipboard(page)).toBe("untouched");
  await player.expectStep(0);
  await player.expectAccessible();

  await player.field("Items").fill("3,4,5");
  await player.press("Enter", "ArrowRight");
  await expect(player.field("Items")).toHaveAttribute("aria-invalid", "false");
  await expectKeys(page, "items=3,4,5&step=1");
});

test("a refused size or given queen stays, and can be put back", async ({ player, page }) => {
  await player.open("n=6");
  await player.menu();
  for (const [name, text, cause, before] of [
    ["Given queens", "(0,0) (1,1)", "attack each other", ""],
    [/^n\b/, "99", "from 1 to 32", "6"],
  ]) {
    const box = page.getByRole("textbox", { name, includeHidden: true });
    await box.fill(text);
    await player.button("Play").click();
    await expect(box).toHaveValue(text);
    await expect(player.alert).toContainText(cause);
    await player.button("put it back").click();
    await expect(box).toHaveValue(before);
  }
  await player.expectStep(0);
});

test("each problem keeps its input across modes and problems", FULL, async ({ player, page }) => {
  await player.open("n=10&given=1.3");
  await player.button("Mistakes").click();
  await player.button("Watch").click();
  await expectKeys(page, "n=10&given=1.3");
  await page.getByLabel("Problem").selectOption("combination-sum");
  await player.field("Items").fill("3,4,9");
  await player.field("Target").fill("many");
  await page.getByLabel("Problem").selectOption("queens");
  await expectKeys(page, "n=10&given=1.3");
  await page.getByLabel("Problem").selectOption("combination-sum");
  await player.button("Lesson").click();
  await player.button("Watch").click();
  await expectKeys(page, `${SUM}&items=3,4,9`);
  await expect(player.field("Target")).toHaveValue("many");
});

test("a mode for queens is not offered for another problem, but a link to it opens", async ({
  player,
  page,
}) => {
  for (const [mode, key] of [
    ["Mistakes", "4"],
    ["Compare", "5"],
  ]) {
    await player.open("problem=sudoku");
    await expect(player.button(mode)).toHaveCount(0);
    await player.press(key);
    await expect(page.getByText("only for N-Queens")).toBeVisible();
    await expect(page.getByLabel("Problem")).toHaveValue("sudoku");
  }
  await player.follow("problem=sudoku&mode=mistakes");
  await expect(page.getByLabel("Problem")).toHaveValue("queens");
  await expectKeys(page, "mode=mistakes");
});

test("Load keeps the puzzle that was chosen", async ({ player, page }) => {
  const first = ["..3.", "...1", "4...", ".2.."];
  const second = first.toReversed();
  await player.open("problem=sudoku");
  await paste(page, `${first.join("")}\n${second.join("")}`);
  await player.button("Next puzzle").click();
  await player.button("Load").click();
  await expect(player.field("Grid")).toHaveValue(second.join("/"));
  await expectKeys(page, `grid=${second.join("/")}`);
});

test("on a phone an open field covers nothing, and Play stays in view", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await player.open("problem=sudoku");
  expect((await page.locator(".inputs").boundingBox()).height).toBeLessThan(50);
  await player.field("Grid").fill(Array(9).fill(".........").join("\n"));
  const [grid, load, board] = await Promise.all(
    [player.field("Grid"), player.button("Load"), player.board].map((part) => part.boundingBox()),
  );
  expect(grid.x + grid.width).toBeLessThanOrEqual(load.x);
  expect(grid.y + grid.height).toBeLessThanOrEqual(board.y);
  expect(await player.field("Grid").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  for (const part of [player.board, player.status, player.button("Play")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("leaving a field whose text is already loaded keeps the step", async ({ player }) => {
  await player.open("problem=subsets");
  await player.element.getByLabel("Items").fill("4,5");
  await player.press("Enter", "PageDown", "PageDown");
  await player.expectStep(2);
  await player.button("Step forward").click();
  await player.expectStep(3);
});

test("the timeline does not move the old input under a refused field", async ({ player, page }) => {
  await player.open("problem=combination-sum&step=2");
  await player.field("Items").fill("3,-5");
  await page.getByLabel("Timeline").click();
  await expect(player.alert).toContainText("-5 is negative");
  await expect(page.getByLabel("Timeline")).toHaveValue("2");
  await player.expectStep(2);
});

test("an example for another problem is offered there", async ({ player, page }) => {
  for (const link of ["n=8", "problem=permutations"]) {
    await player.open(link);
    await paste(page, "Input: candidates = [3,4,9], target = 13");
    await player.button("Open in Combination sum").click();
    await expectKeys(page, "problem=combination-sum&items=3,4,9&target=13");
  }
});

test("a refused input names the cause, and stays in its field", async ({ player, page }) => {
  for (const [problem, name, text, message] of [
    ["sudoku", "Grid", "11..\n....\n....\n....", /row 0/],
    ["sudoku", "Grid", "1".padEnd(80, "."), /80/],
    ["combination-sum", "Items", "2, 0", /0 is zero/],
  ]) {
    await player.open(`problem=${problem}&step=3`);
    await page.getByRole("textbox", { name }).fill(text);
    await player.button("Load").click();
    await expect(player.alert).toContainText(message);
    await expect(page.getByRole("textbox", { name })).toHaveValue(text);
    await player.expectStep(3);
  }
});

test("a bad n loses nothing on screen", async ({ player }) => {
  await player.open("n=8&step=982");
  const field = player.field("n");
  await field.fill("eight");
  await field.press("Enter");
  await expect(player.alert).toContainText("1 to 32");
  await expect(field).toHaveValue("eight");
  await player.expectStep(982);
});
