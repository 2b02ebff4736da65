// The list of keys.
import type { VNode } from "preact";
import { ALL_COMMANDS } from "../state/commands";
import { useApp } from "../state/context";
import { Dialog } from "../ui/dialog";

export function HelpDialog(): VNode {
  const app = useApp();
  return (
    <Dialog title="Keys" class="wide" onClose={() => app.showDialog()}>
      <dl class="keys" tabIndex={0}>
        {(app.mode.commands ?? ALL_COMMANDS).map(({ label, keys }) => (
          <div>
            <dt>{label}</dt>
            <dd>
              {keys.map((key) => (
                <kbd>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p class="muted">
        Tab to the board, the tree or the code, move there with the arrow keys, and press Enter. In
        the tree, <kbd>+</kbd> <kbd>-</kbd> and <kbd>0</kbd> zoom.
      </p>
    </Dialog>
  );
}
