// Text from the user, by file as well as by typing.
import type { App } from "../state/app";
import { MAX_INPUT_BYTES } from "../engine/catalogue";
import { checkFile, type Input } from "../engine/wasm";
import { button, h } from "../ui/dom";

/** More than this in a field would make the browser's own layout stall. */
export const MAX_SHOWN = 20_000;

/** Where a file goes, and what it must hold. */
export interface Intake {
  input: Input;
  take(text: string): void;
}

/** Unlike `file.text()`, a reader honours a byte order mark. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

function open(app: App, file: File, intake: () => Intake): void {
  app.attempt(async () => {
    const text = await textOf(file.slice(0, MAX_INPUT_BYTES));
    const { input, take } = intake();
    checkFile(file.size, text, input);
    take(text);
  });
}

/** Takes in any file dropped on `zone`. */
export function acceptDrops(app: App, zone: HTMLElement, intake: () => Intake): void {
  zone.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  zone.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    open(app, file, intake);
  });
}

export function fileButton(app: App, intake: () => Intake): HTMLElement {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) open(app, file, intake);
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
