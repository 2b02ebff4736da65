// The fields for a problem's own input: typed, pasted or dropped.
import type { App } from "../state/app";
import { PROBLEMS, methodsOf } from "../engine/catalogue";
import { countIfShort } from "../engine/seeks";
import { Source, Puzzles, using } from "../engine/wasm";
import { button, h, setText, watch, type Panel } from "../ui/dom";
import { counted, grouped } from "../engine/words";
import { MAX_SHOWN, acceptDrops, acceptPastes, fileButton, type Intake } from "./intake";

/** The rest have controls of their own. */
const FIELDS = PROBLEMS.flatMap(({ fields }) => fields)
  .filter(({ key, input }) => key !== "n" && !["method", "goal", "squares"].includes(input))
  .filter(({ key }, index, all) => all.findIndex((other) => other.key === key) === index)
  .sort((one, other) => Number(one.input === "whole") - Number(other.input === "whole"));

/** Lets the user choose among the puzzles of one text. */
function puzzleChooser(
  choose: (grid: string) => void,
): Panel & { offer(text?: string): string | undefined } {
  let puzzles: Puzzles | undefined;
  const number = h("input", { type: "number", min: 1, "aria-label": "Puzzle" });
  const caption = h("span");
  const element = h("label", { class: "chooser", hidden: true }, "Puzzle", number, caption);
  const show = (wanted: number): string | undefined => {
    if (!puzzles) return undefined;
    const index = Math.min(Math.max(Math.trunc(wanted) || 1, 1), puzzles.count()) - 1;
    [number.value, number.max] = [String(index + 1), String(puzzles.count())];
    setText(caption, `of ${grouped(puzzles.count())} ${puzzles.title(index) ?? ""}`);
    return puzzles.grid(index);
  };
  number.addEventListener("change", () => choose(show(number.valueAsNumber) ?? ""));
  return {
    element,
    render() {},
    /** Returns the first puzzle of the text. Without text, there is nothing to choose. */
    offer(text) {
      const read = text === undefined ? undefined : new Puzzles(text);
      puzzles?.free();
      puzzles = read;
      element.hidden = (puzzles?.count() ?? 0) < 2;
      return show(1);
    },
    dispose: () => puzzles?.free(),
  };
}

/** How long the same input takes by each method. */
async function compareMethods(app: App, output: HTMLElement): Promise<void> {
  const { signal } = app.player.lifetime;
  const [pairs, results] = [app.setup.pairs, [] as string[]];
  const [methods, chosen] = [methodsOf(app.setup.problem), app.setup.method];
  const own = await app.player.counting;
  const countBy = (method: string) =>
    using(Source.search([...pairs, ["method", method]]), (source) =>
      countIfShort(source, { signal }),
    );
  for (const method of methods) {
    const totals = method === chosen ? own : await countBy(method.id);
    results.push(`${method.name}: ${totals ? counted(totals.steps, "step") : "too long to count"}`);
    if (!signal.aborted) setText(output, results.join(" · "));
  }
}

export function inputsPanel(app: App, dropZone: HTMLElement): Panel {
  const fields = FIELDS.map(({ key: name, label }) => {
    const field = h("textarea", {
      rows: 1,
      name,
      spellcheck: "false",
      wrap: "off",
      "aria-label": label,
    });
    return {
      name,
      field,
      label: h("label", { class: `field ${name}` }, label, h("span", {}, field)),
    };
  });
  const active = (): typeof fields =>
    fields.filter(({ name }) => app.setup.text(name) !== undefined);
  /** The setup that the fields' own text led to, which need not be written over it. */
  let typed: App["setup"] | undefined;
  /** Texts too long to show, by the field that stands for them. */
  const whole = new Map<HTMLTextAreaElement, string>();

  /** Whether a field has been edited since its text was last loaded. */
  let edited = false;

  const load = (grid?: string): void => {
    edited = false;
    const changes = Object.fromEntries(
      active().map(({ name, field }) => [name, whole.get(field) ?? field.value]),
    );
    if (app.setup.has("sudoku")) changes["grid"] = grid ?? chooser.offer(changes["grid"]) ?? "";
    if (app.change(changes)) typed = app.setup;
  };
  const take = (field: HTMLTextAreaElement, text: string): void => {
    if (field.value !== text) field.value = text.slice(0, MAX_SHOWN);
    if (text.length > MAX_SHOWN) whole.set(field, text);
    else whole.delete(field);
    load();
  };
  const intake = (): Intake => {
    const [first] = active();
    const input = app.setup.problem.fields.find(({ key }) => key === first?.name)?.input;
    if (app.mode.takeFile) return { input: "squares", take: app.mode.takeFile };
    if (first && input) return { input, take: (text) => take(first.field, text) };
    throw new Error(
      "A file can fill a grid or a list. Choose a problem that has one, or Practise to place queens.",
    );
  };
  const chooser = puzzleChooser(load);
  const comparison = h("span", { class: "muted" });

  for (const { name, field } of fields) {
    field.addEventListener("beforeinput", () => whole.delete(field));
    field.addEventListener("input", () => (edited = true));
    field.addEventListener("change", () => edited && app.attempt(() => load()));
    field.addEventListener("keydown", (event) => {
      // A grid is typed over several lines, so there Enter needs Ctrl.
      const startsLine =
        name === "grid" && !event.ctrlKey && !event.metaKey && !field.value.includes("/");
      if (event.key !== "Enter" || event.shiftKey || startsLine) return;
      event.preventDefault();
      app.attempt(() => load());
    });
    acceptPastes(field, (text) => app.attempt(() => take(field, text)));
  }
  acceptDrops(app, dropZone, intake);
  const element = h(
    "section",
    { class: "inputs" },
    ...fields.map(({ label }) => label),
    button("Load", () => app.attempt(() => load())),
    fileButton(app, intake),
    chooser.element,
    comparison,
  );

  let shown: App["setup"] | undefined;
  const render = watch(
    () => [app.setup],
    () => {
      element.hidden = active().length === 0;
      for (const { name, field, label } of fields) {
        label.hidden = app.setup.text(name) === undefined;
        const unchanged =
          app.setup.text(name) === shown?.text(name) && app.setup.problem === shown?.problem;
        if (app.setup === typed || unchanged) continue;
        field.value = app.setup.text(name) ?? "";
        whole.delete(field);
        chooser.offer();
      }
      shown = app.setup;
      setText(comparison, "");
      if (!element.hidden) app.attempt(() => compareMethods(app, comparison));
    },
  );
  return { element, render, dispose: chooser.dispose };
}
