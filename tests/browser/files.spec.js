// Input from files, as editors and spreadsheets save them.
import { expectKeys } from "./address.js";
import { FULL } from "./full.js";
import { expect, test } from "./player.js";

const TEXT = "# Thé ou café\r\nthé, café\r\n";
const utf16 = Buffer.from(`\ufeff${TEXT}`, "utf16le");

async function open(player, buffer) {
  await player.open("problem=subsets");
  await player.chooseFile("items.txt", buffer);
}

test("a byte order mark is honoured", async ({ player, page }) => {
  for (const buffer of [Buffer.from(`\ufeff${TEXT}`), utf16, Buffer.from(utf16).swap16()]) {
    await open(player, buffer);
    await expect(page).toHaveURL(/items=th%C3%A9,caf%C3%A9&/);
  }
});

test("a file that is not UTF-8 loads, unless that would garble an item", async ({
  player,
  page,
}) => {
  await open(player, Buffer.from("# Thé ou café\r\ntea, coffee\r\n", "latin1"));
  await expect(page).toHaveURL(/items=tea,coffee&/);
  await open(player, Buffer.from(TEXT, "latin1"));
  await expect(player.alert).toContainText("Save it as UTF-8");
});

test("a dropped file of many puzzles offers a choice", async ({ player, page }) => {
  const first = ["1...", "..2.", ".3..", "...4"];
  const second = first.toReversed();
  await player.open("problem=sudoku");
  await player.dropFile("puzzles.txt", `${first.join("")}\r\n${second.join("")}\r\n`);
  await expectKeys(page, `grid=${first.join("/")}`);
  await page.getByRole("textbox", { name: "Puzzle" }).fill("2");
  await player.press("Enter");
  await expectKeys(page, `grid=${second.join("/")}`);
});

test("a file over 10 MB is refused", FULL, async ({ player }) => {
  await open(player, Buffer.alloc(11e6, "1"));
  await expect(player.alert).toContainText("10 MB");
});
