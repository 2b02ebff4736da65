// Files as editors and spreadsheets save them.
import { expect, test } from "./player.js";

const TEXT = "# Thé ou café\r\nthé, café\r\n";
const utf16 = Buffer.from(`\ufeff${TEXT}`, "utf16le");

async function open(player, buffer) {
  await player.open("problem=subsets");
  await player.element
    .locator("[type=file]")
    .setInputFiles({ name: "items.txt", mimeType: "text/plain", buffer });
}

test("a byte order mark is honoured", async ({ player, page }) => {
  for (const buffer of [Buffer.from(`\ufeff${TEXT}`), utf16, Buffer.from(utf16).swap16()]) {
    await open(player, buffer);
    await expect(page).toHaveURL(/items=th%C3%A9,caf%C3%A9&/);
  }
});

test("another encoding loads unless an item suffers", async ({ player, page }) => {
  await open(player, Buffer.from("# Thé ou café\r\ntea, coffee\r\n", "latin1"));
  await expect(page).toHaveURL(/items=tea,coffee&/);
  await open(player, Buffer.from(TEXT, "latin1"));
  await expect(player.alert).toContainText("Save it as UTF-8");
});
