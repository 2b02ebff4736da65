// Errors, passing notices, and the progress of long work.
import type { App } from "../state/app";
import type { Task } from "../state/tasks";
import { button, h, setText, watch, type Panel } from "../ui/dom";
import { icon } from "../ui/icons";

const NOTICE_MS = 4000;

function estimate({ fraction, began }: Task): string {
  const seconds = ((performance.now() - began) / 1000) * (1 / fraction - 1);
  if (seconds > 86_400) return "no end in sight";
  if (seconds > 5400) return `about ${Math.round(seconds / 3600)} h left`;
  return seconds > 90
    ? `about ${Math.round(seconds / 60)} min left`
    : `about ${Math.ceil(seconds)} s left`;
}

export function messagesPanel(app: App): Panel {
  const cause = h("p", { role: "alert" });
  const dismiss = button(icon("close"), () => app.dismiss(), {
    class: "quiet",
    "aria-label": "Dismiss",
  });
  const error = h("div", { class: "message error" }, cause, dismiss);
  const notice = h("p", { "aria-live": "polite" });
  const [label, left, bar] = [
    h("span"),
    h("span", { class: "muted" }),
    h("progress", { "aria-label": "Progress" }),
  ];
  const cancel = button("Cancel", () => app.tasks.shown?.controller.abort(), {
    title: "Cancel (Escape)",
  });
  const work = h("div", { class: "message" }, label, bar, left, cancel);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const showNotice = watch(
    () => [app.notice],
    () => {
      clearTimeout(timer);
      notice.textContent = app.notice?.text ?? "";
      notice.className = app.notice?.visible ? "message" : "unseen";
      if (app.notice?.visible) timer = setTimeout(() => app.notify("", false), NOTICE_MS);
    },
  );
  return {
    element: h("div", { class: "messages" }, error, work, notice),
    render() {
      const task = app.tasks.shown;
      error.hidden = !app.error;
      setText(cause, app.error);
      showNotice();
      work.hidden = !task;
      if (!task) return;
      setText(label, task.label);
      setText(left, estimate(task));
      bar.value = task.fraction;
    },
    dispose: () => clearTimeout(timer),
  };
}
