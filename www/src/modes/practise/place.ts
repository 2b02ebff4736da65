// Place them yourself: queens by hand, with the search to ask.
import type { App } from "../../state/app";
import { reach, searchOf } from "../../engine/seeks";
import { drawHand, judgeHand, readHand, using, type Hand, type Square } from "../../engine/wasm";
import type { Mode } from "../../state/mode";
import { button, h } from "../../ui/dom";
import { MAX_SHOWN, acceptPastes } from "../../panels/intake";
import { practiceTabs, requireQueens } from "../shared";

const name = ({ row, col }: Square): string => `(${row},${col})`;

export function placeMode(app: App): Mode {
  let hand: Hand = { n: 4, queens: [] };
  /** The engine's answer to the last question, and the square it speaks of. */
  let advice: { text: string; square?: Square } | undefined;
  let asking = new AbortController();

  const setQueens = (queens: Square[]): void => {
    const { written } = judgeHand({ ...hand, queens });
    asking.abort();
    [hand, advice] = [{ ...hand, queens }, undefined];
    app.set({ queens: written });
    app.revise();
  };
  const peaceful = (): string => {
    const { peaceful, written, sentence } = judgeHand(hand);
    if (!peaceful) throw new Error(`${sentence} Lift one of the two first.`);
    return written;
  };
  /** Each row's column in the first solution that keeps these queens, if there is one. */
  const complete = async (queens: Square[]): Promise<(number | null)[] | undefined> => {
    const given = queens.map(({ row, col }) => [row, col]);
    const start = searchOf({ n: hand.n, given, method: "bitmask", goal: "first" });
    const end = await using(start, () =>
      app.tasks.run("Searching", (options) => reach(start, "end", options), asking.signal),
    );
    const { counts, queens: columns } = using(end, () => end.snapshot());
    return counts.solutions > 0 ? (columns ?? undefined) : undefined;
  };
  const ask = (question: () => Promise<typeof advice>) => (): void => {
    asking.abort();
    asking = new AbortController();
    app.dismiss();
    app.attempt(async () => {
      peaceful();
      advice = await question();
      app.revise();
    });
  };

  const check = ask(async () => ({
    text: (await complete(hand.queens))
      ? "Yes: this position can be completed."
      : "No: the search tried every way to fill the other rows, and none works.",
  }));
  const hint = ask(async () => {
    const columns = await complete(hand.queens);
    if (columns) {
      const row = columns.findIndex((_, row) => !hand.queens.some((queen) => queen.row === row));
      const square = { row, col: columns[row] ?? 0 };
      return row < 0
        ? undefined
        : { square, text: `Try ${name(square)}: a solution goes through it.` };
    }
    for (const square of hand.queens.toReversed()) {
      const rest = hand.queens.filter((queen) => queen !== square);
      if (await complete(rest))
        return { square, text: `Lift the queen at ${name(square)}: the others can be completed.` };
    }
    const square = hand.queens.at(-1);
    if (!square || !(await complete([]))) return { text: `No solution exists for n = ${hand.n}.` };
    return { square, text: `More than one queen must go. Start with ${name(square)}.` };
  });
  const handOver = (): void =>
    app.attempt(() => {
      if (app.enter("watch", { given: peaceful() })) app.player.play();
    });

  const field = h("textarea", {
    rows: 3,
    spellcheck: "false",
    placeholder: "Rows of Q and . or columns 1 3 0 2 or squares b4 d5",
  });
  const load = (text: string): void =>
    app.attempt(() => {
      if (field.value !== text) field.value = text.slice(0, MAX_SHOWN);
      const pasted = readHand(text, hand.n);
      app.change({ n: String(pasted.n), queens: judgeHand(pasted).written });
    });
  acceptPastes(field, load);
  const top = h(
    "section",
    { class: "side" },
    practiceTabs(app, "place"),
    h(
      "p",
      { class: "prose" },
      "Click a square to place a queen, or to lift it. Or Tab to the board, move with the arrow keys, and press Enter.",
    ),
    h(
      "div",
      { class: "row" },
      button("Can it be completed?", check),
      button("Hint", hint),
      button("Clear", () => setQueens([])),
    ),
    h("div", { class: "row" }, button("Hand it to the search", handOver, { class: "primary" })),
    h("label", { class: "stacked" }, "Paste a board", field),
    h(
      "div",
      { class: "row" },
      button("Load board", () => load(field.value)),
    ),
  );

  return {
    top,
    drives: true,
    takesQueens: true,
    prepare(link) {
      requireQueens(link);
      link.set("queens", link.get("queens") ?? link.get("given") ?? "");
      link.delete("given");
    },
    opened() {
      const text = app.settings.queens;
      app.player.pause();
      hand = { n: app.setup.n, queens: [] };
      setQueens([]);
      app.attempt(() => setQueens(readHand(text, hand.n).queens));
    },
    pick(square) {
      const others = hand.queens.filter((queen) => name(queen) !== name(square));
      const lifts = others.length < hand.queens.length;
      app.dismiss();
      app.attempt(() => setQueens(lifts ? others : [...others, square]));
      if (!lifts) app.player.animate();
    },
    draw: (view) =>
      drawHand(hand, { ...view, lights: advice?.square ? [{ square: advice.square }] : [] }),
    narrate: () => advice?.text ?? judgeHand(hand).sentence,
    describe: () => judgeHand(hand).description,
    dispose: () => asking.abort(),
  };
}
