// The element's styles, as one sheet. Adopting it needs nothing of a Content Security Policy.
import share from "./share.css";
import bar from "./bar.css";
import code from "./code.css";
import controls from "./controls.css";
import layout from "./layout.css";
import modes from "./modes.css";
import narrow from "./narrow.css";
import panels from "./panels.css";
import theme from "./theme.css";
import transport from "./transport.css";

/** Later rules win, so the narrow layout comes after all that it changes. */
const PARTS = [theme, controls, panels, code, modes, layout, bar, transport, narrow, share];

/** A sheet can be adopted only in the document that it was made for. */
const sheets = new WeakMap<Document, CSSStyleSheet[]>();

export function stylesheets(document: Document): CSSStyleSheet[] {
  if (document.defaultView && !sheets.has(document)) {
    const sheet = new document.defaultView.CSSStyleSheet();
    sheet.replaceSync(PARTS.join(""));
    sheets.set(document, [sheet]);
  }
  return sheets.get(document) ?? [];
}
