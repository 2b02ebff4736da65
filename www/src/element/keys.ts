// Turns key presses into commands, leaving alone those that a control or the browser needs.
import type { App } from "../state/app";
import { ALL_COMMANDS, runCommand } from "../state/commands";

const NAMES: Record<string, string | undefined> = {
  " ": "Space",
  ArrowRight: "→",
  ArrowLeft: "←",
  PageDown: "Page Down",
  PageUp: "Page Up",
};

function keyName({ key, shiftKey }: KeyboardEvent): string {
  const name = NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  return shiftKey && /^([A-Z]|Space)$/.test(name) ? `Shift+${name}` : name;
}

function needsKey(control: Element, key: string): boolean {
  if (control.closest("dialog")) return true;
  // A clicker must work wherever the focus was left.
  if (key.startsWith("Page") || key === "Escape") return false;
  if (control.matches("select, textarea, input:not([type=range], [type=checkbox])")) return true;
  if (control.matches("[type=range]:not(.scrubber)"))
    return ["→", "←", "Home", "End"].includes(key);
  return key.endsWith("Space") && control.matches("button, summary, [type=checkbox]");
}

/** A key that the player uses goes no further, so a deck does not change slide as well. */
export function handleKey(app: App, root: HTMLElement, event: KeyboardEvent): void {
  if (event.ctrlKey || event.altKey || event.metaKey || !event.key) return;
  const [control, key] = [event.composedPath()[0], keyName(event)];
  if (control instanceof Element && needsKey(control, key)) return event.stopPropagation();
  const command = ALL_COMMANDS.find(({ keys }) => keys.includes(key));
  if (!command) return;
  if (key === "Escape" && !app.tasks.shown && !app.error && !app.settings.present) return;
  event.preventDefault();
  event.stopPropagation();
  runCommand(app, command, root);
}
