// Practise: rounds of questions, and placing queens by hand.
import { Search } from "../../dist/queenstep.js";
import { readClipboard } from "./clipboard.js";
import { FULL } from "./full.js";
import { inkShare, picture } from "./pixels.js";
import { expect, test } from "./player.js";
import { PROBLEMS } from "./problems.js";

const BACKTRACKS = "Nothing: it backtracks";

/** The next step of one of these kinds after the one on screen, worked out with the library. */
async function nextStep(player, setup, kinds) {
  const search = new Search(setup);
  search.advance((await player.snapshot()).step);
  for (const step of search) if (kinds.includes(step.kind)) return step;
}

/** The square that answers the open question at n = 6. */
async function rightSquare(player) {
  const prompt = await player.status.textContent();
  const kinds = prompt.includes("land?") ? ["place"] : ["place", "conflict"];
  const step = await nextStep(player, { n: 6 }, kinds);
  return prompt.includes("Which queen") ? step.attackers[0] : step;
}

async function tapRightSquare(player) {
  const { row, col } = await rightSquare(player);
  await player.board.tap({ position: await player.square(row, col) });
}

async function tapRightButton(player, problem) {
  const { kind, choice } = await nextStep(player, { problem }, ["place", "backtrack"]);
  const name = choice.digit ?? choice.item ?? choice.bracket ?? `(${choice.row},${choice.col})`;
  await player.button(kind === "place" ? String(name) : BACKTRACKS).tap();
}

async function questionCount({ element }) {
  const progress = await element.getByText(/^Question \d+ of/).textContent();
  return Number(progress.split(" ").at(-1));
}

/** The address is written a moment after the page moves. */
async function expectAddress(player) {
  const { step } = await player.snapshot();
  await expect(player.page).toHaveURL(new RegExp(`step=${step}&.*answers=[^,&]+,[^,&]+&`));
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  for (const problem of PROBLEMS) {
    test(
      `a round of ${problem} outlasts a reload, and its result is handed in`,
      FULL,
      async ({ player, page }) => {
        await player.open(`problem=${problem}&n=${problem === "queens" ? 6 : 3}&mode=practise`);
        const count = await questionCount(player);
        for (let answered = 1; answered <= count; answered++) {
          await (problem === "queens" ? tapRightSquare(player) : tapRightButton(player, problem));
          await expect(player.status.getByText("Right.")).toBeInViewport({ ratio: 1 });
          await expect(player.board).toBeInViewport({ ratio: 1 });
          await player.button(answered < count ? "Next question" : "Finish").tap();
          if (answered !== 2) continue;
          await expectAddress(player);
          await page.reload();
          await expect(page.getByText("Score: 2 of 2")).toBeVisible();
          await expect(page.getByText("Question 3 of")).toBeVisible();
        }
        await player.button("Copy link to hand in").tap();
        const link = await readClipboard(page);
        await player.open(link.split("#")[1]);
        await expect(player.status).toContainText(`You scored ${count} of ${count}.`);
        await expect(page.getByRole("button", { name: /^\d\. Right/ })).toHaveCount(count);
      },
    );
  }

  test("placing queens is one tap from the questions", FULL, async ({ player }) => {
    await player.open("n=6&mode=practise");
    await expect(player.button("Place queens yourself")).toBeInViewport({ ratio: 1 });
    await player.button("Place queens yourself").tap();
    await expect(player.button("Hint")).toBeInViewport({ ratio: 1 });
  });
});

