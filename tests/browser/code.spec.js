import { readdirSync, readFileSync } from "node:fs";
import { Search } from "../../dist/queenstep.js";
import { inkShare } from "./pixels.js";
import { expect, test } from "./player.js";

const LISTINGS = new URL("../../www/listings/", import.meta.url);
const LANGUAGES = readdirSync(LISTINGS).filter((folder) => folder !== "mistakes");
const LINES = ["column", "diagonal", "antidiagonal"];

/** The code on each line of the source file that carries a marker. */
function markedLines(language, method, mark) {
  const file = readdirSync(new URL(language, LISTINGS)).find((name) =>
    name.startsWith(`queens-${method}.`),
  );
  const lines = readFileSync(new URL(`${language}/${file}`, LISTINGS), "utf8")
    .replace(/\n\s*(?=\/\/ @)/g, " ")
    .split("\n");
  return lines
    .filter((line) => new RegExp(`@${mark}\\b`).test(line))
    .map((line) => line.replace(/(\/\/|#) @.*/, "").trim());
}

for (const language of LANGUAGES) {
  test(`every step of n = 4 lights its line of ${language}, in view`, async ({ player }) => {
    await player.open();
    for (const method of ["scan", "sets", "arrays", "bitmask"]) {
      const steps = [...new Search({ method })];
      await player.follow(`method=${method}&code=${language}`);
      const seen = await player.element.evaluate(async (element, count) => {
        const lit = [];
        for (let step = 1; step <= count; step++) {
          await element.seek(step);
          const [line, ...more] = element.shadowRoot.querySelectorAll('[aria-current="step"]');
          const [box, frame] = [line, line.parentElement].map((each) =>
            each.getBoundingClientRect(),
          );
          lit.push({
            text: line.textContent,
            fine: !more.length && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1,
          });
        }
        return lit;
      }, steps.length);
      for (const [index, { kind, attackers }] of steps.entries()) {
        const mark = attackers
          ? LINES.find((line) => attackers.some((by) => by.line === line))
          : kind;
        const { text, fine } = seen[index];
        if (!fine || !markedLines(language, method, mark).includes(text))
          throw new Error(`${method}, step ${index + 1}: "${text}" is not ${mark} in view`);
      }
    }
  });
}

test("the language is remembered, and is part of the link", async ({ player, page }) => {
  await player.open();
  await page.getByLabel("Language").selectOption("csharp");
  await expect(page).toHaveURL(/code=csharp/);
  await player.open("code=go");
  await expect(page.getByLabel("Language")).toHaveValue("go");
  await player.open();
  await expect(page.getByLabel("Language")).toHaveValue("csharp");
});

test("a breakpoint stops play on its line, either way", async ({ player, page }) => {
  await player.open("speed=max");
  await page.getByRole("button", { name: "if row - col in diagonals" }).click();
  for (const [key, step] of [
    ["k", 3],
    ["k", 8],
    ["j", 3],
  ]) {
    await player.press(key);
    await player.expectStep(step);
    await expect(player.button("Play")).toBeVisible();
  }
});

test("step over and step out work in both directions", async ({ player }) => {
  await player.open("step=4");
  for (const [name, step] of [
    ["Step over", 9],
    ["Reverse over", 4],
    ["Step out", 21],
    ["Step back", 20],
    ["Reverse out", 1],
  ]) {
    await player.button(name).click();
    await player.expectStep(step);
  }
});

test("the variables and the board light each other", async ({ player, page }) => {
  await player.open("step=4");
  await expect(page.locator(".stack li")).toHaveText(["row=0 col=0", "row=1 col=2"]);
  await expect(page.locator('.cell[data-kind="place"] b')).toHaveText(["2", "-1", "3"]);
  await player.board.hover({ position: await player.square(2, 3) });
  await expect(page.locator(".cell.pointed b")).toHaveText(["-1"]);

  await player.open("step=31");
  const plain = () => inkShare(player, "dark-square", 1, 2);
  await expect.poll(plain).toBe(1);
  await page.locator(".cell", { hasText: "-1" }).hover();
  await expect.poll(plain).toBe(0);
});

test("count only, givens and a first solution each show code that does that", async ({
  player,
  page,
}) => {
  const listing = page.locator(".listing");
  await player.open("code=java");
  await page.getByLabel("Count only").check();
  await expect(listing).toContainText("totalNQueens");
  await expect(listing).not.toContainText("board");
  await player.open("code=java&given=0.1");
  await expect(listing).toContainText("given");
  await expect(page.locator(".note")).toContainText(/pseudocode/i);
});

test("board, code and variables fit together at 1280x720, in large type", async ({
  player,
  page,
}) => {
  await player.open("n=8&step=500");
  for (const part of [
    player.board,
    player.line,
    page.locator(".variable").last(),
    page.locator(".stack li").first(),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.98 });
  }
  expect(
    await player.line.evaluate((line) => parseFloat(getComputedStyle(line).fontSize)),
  ).toBeGreaterThanOrEqual(16);
  expect((await player.board.boundingBox()).width).toBeGreaterThan(500);
});
