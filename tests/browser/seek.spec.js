// Long moves and counts, and searches that are too long for them.
import { Search } from "../../dist/queenstep.js";
import { FULL } from "./full.js";
import { expect, test } from "./player.js";

test("step ten billion of n = 16 opens, and steps both ways", FULL, async ({ player, page }) => {
  const search = new Search({ n: 16 });
  await search.seek(1e10);
  await player.open("n=16&step=10000000000");
  await player.expectStep(1e10);
  for (const [key, steps] of [
    ["ArrowRight", 1],
    ["ArrowLeft", -1],
    ["ArrowLeft", -1],
  ]) {
    await player.press(key);
    search.advance(steps);
    expect(await player.snapshot()).toEqual(search.snapshot());
  }
  await expect(page.getByLabel("Timeline")).toHaveAttribute("max", "19178647470");
  await expect(page.locator(".timeline path")).toHaveAttribute("d", /(M[^M]+){100}/);
});

test("the timeline can be dragged from end to end", FULL, async ({ player, page }) => {
  await player.open("n=14");
  const timeline = page.getByLabel("Timeline");
  await expect(timeline).toHaveAttribute("max", "405625546");
  const { x, y, width, height } = await timeline.boundingBox();
  await page.mouse.move(x + 5, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 10 });
  await expect.poll(async () => (await player.snapshot()).step / 405625546).toBeCloseTo(0.5, 1);
  await page.mouse.move(x + width + 20, y + height / 2, { steps: 10 });
  await page.mouse.up();
  await expect(player.status).toContainText("365,596 solutions");
});

test("Go to finds the k-th solution, and Count gives the totals", async ({ player, page }) => {
  await player.open("n=13");
  await player.press("g");
  await page.getByRole("textbox", { name: "Solution" }).fill("70,000");
  await player.press("Enter");
  await expect(player.status).toContainText("Solution");
  expect((await player.snapshot()).counts.solutions).toBe(70000);
  await player.button("Count").click();
  await expect(page.getByText("73,712 solutions in 64,563,915 steps.")).toBeVisible();
});

test(
  "the first solution of n = 32 is reached, on an open-ended timeline",
  FULL,
  async ({ player, page }) => {
    await player.open("n=32");
    await player.press("n");
    await player.expectStep(2887216498);
    await expect(page.getByText("end unknown")).toBeVisible();
  },
);

test(
  "play goes on during a long seek, and cancelling leaves the search where it is",
  FULL,
  async ({ player, page }) => {
    await player.open("n=32&step=900000000000000");
    await expect(page.getByRole("progressbar")).toBeVisible();
    await player.button("Play").click();
    await expect.poll(async () => (await player.snapshot()).step).toBeGreaterThan(1);
    await player.button("Pause").click();
    const before = await player.snapshot();
    await player.button("Cancel").click();
    await expect(page.getByRole("progressbar")).toBeHidden();
    expect(await player.snapshot()).toEqual(before);
  },
);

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

test("a background count shows no progress bar before it gives up", FULL, async ({ player }) => {
  await player.open(`problem=sudoku&goal=all&grid=${".".repeat(81)}`);
  const showedProgress = await player.element.evaluate(async ({ shadowRoot }) => {
    // The methods' costs are given only once that count is over.
    while (!shadowRoot.textContent.includes("too long to count")) {
      if (shadowRoot.querySelector("progress")) return true;
      await new Promise(requestAnimationFrame);
    }
    return false;
  });
  expect(showedProgress).toBe(false);
});

test("a search with more steps than a number holds is open-ended, and says so at its end", async ({
  player,
  page,
}) => {
  const items = Array.from({ length: 20 }, (_, index) => index + 1);
  await player.open(`problem=combination-sum&items=${items}&target=500&step=1000000000000`);
  await player.expectStep(1e12);
  await expect(page.getByText("end unknown")).toBeVisible();
  await player.press("End");
  await expect(player.alert).toContainText("This search goes on past step 9,000,000,000,000,000");
  await player.expectStep(1e12);
});

test(
  "a search too long to count stays open-ended and responsive",
  FULL,
  async ({ player, page }) => {
    await player.open(`problem=sudoku&goal=all&grid=${".".repeat(81)}&step=end`);
    await expect(player.button("Cancel")).toBeVisible();
    await player.press("ArrowRight");
    await player.expectStep(1);
    await expect(page.getByRole("progressbar")).toBeHidden({ timeout: 60_000 });
    await expect(page.getByText("end unknown")).toBeVisible();
  },
);
