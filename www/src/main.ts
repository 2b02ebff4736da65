// The bundle's entry. It defines the element and, in the app's own file, makes the page.
import { definePlayer } from "./element/define";
import { startPage } from "./element/page";
import { Shell } from "./element/shell";
import { modeFor } from "./modes/index";

// A server that renders a page may import this where there is no DOM.
if (typeof customElements !== "undefined") {
  definePlayer({ modeFor, Shell });
  const link = document.currentScript?.dataset["page"];
  if (link !== undefined) startPage(link);
}
