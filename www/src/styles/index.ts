// The element's styles, as one sheet. Adopting it needs nothing of a Content Security Policy.
import share from "../share/share.css";
import controls from "./controls.css";
import layout from "./layout.css";
import modes from "./modes.css";
import panels from "./panels.css";
import theme from "./theme.css";

let sheet: CSSStyleSheet | undefined;

export function stylesheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(theme + controls + panels + modes + layout + share);
  }
  return sheet;
}
