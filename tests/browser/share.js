// The Share dialog.
import { readFile } from "node:fs/promises";

export async function openShare(player, link) {
  await player.open(link);
  await player.press("e");
}

/** Presses a button of the Share dialog, and resolves to the file that it saves. */
export async function save(player, label) {
  const arrival = player.page.waitForEvent("download");
  await player.button(`Save ${label}`).click();
  const download = await arrival;
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}
