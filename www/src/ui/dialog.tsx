// A modal dialog, which is open for as long as it is rendered.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./controls";

interface Props {
  title: string;
  class?: string;
  onClose(): void;
  /** The one marked `data-first` takes the focus. A frame from another origin refuses `autofocus`. */
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children, class: name }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const closeIfOwn = ({ target }: Event): void => {
    if (target === dialog.current) onClose();
  };
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => dialog.current?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={name}
      aria-label={title}
      tabIndex={-1}
      // The close event comes a frame late, when the next key may have opened another dialog.
      onCancel={closeIfOwn}
      onClose={closeIfOwn}
      // Only the backdrop belongs to the dialog itself.
      onMouseDown={closeIfOwn}
    >
      <div>
        <div class="heading">
          <h2>{title}</h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
