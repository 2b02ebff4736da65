// A mistake on screen: the correct search beside it, the two answers, and its card.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MISTAKES } from "../../engine/catalogue";
import { grouped } from "../../../../common/words";
import { useApp } from "../../state/context";
import { Canvas } from "../../ui/canvas";
import { Scroll, Select, classes } from "../../ui/controls";
import { Pager, SmallBoard, Tile, pageOf } from "../../ui/gallery";
import { fixAsOwn } from "../own/fix";
import { FIND, type Mistakes } from "./state";

const PAGE = 4;
const INVITATION =
  "This program has one bug. Watch it run, then click the faulty line, or where a line is missing.";

interface AnswersProps {
  title: string;
  boards: string[][];
  right: string[][];
}

function Answers({ title, boards, right }: AnswersProps): VNode {
  const [item, setItem] = useState(0);
  const valid = useMemo(() => new Set(right.map(String)), [right]);
  const page = pageOf(item, PAGE, boards.length);
  const tile = (index: number): VNode => {
    const board = boards[index] ?? [];
    const fault = valid.has(String(board)) ? undefined : "wrong";
    const name = [title, `board ${index + 1}`, ...(fault ? [fault] : [])].join(", ");
    return (
      <Tile key={index} label={`${name}: ${board.join(" ")}`} tone={fault} caption={fault}>
        <SmallBoard rows={board} />
      </Tile>
    );
  };
  return (
    <div class="answers">
      <div class="heading">
        <h2>
          {title}: {grouped(boards.length)}
        </h2>
        <Pager noun={`boards, ${title}`} page={page} total={boards.length} onTurn={setItem} />
      </div>
      <ul class="gallery pictures">{page.map(tile)}</ul>
    </div>
  );
}

function CorrectBoard({ mistakes }: { mistakes: Mistakes }): VNode {
  const { shown, progress, calm } = useApp().player;
  const label = useMemo(() => `The correct search: ${mistakes.correct.narrate()}`, [shown]);
  return (
    <section class="board correct">
      <Canvas
        role="img"
        aria-label={label}
        draw={(view) => mistakes.correct.draw({ ...view, progress, calm })}
        inputs={[shown, progress, calm]}
      />
    </section>
  );
}

export function SideBySide({ mistakes }: { mistakes: Mistakes }): VNode {
  const { verdict } = mistakes;
  const right = verdict?.expected ?? [];
  const { step } = useApp().player.shown.snapshot;
  // Where only a stored answer differs, the two boards agree, so that answer is what to show.
  const spoiled = step === verdict?.divergence ? verdict.spoiled : null;
  return (
    <>
      <h2 class={classes(mistakes.isPastException && "wrong")}>
        {mistakes.isPastException ? "As Python goes on" : "This program"}
      </h2>
      <h2>The correct search</h2>
      <CorrectBoard mistakes={mistakes} />
      {spoiled ? (
        <div class="both stored" key="stored">
          <Answers title="Stored" boards={[spoiled]} right={right} />
          <Answers title="Stored" boards={right.slice(0, 1)} right={right} />
        </div>
      ) : (
        <div class="both" key={verdict}>
          <Answers
            title={mistakes.pauseAt() ? "Python returns" : "Returned"}
            boards={verdict?.answers ?? []}
            right={right}
          />
          <Answers title="Right" boards={right} right={right} />
        </div>
      )}
    </>
  );
}

function headline(mistakes: Mistakes, step: number): string | undefined {
  const { verdict } = mistakes;
  if (step === verdict?.divergence) return `They part here. ${verdict.difference}`;
  if (!mistakes.isPastException) return verdict?.summary;
  return `Java threw at step ${mistakes.pauseAt()}. The steps after it are Python's.`;
}

export function MistakeCard({ mistakes }: { mistakes: Mistakes }): VNode {
  const { hunt, description, verdict } = mistakes;
  const app = useApp();
  const { player, settings } = app;
  const { step } = player.shown.snapshot;
  return (
    <section class="card">
      <Scroll label="About this mistake">
        <div class="prose" aria-live={player.direction ? "off" : "polite"}>
          <h2 class={classes(step === verdict?.divergence && "wrong")}>
            {headline(mistakes, step)}
          </h2>
          <p>{hunt.hidden ? INVITATION : description.explanation}</p>
        </div>
      </Scroll>
      <div class="choices">
        <Select
          label="Mistake"
          value={settings.mistake}
          options={[...MISTAKES.map(({ id, name }) => [id, name] as const), [FIND, "A hidden bug"]]}
          onChoose={(id) => mistakes.choose(id)}
        />
        <button onClick={() => fixAsOwn(app, description.id)}>Fix it yourself</button>
        {Boolean(verdict?.divergence) && (
          <button class="divergence" onClick={() => mistakes.goToDivergence()}>
            Go to where they part
          </button>
        )}
        {hunt.hidden ? (
          <button onClick={() => mistakes.reveal()}>Show me</button>
        ) : (
          <button onClick={() => mistakes.choose(FIND)}>Find the bug</button>
        )}
      </div>
    </section>
  );
}
