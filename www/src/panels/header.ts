// The top bar: what to search, and in which mode.
import type { App } from "../app";
import {
  COMMANDS,
  changeMethod,
  changeProblem,
  changeSize,
  commandButton,
  methodsOf,
} from "../commands";
import { problems } from "../engine/wasm";
import { MODES } from "../settings";
import { button, h, select, setOptions, setText, watch, type Panel } from "../ui/dom";
import { titled } from "../ui/format";
import { icon } from "../ui/icons";
import { optionsMenu } from "./options";

export function headerPanel(app: App): Panel {
  const problem = select(
    "Problem",
    problems().map(({ id, name }) => [id, name]),
    (id) => changeProblem(app, id),
  );
  const method = select("Method", [], (id) => changeMethod(app, id));
  const n = h("input", {
    inputmode: "numeric",
    autocomplete: "off",
    id: "n",
    onchange: () => changeSize(app, n.value),
  });
  const size = h(
    "div",
    { class: "stepper" },
    h("label", { for: "n" }, "n"),
    commandButton(app, COMMANDS.smaller, "minus"),
    n,
    commandButton(app, COMMANDS.larger, "plus"),
  );
  const modes = MODES.map((mode, index) =>
    button(titled(mode), () => app.enter(mode), {
      class: "quiet",
      title: `${titled(mode)} (${index + 1})`,
    }),
  );
  const options = optionsMenu(app);
  const present = commandButton(app, COMMANDS.present, undefined, "quiet");
  const element = h(
    "div",
    { class: "bar" },
    h("h1", {}, icon("queen"), h("span", {}, "Queenstep")),
    h("div", { class: "setup" }, problem, size, method),
    h("div", { class: "modes", role: "group", "aria-label": "Mode" }, ...modes),
    h(
      "div",
      { class: "actions" },
      options.element,
      commandButton(app, COMMANDS.share, undefined, "quiet"),
      present,
      commandButton(app, COMMANDS.help, "help", "quiet"),
    ),
  );

  const showSetup = watch(
    () => [app.setup],
    () => {
      const methods = methodsOf(app.problem);
      if (problem.value !== app.problem || method.length !== methods.length) {
        setOptions(
          method,
          methods.map((id) => [id, titled(id)]),
        );
      }
      problem.value = app.problem;
      method.value = app.setup["method"] ?? "";
      method.hidden = methods.length === 0;
      // A mistake belongs to one method, and Compare shows them all.
      method.disabled = /^(mistakes|compare)$/.test(app.settings.mode);
      n.value = app.setup["n"] ?? "";
      size.hidden = !app.setup["n"];
      modes.forEach((each, index) =>
        each.setAttribute("aria-pressed", String(MODES[index] === app.settings.mode)),
      );
    },
  );
  return {
    element,
    render() {
      showSetup();
      setText(present, app.settings.present === "on" ? "Stop presenting" : "Present");
      options.render();
    },
  };
}
