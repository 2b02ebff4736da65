// The listing, with the running line lit, and breakpoints.
import type { App } from "../state/app";
import { commandButton } from "./button";
import { currentListing, markOf } from "../state/listing";
import { QUEENS } from "../engine/catalogue";
import { LANGUAGES, type Line, type Listing } from "../engine/listings";
import { COMMANDS } from "../state/commands";
import {
  button,
  checkbox,
  h,
  reveal,
  select,
  setOptions,
  setText,
  watch,
  type Panel,
} from "../ui/dom";

/** Each line's depth in levels, whatever its language indents with. */
function depths(lines: Line[]): number[] {
  const indent = ({ tokens }: Line): number =>
    /^\s*/.exec(tokens.map(({ text }) => text).join(""))?.[0].length ?? 0;
  const indents = lines.map(indent);
  const unit = Math.min(...indents.filter(Boolean));
  return indents.map((width) => width / unit);
}

/** A fix, indented as narrowly as the listing and relative to its own first line. */
function outdented(code: string): string {
  const base = code.search(/\S/);
  return code.replace(/^ +/gm, (indent) => " ".repeat(Math.max(0, indent.length - base) / 2));
}

function tokensOf({ tokens }: Line): HTMLElement[] {
  const first = tokens.findIndex(({ text }) => text.trim());
  const span = ({ text, kind }: Line["tokens"][number], index: number): HTMLElement =>
    h("span", { class: kind }, index === 0 ? text.trimStart() : text);
  return first < 0 ? [] : tokens.slice(first).map(span);
}

export function codePanel(app: App): Panel {
  const { player } = app;
  const language = select("Language", [], (code) => app.set({ code }));
  const [countLabel, countOnly] = checkbox("Count only", (on) => app.set({ count: on }));
  const note = h("p", { class: "note" });
  const list = h("ol", { class: "listing" });
  const moves = (["reverseOut", "reverseOver", "over", "out"] as const).map((name) =>
    commandButton(app, COMMANDS[name], name, "quiet"),
  );
  const element = h(
    "section",
    { class: "panel code wide" },
    h(
      "div",
      { class: "heading" },
      h("h2", {}, "Code"),
      language,
      countLabel,
      h(
        "span",
        { class: "tools" },
        ...moves,
        commandButton(app, COMMANDS.copyCode, "copy", "quiet"),
      ),
    ),
    note,
    list,
  );
  let listing: Listing;
  let rows: { line: Line; item: HTMLElement; toggle: HTMLButtonElement }[] = [];

  /** As in a debugger, a breakpoint on a line that is no step slides down to the next that is. */
  const choose = (index: number): void => {
    const line = listing.lines[index];
    if (line && app.mode.code?.pickLine(line, index + 1)) return;
    const mark = listing.lines.slice(index).map(markOf).find(Boolean);
    if (!mark) return app.notify("No step happens on or after this line.");
    if (!player.breakpoints.delete(mark)) player.breakpoints.add(mark);
    app.changed();
  };

  // The listing is one stop for Tab, with the arrow keys inside it.
  list.addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    rows[rows.findIndex(({ toggle }) => toggle === event.target) + by]?.toggle.focus();
    event.preventDefault();
    event.stopPropagation();
  });
  list.addEventListener("focusin", ({ target }) =>
    rows.forEach(({ toggle }) => (toggle.tabIndex = toggle === target ? 0 : -1)),
  );

  const build = watch(
    () => [app.setup, app.settings.code, app.settings.count, app.mode.code?.showsBug()],
    () => {
      const focused = rows.findIndex(({ toggle }) => toggle.matches(":focus"));
      const override = app.mode.code;
      listing = currentListing(app);
      const offered = LANGUAGES.filter(({ id }) => override?.languages.includes(id) ?? true);
      if (language.length !== offered.length)
        setOptions(
          language,
          offered.map(({ id, name }) => [id, name]),
        );
      language.value = override ? listing.language : app.settings.code;
      countLabel.hidden = Boolean(override) || app.setup.problem !== QUEENS;
      countOnly.checked = app.settings.count;
      setText(note, listing.note ?? "");
      const levels = depths(listing.lines);
      rows = listing.lines.map((line, index) => {
        const faulty = Boolean(override?.showsBug()) && line.marks.includes("bug");
        const toggle = button(h("code", {}, ...tokensOf(line)), () => choose(index), {
          tabindex: index === 0 ? 0 : -1,
          "aria-label": line.tokens.some(({ text }) => text.trim()) ? undefined : "Blank line",
        });
        const fix = faulty && h("ins", {}, line.fix ? outdented(line.fix) : "remove this line");
        const item = h("li", { class: faulty ? "faulty" : undefined }, toggle, fix);
        item.style.setProperty("--depth", String(levels[index]));
        return { line, item, toggle };
      });
      list.replaceChildren(...rows.map(({ item }) => item));
      rows[focused]?.toggle.focus();
    },
  );
  const light = watch(
    // In fast play no one line is running for long enough to be seen.
    () => [rows, player.calm || player.source.mark(), [...player.breakpoints].join()],
    () => {
      const mark = player.calm ? "" : player.source.mark();
      const lit = rows.filter(({ line }) => line.marks.includes(mark)).map(({ item }) => item);
      for (const { line, item, toggle } of rows) {
        item.classList.toggle("lit", lit.includes(item));
        if (item === lit[0]) item.setAttribute("aria-current", "step");
        else item.removeAttribute("aria-current");
        toggle.setAttribute("aria-pressed", String(player.breakpoints.has(markOf(line) ?? "")));
      }
      list.dataset["kind"] = player.snapshot.last?.kind ?? "";
      keepInView();
    },
  );
  const keepInView = (): void => {
    const lit = [...list.querySelectorAll<HTMLElement>(".lit")];
    // Before anything has run, a mistake's faulty line is what there is to see.
    const faulty = player.snapshot.step === 0 ? list.querySelector<HTMLElement>(".faulty") : null;
    if (faulty) reveal(list, faulty);
    else if (lit[0]) reveal(list, lit[0], lit.at(-1));
  };
  const resizes = new ResizeObserver(keepInView);
  resizes.observe(list);
  return {
    element,
    render() {
      build();
      light();
    },
    dispose: () => resizes.disconnect(),
  };
}
