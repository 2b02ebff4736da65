// A button for a command.
import type { ComponentChildren, VNode } from "preact";
import { runCommand, type Command } from "../state/commands";
import { useApp } from "../state/context";
import { Icon, type IconName } from "../ui/icons";

interface Props {
  command: Command;
  /** Shown in place of the label. */
  icon?: IconName;
  class?: string;
  children?: ComponentChildren;
}

export function CommandButton({ command, icon, children, class: name }: Props): VNode {
  const app = useApp();
  return (
    <button
      class={name}
      aria-label={icon && command.label}
      title={`${command.label} (${command.keys[0]})`}
      onClick={({ currentTarget }) => runCommand(app, command, currentTarget)}
    >
      {children ?? (icon ? <Icon name={icon} /> : command.label)}
    </button>
  );
}
