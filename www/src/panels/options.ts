// The menu of settings that a newcomer does not need.
import type { App } from "../state/app";
import { togglePanel } from "../state/commands";
import { PANELS, type Settings } from "../state/settings";
import { checkbox, h, select, watch, type Panel } from "../ui/dom";
import { titled } from "../engine/words";

export function optionsMenu(app: App): Panel {
  const goal = select(
    "Goal",
    [
      ["all", "All solutions"],
      ["first", "The first solution"],
    ],
    (goal) => app.change({ goal }),
  );
  const given = h("input", {
    placeholder: "row.col, as in 1.3,2.0",
    autocomplete: "off",
    onchange: () => app.change({ given: given.value }),
  });
  const overlay = select(
    "Overlay",
    [
      ["none", "None"],
      ["diagonal", "row - col"],
      ["antidiagonal", "row + col"],
    ],
    (overlay) => app.set({ overlay: overlay as Settings["overlay"] }),
  );
  const theme = select(
    "Theme",
    [
      ["auto", "As the system"],
      ["light", "Light"],
      ["dark", "Dark"],
    ],
    (theme) => app.set({ theme: theme as Settings["theme"] }),
  );
  const panels = PANELS.map((name) => checkbox(titled(name), () => togglePanel(app, name)));
  const forQueens = [h("label", {}, "Given queens", given), h("label", {}, "Overlay", overlay)];
  const summary = h("summary", { class: "quiet" }, "Options");
  const element = h(
    "details",
    { class: "menu" },
    summary,
    h(
      "div",
      {},
      h("label", {}, "Goal", goal),
      ...forQueens,
      h("label", {}, "Theme", theme),
      h("fieldset", {}, h("legend", {}, "Panels"), ...panels.map(([label]) => label)),
    ),
  );
  element.addEventListener("focusout", ({ relatedTarget }) => {
    // The player itself takes the focus when a label inside the menu is pressed.
    if (
      relatedTarget instanceof Node &&
      !element.contains(relatedTarget) &&
      !element.matches(":hover")
    )
      element.open = false;
  });
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !element.open) return;
    event.stopPropagation();
    element.open = false;
    summary.focus();
  });

  const showSetup = watch(
    () => [app.setup],
    () => {
      goal.value = app.setup.goal;
      given.value = app.setup.text("given") ?? "";
      forQueens.forEach((row) => (row.hidden = !app.setup.has("squares")));
    },
  );
  const showSettings = watch(
    () => [app.settings],
    () => {
      [overlay.value, theme.value] = [app.settings.overlay, app.settings.theme];
      panels.forEach(
        ([, box], index) => (box.checked = app.settings.panels.includes(PANELS[index] ?? "code")),
      );
    },
  );
  return {
    element,
    render() {
      showSetup();
      showSettings();
    },
  };
}
