// Text that the clipboard would not take, to copy by hand.
import type { VNode } from "preact";
import { useApp } from "../state/context";
import { Dialog } from "../ui/dialog";

export function UncopiedDialog(): VNode {
  const app = useApp();
  return (
    <Dialog title="Copy this" onClose={() => app.offerToCopy()}>
      <p>The browser did not allow copying from here.</p>
      <textarea
        readOnly
        rows={8}
        aria-label="Text to copy"
        data-first
        value={app.uncopied}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </Dialog>
  );
}
