// What several modes have in common.
import type { App } from "../state/app";
import { QUEENS, SETUP_KEYS } from "../engine/catalogue";
import { button, h } from "../ui/dom";

/** Turns a link for another problem into one for N-Queens. */
export function requireQueens(link: Map<string, string>): void {
  if ((link.get("problem") ?? QUEENS.id) === QUEENS.id) return;
  for (const key of [...SETUP_KEYS, "step"]) link.delete(key);
}

export function freshSeed(): string {
  return String(2 + Math.floor(Math.random() * 9998));
}

/** The switch between the two kinds of practice. */
export function practiceTabs(app: App, current: "predict" | "place"): HTMLElement {
  const tab = (task: string, label: string): HTMLElement =>
    button(label, () => task === current || app.enter("practise", { task }), {
      class: "quiet",
      "aria-pressed": String(task === current),
    });
  const tabs = [tab("predict", "Predict the search"), tab("place", "Place them yourself")];
  return h(
    "div",
    { class: "tabs pills", role: "group", "aria-label": "Kind of practice" },
    ...tabs,
  );
}
