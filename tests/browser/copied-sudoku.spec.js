// Sudokus that are copied from web pages and spreadsheets, through the real clipboard.
import { expectKeys } from "./address.js";
import { paste } from "./clipboard.js";
import { FULL } from "./full.js";
import { test } from "./player.js";

const ROWS = ["..3.", "...1", "4...", ".2.."];
/** The same grid, box by box. */
const BOXES = ["....", "3..1", "4..2", "...."];
const STYLE = `<style>
  td, .cell { width: 40px; height: 40px; border: 1px solid }
  .flat, .box, .boxes { display: grid; grid-template-columns: repeat(4, 42px); width: fit-content }
  .box, .boxes { grid-template-columns: repeat(2, auto) }
  .row { display: flex }
</style>`;
const each = (marks, write) => [...marks].map(write).join("");
const digit = (mark) => mark.replace(".", "");
const cells = (marks, tag, write = digit) =>
  each(marks, (mark) => `<${tag} class="cell">${write(mark)}</${tag}>`);
const table = (rows, write) =>
  `<table>${each(rows, (row) => `<tr>${cells(row, "td", write)}</tr>`)}</table>`;
const tableOfBox = (box) => table([box.slice(0, 2), box.slice(2)]);
const groups = (marks, name) =>
  each(marks, (group) => `<div class="${name}">${cells(group, "div")}</div>`);

/** Each has its HTML, and may name an element to select by dragging. Otherwise all is selected. */
const PAGES = {
  "a table whose corners are blank": [`<h1>Daily</h1>${table(ROWS)}<p>Good luck</p>`, "table"],
  "a table under a heading": [`<h1>Daily</h1>${table(ROWS)}`],
  "a table of divs": [table(ROWS, (mark) => `<div>${digit(mark) || "&nbsp;"}</div>`)],
  "a table of fields": [
    `<p>Today</p>${table(ROWS, (mark) => `<input value="${digit(mark)}">`)}<p>Good luck</p>`,
  ],
  "a table of tables": [
    `<p>Today</p>${table([BOXES.slice(0, 2), BOXES.slice(2)], tableOfBox)}<p>Good luck</p>`,
  ],
  "a grid of divs": [`<div class="flat">${cells(ROWS.join(""), "div")}</div>`],
  "a table beside a keypad": [
    `<table><tr><td>${table(ROWS)}</td><td>${table(["12", "34"])}</td></tr></table>`,
  ],
  "a table above buttons": [
    `<h1>Daily</h1>${table(ROWS)}<div>${cells("1234", "button")}</div><p>Good luck</p>`,
  ],
  "rows of divs": [
    `<h1>Daily</h1><div id="grid" style="width: 168px">${groups(ROWS, "row")}</div><p>Good luck</p>`,
    "#grid",
  ],
  "boxes of divs": [
    `<h1>Daily</h1><div class="boxes">${groups(BOXES, "box")}</div><p>Good luck</p>`,
  ],
};

test(
  "a Sudoku is copied from the kinds of page that puzzle sites have",
  FULL,
  async ({ player, page, browser }) => {
    const site = await browser.newPage();
    for (const [name, [html, grid]] of Object.entries(PAGES)) {
      await test.step(name, async () => {
        await site.setContent(STYLE + html);
        if (grid) {
          const { x, y, width, height } = await site.locator(grid).boundingBox();
          await site.mouse.move(x + 8, y + 8);
          await site.mouse.down();
          await site.mouse.move(x + width - 8, y + height - 8, { steps: 3 });
          await site.mouse.up();
        } else {
          await site.keyboard.press("ControlOrMeta+a");
        }
        await site.keyboard.press("ControlOrMeta+c");
        await player.open("problem=sudoku");
        await player.press("ControlOrMeta+v");
        await expectKeys(page, `grid=${ROWS.join("/")}`);
      });
    }
    await site.close();
  },
);

test("a grid that is pasted from a spreadsheet loads at once", FULL, async ({ player, page }) => {
  await player.open("problem=sudoku");
  await player.field("Grid").focus();
  await player.press("ControlOrMeta+a");
  await paste(page, "1\t\t\t\n\t\t2\t\n\t3\t\t\n\t\t\t4\n");
  await expectKeys(page, "grid=1.../..2./.3../...4");
});
