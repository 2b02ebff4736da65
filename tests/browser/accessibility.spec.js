// What axe finds in each mode, and what a screen reader is told.
import { fullUnless } from "./full.js";
import { expect, test } from "./player.js";

const STATES = [
  ["step=8"],
  ["n=8&step=982&method=arrays&code=java"],
  ["n=8&step=9&method=bitmask&code=rust"],
  ["step=4&method=scan", "?"],
  ["n=33", "g"],
  ["problem=sudoku&step=50"],
  ["problem=subsets&step=end"],
  ["mode=lesson&stop=backtrack"],
  ["mode=practise&problem=permutations"],
  ["mode=practise&task=place"],
  ["mode=mistakes&mistake=one-diagonal"],
  ["mode=compare&n=6"],
  ["mode=compare&n=8&race=80"],
  ["present=on&step=4"],
];

const USUAL = ["step=8"];

for (const [link, key] of STATES) {
  test(
    `axe finds nothing in #${link}, light or dark`,
    fullUnless(link, USUAL),
    async ({ player }) => {
      await player.open(link);
      if (key) await player.press(key);
      await player.expectAccessibleInBothThemes();
    },
  );
}

test("a screen reader can read the board, and is not flooded during play", async ({
  player,
  page,
}) => {
  await player.open("n=8&step=4");
  const rows = page.getByRole("list", { name: "Position" }).getByRole("listitem");
  await expect(rows).toContainText([
    "Row 0: queen in column 0.",
    "Row 1: queen in column 2.",
    "Row 2: empty, safe columns 4, 5, 6, 7.",
  ]);
  await expect(player.status).toHaveAttribute("aria-live", "polite");
  await player.press("Space");
  await expect(player.status).toHaveAttribute("aria-live", "off");
  await player.press("Space");
  await expect(player.status).toHaveAttribute("aria-live", "polite");

  await player.board.focus();
  await player.press("ArrowDown", "ArrowRight");
  await expect(page.locator(".messages [aria-live]")).toContainText("Square (1,1). Row 1:");
});
