// Lays the panels out, and keeps them in step with the app.
import type { App } from "../state/app";
import { handleKey } from "./keys";
import { boardPanel } from "../panels/board";
import { codePanel } from "../panels/code";
import { headerPanel } from "../panels/header";
import { inputsPanel } from "../panels/inputs";
import { messagesPanel } from "../panels/messages";
import { narrationPanel } from "../panels/narration";
import { solutionsPanel } from "../panels/solutions";
import { transportPanel } from "../panels/transport";
import { treePanel } from "../panels/tree";
import { variablesPanel } from "../panels/variables";
import { openGoTo } from "../panels/goto";
import { openHelp } from "../panels/help";
import { openShare } from "../share/dialog";
import { PANELS } from "../state/settings";
import { h, watch, type Panel } from "../ui/dom";

export function shell(app: App): Panel {
  const root = h("div", { class: "app", tabindex: -1 });
  const [header, inputs, messages] = [headerPanel(app), inputsPanel(app, root), messagesPanel(app)];
  const [board, narration, transport] = [boardPanel(app), narrationPanel(app), transportPanel(app)];
  const always = [header, inputs, messages, board, narration, transport];
  const optional = {
    code: codePanel(app),
    variables: variablesPanel(app),
    tree: treePanel(app),
    solutions: solutionsPanel(app),
  };
  const [top, bottom] = [h("div", { class: "slot" }), h("div", { class: "slot" })];
  const side = h(
    "div",
    { class: "side" },
    top,
    h("div", { class: "pair upper" }, optional.code.element, optional.variables.element),
    h("div", { class: "pair" }, optional.tree.element, optional.solutions.element),
    bottom,
  );
  root.append(
    header.element,
    inputs.element,
    messages.element,
    board.element,
    narration.element,
    transport.element,
    side,
  );

  const disposal = new AbortController();
  const prefers = (query: string): MediaQueryList => {
    const list = matchMedia(query);
    list.addEventListener("change", () => app.changed(), { signal: disposal.signal });
    return list;
  };
  const [dark, stillness] = [
    prefers("(prefers-color-scheme: dark)"),
    prefers("(prefers-reduced-motion: reduce)"),
  ];
  root.addEventListener("keydown", (event) => handleKey(app, root, event));
  root.addEventListener(
    "fullscreenchange",
    () => root.matches(":fullscreen") || app.set({ present: false }),
  );

  const showMode = watch(
    () => [app.mode],
    () => {
      top.replaceChildren(app.mode.top ?? "");
      bottom.replaceChildren(app.mode.bottom ?? "");
      root.classList.toggle("boardless", Boolean(app.mode.boardless));
    },
  );
  const showSettings = watch(
    () => [app.settings, dark.matches],
    () => {
      const { theme, mode, present } = app.settings;
      root.dataset["theme"] = theme === "auto" ? (dark.matches ? "dark" : "light") : theme;
      root.dataset["mode"] = mode;
      root.classList.toggle("presenting", present);
      // It rejects if the browser is leaving full screen already.
      if (!present && root.matches(":fullscreen"))
        root.ownerDocument.exitFullscreen().catch(() => {});
    },
  );
  const showDialog = (): void => {
    const open = app.dialog && { goTo: openGoTo, help: openHelp, share: openShare }[app.dialog];
    app.dialog = undefined;
    open?.(app, root);
  };
  let focused: Element | null = null;
  root.addEventListener("focusin", ({ target }) => (focused = target as Element));
  return {
    element: root,
    render() {
      const hadFocus = focused?.matches(":focus");
      app.player.animated = !stillness.matches;
      showSettings();
      showMode();
      showDialog();
      const shown = app.panels;
      for (const name of PANELS) optional[name].element.hidden = !shown.includes(name);
      root.classList.toggle("alone", shown.length === 0 && !app.mode.top);
      app.mode.render?.();
      for (const panel of [...always, ...shown.map((name) => optional[name])]) panel.render();
      // A control that has gone must not take the keys with it.
      if (
        hadFocus &&
        (!focused?.isConnected || focused.closest("[hidden]")) &&
        !root.querySelector(":focus:not([hidden], [hidden] *)")
      ) {
        root.focus({ preventScroll: true });
      }
    },
    dispose() {
      disposal.abort();
      for (const panel of [...always, ...Object.values(optional)]) panel.dispose?.();
    },
  };
}
