// Text from the clipboard, a drag or a file.
import { isExerciseFile } from "../../../common/exercise/exercise";
import { MAX_INPUT_BYTES } from "../engine/catalogue";
import type { App } from "../state/app";
import { TEXT_FIELD } from "../ui/focus";
import { tabulated } from "./markup";

/** More than this in a field would make the browser's own layout stall. */
export const MAX_SHOWN = 20_000;

/** What was pasted or dropped. A web table's plain text loses its empty cells, so its markup wins. */
export function transferredText(transfer: DataTransfer | null): string {
  const plain = transfer?.getData("text/plain") ?? "";
  try {
    return tabulated(transfer?.getData("text/html") ?? "") ?? plain;
  } catch {
    // A host page's security policy may forbid parsing markup.
    return plain;
  }
}

/** Unlike `file.text()`, a reader honours a byte order mark. */
export function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export function openFile(app: App, file: File): void {
  app.attempt(async () => {
    app.intake.importFile(await textOf(file.slice(0, MAX_INPUT_BYTES)), file.size);
  });
}

/** Reads a paste or a drop, unless it is text for a field or a dialog is open. */
export function receive(app: App, event: ClipboardEvent | DragEvent): void {
  const transfer = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
  const [target] = event.composedPath();
  const isInField = target instanceof Element && target.matches(TEXT_FIELD);
  if (event.defaultPrevented) return;
  // A spreadsheet copies a picture of its cells too, and a dropped file may come with its path.
  const text = event.type === "drop" && transfer?.files.length ? "" : transferredText(transfer);
  const file = text ? undefined : transfer?.files[0];
  if (!file && (isInField || app.dialog || !text.trim())) return;
  event.preventDefault();
  event.stopPropagation();
  if (file && app.isPage && isExerciseFile(file.name)) app.enter("own");
  const { program } = app.mode;
  if (file ? program?.takeFile(file) : program?.takeText(text)) return;
  if (file) openFile(app, file);
  else app.intake.importText(text);
}

export function listenForInput(app: App, root: HTMLElement): void {
  root.addEventListener("paste", (event) => receive(app, event));
  root.addEventListener("drop", (event) => receive(app, event));
  root.addEventListener("dragover", (event) => event.preventDefault());
}
