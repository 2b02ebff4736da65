// The problems other than N-Queens.
import { Search } from "../../dist/queenstep.js";
import { fullUnless } from "./full.js";
import { expect, test } from "./player.js";
import { OTHER_PROBLEMS } from "./problems.js";

for (const problem of OTHER_PROBLEMS) {
  test(
    `${problem} plays to its end, and steps back`,
    fullUnless(problem, ["sudoku"]),
    async ({ player, page }) => {
      const search = new Search({ problem });
      search.advance(1e9);
      await player.open("speed=100000");
      await page.getByLabel("Problem").selectOption(problem);
      await player.button("Play").click();
      await expect(player.status).toContainText("The search is done");
      expect(await player.snapshot()).toEqual(search.snapshot());
      await expect(page.locator(".solutions .tile").first()).toBeVisible();
      await player.button("Step back").click();
      search.back();
      expect(await player.snapshot()).toEqual(search.snapshot());
      await expect(player.line).toBeVisible();
    },
  );
}

test("a list is typed, and stays text in the page and the link", async ({ player, page }) => {
  await player.open("problem=permutations");
  await page.getByRole("textbox", { name: "Items" }).fill("<b>, a&b=c");
  await player.press("Enter");
  await player.button("Step forward").click();
  await expect(player.status).toContainText("<b>");
  await expect(page).toHaveURL(/step=1/);
  await page.reload();
  expect((await player.snapshot()).path).toEqual([{ index: 0, item: "<b>" }]);
});

test("Sudoku shows how many steps each method takes", async ({ player, page }) => {
  await player.open("problem=sudoku");
  for (const method of ["first-empty", "fewest"]) {
    const steps = await new Search({ problem: "sudoku", method }).totalSteps();
    await expect(page.locator(".inputs")).toContainText(`: ${steps.toLocaleString("en-US")} steps`);
  }
});

test("a puzzle with no solution runs and says so", async ({ player }) => {
  await player.open("problem=word-search&word=QUEENQ&step=end");
  await expect(player.status).toContainText("no solution exists");
});

test("LeetCode 40's example gets a warning, until items may not be reused", async ({
  player,
  page,
}) => {
  await player.open("problem=combination-sum&panels=code");
  await page.getByLabel("Items", { exact: true }).fill("candidates = [10,1,2,7,6,1,5], target = 8");
  await player.button("Load").click();
  await expect(page.locator(".caveat")).toContainText("LeetCode 40");
  await page.getByLabel("Reuse items").uncheck();
  await expect(page.locator(".caveat")).toBeHidden();
  await expect(page.locator(".about")).toContainText("LeetCode 40, Combination Sum II");
  await expect(page).toHaveURL(/items=10,1,2,7,6,1,5&reuse=off/);
  for (const solution of [
    [1, 1, 6],
    [1, 2, 5],
    [1, 7],
    [2, 6],
  ]) {
    await player.press("n");
    await expect.poll(async () => (await player.snapshot()).last?.solution).toEqual(solution);
  }
  await player.press("End");
  await expect(player.status).toContainText("4 solutions");
});
