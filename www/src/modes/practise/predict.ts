// Practise: the search pauses, and asks what comes next.
import type { App } from "../../state/app";
import {
  Round,
  using,
  type Source,
  type Question,
  type Reply,
  type Square,
} from "../../engine/wasm";
import type { Mode } from "../../state/mode";
import { button, h, setText } from "../../ui/dom";
import { freshSeed, practiceTabs } from "../shared";

/** With more candidates than this, a grid's cells are chosen on the board alone. */
const MAX_OPTIONS = 24;

interface Outcome {
  correct: boolean;
  explanation: string;
  /** The square that was chosen, if the reply was one. */
  square?: Square;
  /** The board that shows why the reply is wrong. */
  evidence?: Source;
}

export function predictMode(app: App): Mode {
  let round: Round | undefined;
  let questions: Question[] = [];
  let index = 0;
  let outcome: Outcome | undefined;
  let marks: (boolean | undefined)[] = [];

  const [count, prompt, hint] = [
    h("p", { class: "muted" }),
    h("h2", { class: "title" }),
    h("p", { class: "muted" }),
  ];
  const [options, score] = [h("div", { class: "row options" }), h("p", { class: "score" })];
  const next = button("Next question", () => advance(), { class: "primary" });
  const again = button("New round", () => app.change({ seed: freshSeed() }));
  const top = h(
    "section",
    { class: "side" },
    practiceTabs(app, "predict"),
    h("div", { class: "prose" }, count, prompt, hint),
    options,
    h("div", { class: "row" }, next, again),
    score,
  );

  const scoreText = (): string => {
    const given = marks.filter((mark) => mark !== undefined);
    return `${given.filter(Boolean).length} of ${given.length}`;
  };
  const settle = (fresh?: Outcome): void => {
    outcome?.evidence?.free();
    outcome = fresh;
    const question = questions[index];
    const onBoard = question?.options.length === 0 || (question?.options.length ?? 0) > MAX_OPTIONS;
    setText(count, question ? `Question ${index + 1} of ${questions.length}` : "");
    setText(
      prompt,
      question?.prompt ??
        (questions.length > 0
          ? "The round is over."
          : "This search is too short to ask about. Try a larger one."),
    );
    setText(
      hint,
      question && onBoard && !outcome
        ? "Click a square. Or Tab to the board, move with the arrow keys, and press Enter."
        : "",
    );
    const offered = outcome || onBoard ? [] : (question?.options ?? []);
    options.replaceChildren(...offered.map(([label, reply]) => button(label, () => answer(reply))));
    next.hidden = !outcome;
    setText(
      next,
      outcome?.evidence
        ? "Show what happens"
        : index + 1 < questions.length
          ? "Next question"
          : "Finish",
    );
    const signs = marks.map((mark) =>
      h("span", { class: mark ? "right" : "wrong", "aria-hidden": "true" }, mark ? "✓" : "✗"),
    );
    score.replaceChildren(`Score: ${scoreText()} `, ...signs.filter(Boolean));
    app.revise();
  };
  const goTo = (step: number): void =>
    app.attempt(() => app.player.seek(step).then(() => app.player.animate()));
  const ask = (wanted: number): void => {
    index = wanted;
    const question = questions[index];
    if (question) goTo(question.step);
    settle();
  };
  const answer = (reply: Reply, square?: Square): void => {
    const question = questions[index];
    const marking = question && !outcome ? round?.mark(index, reply) : undefined;
    if (!question || !marking) return;
    const marked = using(marking, ({ correct, explanation, evidence }) => ({
      correct,
      explanation,
      evidence,
      square,
    }));
    marks[index] ??= marked.correct;
    goTo(marked.evidence ? question.step : question.answer_step);
    settle(marked);
  };
  const advance = (): void => {
    const question = questions[index];
    if (!question) return;
    if (!outcome) return app.notify("Answer this question first.");
    if (!outcome.evidence) return ask(index + 1);
    goTo(question.answer_step);
    settle({ ...outcome, evidence: undefined, explanation: app.player.source.narrate() });
  };

  return {
    top,
    drives: true,
    opened() {
      app.player.pause();
      round?.free();
      round = new Round(app.setup.pairs, app.settings.seed);
      [questions, marks] = [round.questions(), []];
      // A link copied in mid-round keeps its step, and goes on from the question asked there.
      const { step } = app.player.snapshot;
      index = Math.max(
        0,
        questions.findIndex((question) => question.answer_step > step),
      );
      const answered = questions.findIndex((question) => question.answer_step === step);
      if (answered < 0 || questions[index]?.step === step) return ask(index);
      index = answered;
      settle({ correct: true, explanation: "" });
    },
    pick(square) {
      if (outcome) advance();
      else answer({ square }, square);
    },
    turn: (direction) => (direction > 0 ? advance() : ask(Math.max(0, index - 1))),
    draw(view) {
      const [question, { source }] = [questions[index], app.player];
      if (!outcome)
        return (
          question && source.draw({ ...view, quiz: true, progress: 1, lights: question.lights })
        );
      const { evidence, correct, square } = outcome;
      return (
        evidence?.draw(view) ??
        source.draw({ ...view, lights: square && !correct ? [{ square }] : [] })
      );
    },
    narrate() {
      if (!outcome)
        return questions[index]?.prompt ?? `The round is over. You scored ${scoreText()}.`;
      if (!outcome.explanation) return undefined;
      return `${outcome.correct ? "Right." : "Not quite."} ${outcome.explanation}`;
    },
    describe: () => app.player.source.describe(!outcome),
    dispose() {
      round?.free();
      outcome?.evidence?.free();
    },
  };
}
