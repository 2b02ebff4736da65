// The browser's real clipboard.

export const readClipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export const writeClipboard = (page, text) =>
  page.evaluate((text) => navigator.clipboard.writeText(text), text);

/** Pastes wherever the focus is. */
export async function paste(page, text) {
  await writeClipboard(page, text);
  await page.keyboard.press("ControlOrMeta+v");
}
