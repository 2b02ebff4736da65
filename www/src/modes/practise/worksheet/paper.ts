// Gets a sheet to the printer, or into a file.
import { render, type VNode } from "preact";
import sheetRules from "../../../styles/worksheet.css";

const TAG = "queenstep-sheet";

/** The sheet stands beside the body, and on paper takes its place. */
const DOCUMENT_RULES = `
${TAG} { display: none !important }
@media print {
  ${TAG} { display: block !important }
  body { display: none !important }
  html { all: initial !important; display: block !important; color-scheme: light !important }
  @page { size: auto; margin: 14mm }
}`;

/** Adopting it needs nothing of a Content Security Policy. */
function stylesheet(view: Window & typeof globalThis, rules: string): CSSStyleSheet {
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(rules);
  return sheet;
}

/**
 * Prints the sheet in place of the document, until the function that is returned is called. A
 * frame of its own would be out of reach in a sandbox.
 */
export function printInPlace(document: Document, sheet: VNode): () => void {
  const view = document.defaultView ?? window;
  const host = document.createElement(TAG);
  const shadow = host.attachShadow({ mode: "open" });
  const swap = stylesheet(view, DOCUMENT_RULES);
  shadow.adoptedStyleSheets = [stylesheet(view, sheetRules)];
  render(sheet, shadow);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, swap];
  document.documentElement.append(host);
  view.print();
  return () => {
    host.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== swap);
  };
}

/** A page of its own, with no script. */
export function sheetFile(sheet: VNode): Blob {
  const holder = document.createElement("div");
  render(sheet, holder);
  const head = `<meta charset="utf-8"><title>Queenstep</title><style>${sheetRules}</style>`;
  const page = `<!doctype html><html lang="en">${head}<body>${holder.innerHTML}`;
  return new Blob([page], { type: "text/html" });
}
