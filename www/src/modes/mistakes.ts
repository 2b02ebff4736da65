// Mistakes: a faulty program, run for real beside the correct search.
import type { App } from "../state/app";
import { mistakeListing } from "../engine/listings";
import { MAX_MISTAKE_N as MAX_N, MISTAKES as all } from "../engine/catalogue";
import { Source, judgeMistake, recordMistake, type Lore, type Verdict } from "../engine/wasm";
import type { Mode } from "../state/mode";
import { readSettings, type Settings } from "../state/settings";
import { button, h, select, setText, watch } from "../ui/dom";
import { expected, grouped } from "../engine/words";
import { Gallery, Pager, drawBoard } from "../ui/gallery";
import { Surface } from "../ui/surface";
import { themeAt } from "../ui/theme";
import { freshSeed, requireQueens } from "./shared";

/** In place of an id: the seed chooses the mistake, and the learner finds it. */
const FIND = "find";

/** One side of the comparison of answers. */
function answerList(title: string): {
  element: HTMLElement;
  gallery: Gallery;
  show(boards: string[][], right: string[][]): void;
} {
  const [gallery, heading] = [new Gallery(), h("h2")];
  let turn = (): void => {};
  const pager = new Pager(`boards, ${title}`, 4, () => turn());
  return {
    gallery,
    element: h(
      "div",
      { class: "answers" },
      h("div", { class: "heading" }, heading),
      gallery.element,
      pager.element,
    ),
    show(boards, right) {
      const valid = new Set(right.map(String));
      const tile = (index: number) => {
        const [board = [], wrong] = [boards[index], !valid.has(String(boards[index]))];
        const label = `${title}, board ${index + 1}${wrong ? ", wrong" : ""}: ${board.join(" ")}`;
        return {
          label,
          content: drawBoard(board),
          tone: wrong ? ("wrong" as const) : undefined,
          caption: wrong ? "wrong" : undefined,
        };
      };
      turn = () => gallery.show(pager.window(boards.length).map(tile));
      pager.first = 0;
      setText(heading, `${title}: ${grouped(boards.length)}`);
      turn();
    },
  };
}

export function mistakesMode(app: App): Mode {
  const { player } = app;
  let lore = all[0] as Lore;
  let verdict: Verdict | undefined;
  let correct: Source | undefined;
  /** Which bug is hidden, and how the search for it stands. */
  let hunt = { key: "", hidden: false, remark: "" };

  const loreFor = ({ mistake, seed }: Settings): Lore =>
    (mistake === FIND ? all[seed % all.length] : all.find(({ id }) => id === mistake)) ??
    (all[0] as Lore);
  const choose = (mistake: string): void =>
    void app.change({ mistake, seed: mistake === FIND ? freshSeed() : undefined });
  const reveal = (remark: string): void => {
    hunt = { ...hunt, hidden: false, remark };
    app.revise();
  };
  const chooser = select(
    "Mistake",
    [...all.map(({ id, name }) => [id, name] as const), [FIND, "A hidden bug"]],
    choose,
  );
  const parting = button("Go to where they part", () => {
    player.pause();
    app.attempt(() => player.seek(verdict?.parting ?? 0));
  });
  const giveUp = button("Show me", () => reveal(""));
  const find = button("Find the bug", () => choose(FIND));
  const [explanation, summary] = [h("p", { "aria-live": "polite" }), h("p", { class: "summary" })];
  const top = h(
    "section",
    { class: "panel card" },
    h("div", { class: "row" }, chooser, parting, h("span", { class: "tools" }, giveUp, find)),
    explanation,
  );

  const [returned, wanted] = [answerList("Returned"), answerList("Right")];
  const surface = new Surface(
    (view) =>
      (correct ?? player.source).draw({ ...view, progress: player.progress, calm: player.calm }),
    { role: "img" },
  );
  const bottom = h(
    "div",
    { class: "pair" },
    h(
      "section",
      { class: "panel wide" },
      h(
        "div",
        { class: "scroll", tabindex: 0, role: "group", "aria-label": "Answers" },
        summary,
        h("div", { class: "both" }, returned.element, wanted.element),
      ),
    ),
    h(
      "section",
      { class: "panel correct" },
      h("div", { class: "heading" }, h("h2", {}, "The correct search")),
      h("div", { class: "fill" }, surface.canvas),
    ),
  );

  const follow = watch(
    () => [player.snapshot, player.progress, player.calm, themeAt(bottom)],
    () => {
      correct?.advance(player.snapshot.step - correct.step());
      surface.canvas.setAttribute("aria-label", `The correct search: ${correct?.narrate()}`);
      surface.paint(player.calm);
      [returned, wanted].forEach(({ gallery }) => gallery.followTheme());
    },
  );

  return {
    top,
    bottom,
    panels: (chosen) => chosen.filter((name) => name !== "solutions"),
    prepare(link) {
      requireQueens(link);
      // The app reports a bad seed itself.
      const asked = readSettings(link);
      const [ids, named] = [[...all.map(({ id }) => id), FIND], loreFor(asked)];
      if (link.has("mistake") && !ids.includes(asked.mistake))
        app.fail(expected("mistake", `one of ${ids.join(", ")}`, asked.mistake));
      if (Number(link.get("n")) > MAX_N) {
        // Coming from a larger board in another mode is no error.
        if (link.has("mistake"))
          app.fail(expected("n", `1 to ${MAX_N} for a mistake`, link.get("n") ?? ""));
        link.set("n", String(MAX_N));
      }
      link.set("mistake", asked.mistake === FIND ? FIND : named.id).set("method", named.method);
      link.delete("given");
      link.delete("goal");
    },
    source() {
      lore = loreFor(app.settings);
      correct?.free();
      correct = Source.search(app.setup.pairs);
      return recordMistake(lore.id, app.setup.n);
    },
    opened() {
      const { mistake, seed } = app.settings;
      const key = `${mistake} ${seed}`;
      if (key !== hunt.key) hunt = { key, hidden: mistake === FIND, remark: "" };
      verdict = judgeMistake(lore.id, app.setup.n);
      chooser.value = mistake;
      parting.hidden = !verdict?.parting;
      setText(summary, verdict?.summary ?? "");
      returned.show(verdict?.answers ?? [], verdict?.expected ?? []);
      wanted.show(verdict?.expected ?? [], verdict?.expected ?? []);
    },
    render() {
      giveUp.hidden = !hunt.hidden;
      const told = hunt.hidden
        ? "One line of this program is at fault. Watch it run, then click that line."
        : lore.explanation;
      setText(explanation, `${hunt.remark} ${told}`.trim());
      follow();
    },
    answers: () => verdict?.answers,
    code: {
      languages: ["python", "java"],
      listing: () => mistakeListing(lore.id, app.settings.code === "java" ? "java" : "python"),
      showsBug: () => !hunt.hidden,
      pickLine(line, number) {
        if (!hunt.hidden) return false;
        if (line.marks.includes("bug")) reveal("Found it.");
        else hunt = { ...hunt, remark: `Line ${number} is sound.` };
        app.changed();
        return true;
      },
    },
    dispose() {
      surface.dispose();
      [returned, wanted].forEach(({ gallery }) => gallery.dispose());
      correct?.free();
    },
  };
}
