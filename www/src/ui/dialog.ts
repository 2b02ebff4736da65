// Modal dialogs, which exist only while they are open.
import { button, h, type Child } from "./dom";
import { icon } from "./icons";

/** `host` is any element of the player. */
export function openDialog(host: Element, title: string, ...content: Child[]): HTMLDialogElement {
  const close = button(icon("close"), () => dialog.close(), {
    class: "quiet",
    "aria-label": "Close",
  });
  const dialog: HTMLDialogElement = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      // Only the backdrop belongs to the dialog itself.
      onmousedown: (event: MouseEvent) => event.target === dialog && dialog.close(),
    },
    h("div", {}, h("div", { class: "heading" }, h("h2", {}, title), close), ...content),
  );
  // A frame from another origin refuses the attribute, with an error, but allows the call.
  const first = dialog.querySelector<HTMLElement>("[autofocus]");
  first?.removeAttribute("autofocus");
  host.closest(".app")?.append(dialog);
  dialog.showModal();
  first?.focus();
  return dialog;
}

/** True if the clipboard took the text. Where it may not, a dialog offers it to copy by hand. */
export async function copyText(host: Element, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = h("textarea", {
      readonly: true,
      rows: 8,
      "aria-label": "Text to copy",
      autofocus: true,
    });
    field.value = text;
    openDialog(
      host,
      "Copy this",
      h("p", {}, "The browser did not allow copying from here."),
      field,
    );
    field.select();
    return false;
  }
}
