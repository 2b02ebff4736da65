// The debugger's moves through the lines of the user's program.
import type { VNode } from "preact";
import { CommandButton } from "../../panels/command";
import { COMMANDS } from "../../state/commands";

const MOVES = ["reverseOut", "reverseOver", "reverseInto", "into", "over", "out"] as const;

export function Moves(): VNode[] {
  return MOVES.map((name) => (
    <CommandButton key={name} command={COMMANDS[name]} icon={name} class="quiet" />
  ));
}
