// A button for a command.
import type { App } from "../state/app";
import { runCommand, type Command } from "../state/commands";
import { button } from "../ui/dom";
import { icon, type IconName } from "../ui/icons";

/** Shows the icon if there is one, and otherwise the label. */
export function commandButton(
  app: App,
  command: Command,
  face?: IconName,
  style = "",
): HTMLButtonElement {
  const element = button(
    face ? icon(face) : command.label,
    () => runCommand(app, command, element),
    {
      class: style,
      "aria-label": face && command.label,
      title: `${command.label} (${command.keys[0]})`,
    },
  );
  return element;
}