test("the board, the question and its answers stay in view", FULL, async ({ player, page }) => {
  await player.open();
  for (const [width, height] of [
    [375, 667],
    [844, 390],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    for (const present of ["off", "on"]) {
      await player.follow(`problem=sudoku&mode=practise&present=${present}&seed=${width}`);
      const parts = [player.board, page.getByRole("heading", { name: "What does" })];
      for (const part of [...parts, player.button(BACKTRACKS), player.button("Next question")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
    }
  }
});

test("a question after a backtrack shows the queen that was lifted", FULL, async ({ player }) => {
  await player.open("n=6&mode=practise&seed=12&step=4");
  await expect(player.status).not.toContainText("lifted");
  expect(await inkShare(player, "backtrack", 2, 4)).toBe(0);
  await player.follow("n=6&mode=practise&seed=3&step=30");
  await expect(player.status).toContainText("The queen at (2,4) has just been lifted.");
  await expect.poll(() => inkShare(player, "backtrack", 2, 4)).toBeGreaterThan(0.05);
});

test("a stray tap costs nothing, and a double tap keeps the explanation", async ({
  player,
  page,
}) => {
  await player.open("n=6&mode=practise");
  await player.clickSquare(5, 5);
  await expect(player.status).toContainText("That tap costs nothing. Choose a queen.");
  await expect(page.getByText("Score: 0 of 0")).toBeVisible();
  await player.board.dblclick({ position: await player.square(1, 2) });
  await expect(player.status).toContainText("Right.");
  await player.button("Next question").dblclick();
  await expect(page.getByText("Question 2 of 8")).toBeVisible();
  await expect(page.getByText("Score: 1 of 1")).toBeVisible();
});

test("a click on a tile in the picture answers the question", FULL, async ({ player }) => {
  await player.open();
  for (const [problem, across, down, given] of [
    ["sudoku", 0.51, 0.88, "5"],
    ["permutations", 0.5, 0.25, "2"],
    ["subsets", 0.7, 0.22, "3"],
    ["combination-sum", 0.5, 0.22, "3"],
    ["parentheses", 0.75, 0.14, ")"],
  ]) {
    await player.follow(`problem=${problem}&mode=practise`);
    await expect(player.button(given)).toBeEnabled();
    const { width, height } = await player.board.boundingBox();
    await player.board.click({ position: { x: width * across, y: height * down } });
    await expect(player.button(given), problem).toHaveClass(/right|wrong/);
    await expect(player.element.getByText(/Score: \d of 1/)).toBeVisible();
  }
});

test("an attacked square, chosen by keyboard, is explained on the board", async ({ player }) => {
  await player.open("n=6&mode=practise&seed=12&step=4");
  await player.board.focus();
  await player.press("ArrowDown", "ArrowDown", "Enter");
  await expect(player.status).toContainText("Not quite. Conflict at (2,0)");
  await expect(player.status).toContainText("Answer: (2,4)");
  await expect.poll(() => inkShare(player, "conflict", 2, 0)).toBeGreaterThan(0.05);
});

test("the page keys go back over answered questions, which keep their marks", async ({
  player,
  page,
}) => {
  await player.open("n=6&mode=practise&answers=0.0,3.2");
  await player.press("PageDown");
  await expect(player.status).toContainText("Answer this question first.");
  await player.press("PageUp");
  await expect(player.status).toContainText("You: (3,2)");
  await player.clickSquare(4, 4);
  await player.press("PageUp");
  await expect(player.status).toContainText("Right.");
  await player.press("PageDown", "PageDown");
  await expect(page.getByText("Question 3 of 8")).toBeVisible();
  await expect(page.getByText("Score: 1 of 2")).toBeVisible();
});

test("a round is played by keys alone", async ({ player, page }) => {
  await player.open("problem=word-search&mode=practise");
  await player.board.focus();
  await player.press("ArrowRight", "ArrowRight", "Enter", "Enter");
  await expect(player.status).toContainText("Right.");
  await player.press("PageDown");
  await player.button(BACKTRACKS).press("Enter");
  await player.press("PageDown");
  await player.button("(1,0)").press("Space");
  await player.press("PageDown");
  await expect(player.status).toContainText("You scored 2 of 3.");
  await player.press("PageUp");
  await expect(page.getByText("Question 3 of 3")).toBeVisible();
});

test(
  "a round joined in the middle ends only when every question is answered",
  FULL,
  async ({ player, page }) => {
    await player.open("n=6&mode=practise&seed=3&step=30");
    for (const number of [4, 5, 6, 7, 8, 1, 2, 3]) {
      await expect(page.getByText(`Question ${number} of 8`)).toBeVisible();
      const { row, col } = await rightSquare(player);
      await player.clickSquare(row, col);
      await player.press("PageDown");
    }
    await player.button("Results").click();
    await expect(player.status).toContainText("You scored 8 of 8.");
    await player.expectAccessible();
    await page.getByRole("button", { name: /^4\. Right/ }).click();
    await expect(player.status).toContainText("has just been lifted");
  },
);

test(
  "a round outlasts other modes, the other task and a change of n and back",
  FULL,
  async ({ player, page }) => {
    await player.open("n=6&mode=practise&seed=12&step=4");
    await player.clickSquare(2, 0);
    const detours = [["1"], ["2"], ["4"], ["5"], ["2", "1"], ["]", "["], ["1", "]", "["]];
    for (const keys of detours) {
      await player.press(...keys, "3");
      await expect(page.getByText("Score: 0 of 1"), keys.join()).toBeVisible();
    }
    await player.button("Place queens yourself").click();
    await player.button("Predict the search").click();
    await expect(page).toHaveURL(/n=6&.*seed=12&answers=[-,]*2\.0/);
    await player.button("New round").click();
    await expect(page.getByText("Score: 0 of 0")).toBeVisible();
  },
);

test("a round outlasts a reload in another mode", FULL, async ({ player, page }) => {
  await player.open("n=6&mode=practise&seed=12&step=4");
  await player.clickSquare(2, 0);
  await player.press("5");
  await expect(page).toHaveURL(/mode=compare/);
  await page.reload();
  await player.press("3");
  await expect(page.getByText("Score: 0 of 1")).toBeVisible();
  await expect(page).toHaveURL(/seed=12&answers=[-,]*2\.0/);
});

test("Practise asks about the search that was chosen in Watch", async ({ player }) => {
  await player.open("n=6&mode=practise&answers=0.0");
  await player.press("1", "p", "3");
  await expect(player.status).toContainText("The cell to fill");
});

test("damaged answers are named, and the round opens without them", async ({ player, page }) => {
  await player.open("n=6&mode=practise&answers=0.0,4.");
  await expect(player.alert).toContainText("“4.” is no answer to question 2");
  await expect(page.getByText("Question 1 of 8")).toBeVisible();
});

test(
  "hand-placed queens outlast a change of tab, and being handed to the search",
  FULL,
  async ({ player, page }) => {
    await player.open("n=8&mode=practise&task=place&queens=3.3,4.1&speed=max");
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    await expect.poll(() => inkShare(player, "light-square", 0, 0)).toBeGreaterThan(0.5);
    const placed = await picture(player.board);
    const expectKept = () => expect(page).toHaveURL(/n=8&.*task=place&queens=3.3,4.1/);
    await player.button("Predict the search").click();
    await expect(page).not.toHaveURL(/queens=/);
    await player.button("Place queens yourself").click();
    await expectKept();
    await player.press("2", "3");
    await player.button("Hand it to the search").click();
    await expect(player.status).toContainText("2 solutions with these queens");
    await expect(page).toHaveURL(/given=3.3,4.1/);
    await player.button("Practise").click();
    await expectKept();
    await expect.poll(async () => (await picture(player.board)) === placed).toBe(true);
  },
);

test(
  "a position is placed by hand, and completed by the search",
  FULL,
  async ({ player, page }) => {
    await player.open("n=8&mode=practise&task=place&speed=max");
    await player.clickSquare(3, 3);
    await player.clickSquare(5, 5);
    await expect(player.status).toContainText("same diagonal");
    await player.button("Hand it to the search").click();
    await expect(player.alert).toContainText("Lift one");
    await player.clickSquare(5, 5);
    await player.clickSquare(4, 1);
    await player.button("Can it be completed?").click();
    await expect(player.status).toContainText("Yes");
    await player.clickSquare(0, 2);
    await player.button("Can it be completed?").click();
    await expect(player.status).toContainText("No:");
    await player.button("Hint").click();
    await expect(player.status).toContainText("Lift the queen at (0,2)");
    await player.clickSquare(0, 2);
    await player.button("Hint").click();
    await expect(player.status).toContainText("Try (0,");
    await player.button("Hand it to the search").click();
    await expect(player.status).toContainText("2 solutions");
    await expect(page).toHaveURL(/given=3.3,4.1/);
  },
);

test("a board is pasted as squares, columns or rows", async ({ player, page }) => {
  await player.open("n=8&mode=practise&task=place");
  for (const [text, link] of [
    ["b4 d5", /n=8&.*queens=3.3,4.1/],
    ["[1, 3, 0, 2]", /n=4&.*queens=0.1,1.3,2.0,3.2/],
    ["Q....\n.....\n.Q...\n.....\n.....", /n=5&.*queens=0.0,2.1/],
  ]) {
    await page.getByLabel("Paste a board").fill(text);
    await player.button("Load board").click();
    await expect(page).toHaveURL(link);
  }
});
