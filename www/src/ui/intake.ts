// Text from the user, by file as well as by typing.
import type { App } from "../app";
import { decodeFile, maxInputBytes } from "../engine/wasm";
import { button, h } from "./dom";

/** More than this in a field would make the browser's own layout stall. */
export const MAX_SHOWN = 20_000;

async function textOf(file: File): Promise<string> {
  // One byte too many is enough for the engine to refuse it.
  const bytes = await file.slice(0, maxInputBytes() + 1).arrayBuffer();
  return decodeFile(new Uint8Array(bytes));
}

/** Hands `take` the text of any file dropped on `zone`. */
export function acceptDrops(app: App, zone: HTMLElement, take: (text: string) => void): void {
  zone.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  zone.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    app.attempt(async () => take(await textOf(file)));
  });
}

export function fileButton(app: App, take: (text: string) => void): HTMLElement {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) app.attempt(async () => take(await textOf(file)));
    input.value = "";
  });
  return h(
    "span",
    {},
    button("Open file", () => input.click()),
    input,
  );
}

/** Hands `take` a field's text after a paste, or a huge paste before it reaches the field. */
export function acceptPastes(field: HTMLTextAreaElement, take: (text: string) => void): void {
  field.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= MAX_SHOWN) return;
    event.preventDefault();
    take(text);
  });
  field.addEventListener("input", (event) => {
    if ((event as InputEvent).inputType === "insertFromPaste") take(field.value);
  });
}
