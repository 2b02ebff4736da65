// The list of keys.
import type { App } from "../state/app";
import { ALL_COMMANDS, type Command } from "../state/commands";
import { openDialog } from "../ui/dialog";
import { h } from "../ui/dom";

export function openHelp(_app: App, host: HTMLElement): void {
  const row = ({ label, keys }: Command): HTMLElement =>
    h("div", {}, h("dt", {}, label), h("dd", {}, ...keys.map((key) => h("kbd", {}, key))));
  const note =
    "Tab to the board, the tree or the code, move there with the arrow keys, and press Enter.";
  const list = h("dl", { class: "keys", tabindex: 0 }, ...ALL_COMMANDS.map(row));
  openDialog(host, "Keys", list, h("p", { class: "muted" }, note)).classList.add("wide");
}
