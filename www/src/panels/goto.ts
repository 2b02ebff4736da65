// The dialog for going somewhere by number.
import type { App } from "../state/app";
import { commandButton } from "./button";
import { COMMANDS } from "../state/commands";
import { expected, ungrouped } from "../engine/words";
import { readStep } from "../state/settings";
import { openDialog } from "../ui/dialog";
import { h } from "../ui/dom";

export function openGoTo(app: App, host: HTMLElement): void {
  const problem = h("p", { class: "wrong", "aria-live": "assertive" });
  /** `read` throws on bad text, which then stays in its field. */
  const form = (label: string, read: (text: string) => () => Promise<void>): HTMLElement => {
    const field = h("input", {
      inputmode: "numeric",
      autocomplete: "off",
      autofocus: label === "Step",
    });
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      try {
        app.attempt(read(ungrouped(field.value)));
        dialog.close();
      } catch (error) {
        problem.textContent = (error as Error).message;
      }
    };
    // No form element: a sandboxed frame would refuse to submit it.
    field.addEventListener("keydown", (event) => event.key === "Enter" && onsubmit(event));
    const go = h(
      "button",
      { type: "button", onclick: onsubmit, "aria-label": `Go to ${label.toLowerCase()}` },
      "Go",
    );
    return h("div", { class: "row" }, h("label", { class: "labelled" }, label, field), go);
  };
  const jumps = [COMMANDS.previousBacktrack, COMMANDS.nextBacktrack, COMMANDS.rewind, COMMANDS.end];
  const dialog = openDialog(
    host,
    "Go to",
    form("Step", (text) => {
      const step = readStep(text);
      return () => app.player.seek(step);
    }),
    form("Solution", (text) => {
      if (!/^[1-9]\d{0,14}$/.test(text)) throw expected("solution", "a whole number from 1", text);
      return () => app.player.seekNth("solution", Number(text));
    }),
    problem,
    h(
      "div",
      { class: "row", onclick: () => dialog.close() },
      ...jumps.map((jump) => commandButton(app, jump)),
    ),
  );
}
