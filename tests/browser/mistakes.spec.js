import { solveNQueens } from "../../dist/queenstep.js";
import { reference, skip } from "../node/reference.js";
import { expect, test } from "./player.js";

const HARMLESS = ["negative-index", "scan-all"];
const HARMFUL = [
  "no-undo",
  "partial-undo",
  "early-return",
  "abs-diagonal",
  "one-diagonal",
  "no-copy",
  "shared-rows",
];

for (const mistake of [...HARMFUL, ...HARMLESS]) {
  test(`${mistake} steps both ways, and shows its line and its answer`, async ({
    player,
    page,
  }) => {
    await player.open(`mode=mistakes&mistake=${mistake}&n=6`);
    await expect(page.locator(".faulty ins").first()).toBeInViewport();
    await player.button("Go to where they part").click();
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
  });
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

test("Find the bug hides the mistake until its line is picked", async ({ player, page }) => {
  await player.open("mode=mistakes");
  await player.button("Find the bug").click();
  await expect(page).toHaveURL(/mistake=find&seed=\d+/);
  await player.open("mode=mistakes&mistake=find&seed=6");
  await expect(page.locator(".faulty")).toHaveCount(0);
  await page.getByRole("button", { name: "if col in cols" }).click();
  await expect(page.getByText(/Line \d+ is sound/)).toBeVisible();
  await page.getByRole("button", { name: "solutions.append(board)" }).click();
  await expect(page.getByText("Found it.")).toBeVisible();
  await expect(page.locator(".faulty ins")).toBeVisible();
});

const cellsOf = (page, n) =>
  page
    .locator("tbody tr")
    .nth(n - 1)
    .locator("td");

test("Compare counts the costs and the families, and Watch ends on the same cost", async ({
  player,
  page,
}) => {
  await player.open("mode=compare&n=8");
  await expect(cellsOf(page, 8)).toHaveText(["16,777,216", "40,320", "15,720", "2,056", "92"]);
  await expect(page.getByText("92 solutions become 12")).toBeVisible();
  await expect(page.locator(".series")).toHaveCount(5);
  const cost = (await page.getByText(/\d cells read/).textContent()).split(" ")[0];
  await player.open("n=8&method=scan&step=end");
  await expect(page.locator(".counters dd").last()).toHaveText(cost);
});

test("Compare's figures are the published ones", async ({ player, page }) => {
  test.skip(Boolean(skip), skip);
  await player.open("mode=compare&n=12");
  const published = reference("queens.json");
  for (const { n, places, conflicts, solutions } of published.slice(0, 16)) {
    const figures = [places + conflicts, places, solutions].map((figure) =>
      figure.toLocaleString("en-US"),
    );
    await expect(cellsOf(page, n)).toHaveText([/\d/, /\d/, ...figures]);
  }
  await expect(
    page.getByText(`become ${published[11].unique.toLocaleString("en-US")} `),
  ).toBeVisible();
});
