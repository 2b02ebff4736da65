// The top bar: what to search, and in which mode.
import type { App } from "../state/app";
import { commandButton } from "./button";
import { COMMANDS, changeMethod, changeProblem, changeSize } from "../state/commands";
import { PROBLEMS, methodsOf } from "../engine/catalogue";
import { MODES } from "../state/settings";
import { button, h, select, setOptions, setText, watch, type Panel } from "../ui/dom";
import { titled } from "../engine/words";
import { icon } from "../ui/icons";
import { optionsMenu } from "./options";

export function headerPanel(app: App): Panel {
  const problem = select(
    "Problem",
    PROBLEMS.map(({ id, name }) => [id, name]),
    (id) => changeProblem(app, id),
  );
  const method = select("Method", [], (id) => {
    const chosen = app.setup.problem.methods.find((each) => each.id === id);
    if (chosen) changeMethod(app, chosen);
  });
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
      const methods = methodsOf(app.setup.problem);
      if (problem.value !== app.setup.problem.id || method.length !== methods.length) {
        setOptions(
          method,
          methods.map(({ id, name }) => [id, name]),
        );
      }
      problem.value = app.setup.problem.id;
      method.value = app.setup.text("method") ?? "";
      method.hidden = methods.length === 0;
      // A mistake belongs to one method, and Compare shows them all.
      method.disabled = ["mistakes", "compare"].includes(app.settings.mode);
      n.value = app.setup.text("n") ?? "";
      size.hidden = !app.setup.text("n");
      modes.forEach((each, index) =>
        each.setAttribute("aria-pressed", String(MODES[index] === app.settings.mode)),
      );
    },
  );
  return {
    element,
    render() {
      showSetup();
      setText(present, app.settings.present ? "Stop presenting" : "Present");
      options.render();
    },
  };
}
