// The verdict on the user's program, with the answers that are missing or should not be there.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Report } from "../../engine/wasm";
import { grouped, titled } from "../../engine/words";
import { Scroll, Select, classes } from "../../ui/controls";
import { Pager, SmallBoard, Tile, pageOf } from "../../ui/gallery";
import type { Own } from "./state";

const PAGE = 3;
const GROUPS = ["missing", "extra", "repeated"] as const;

function Answers({ name, group }: { name: string; group: Report["missing"] }): VNode {
  const [held, setHeld] = useState(0);
  const { total, boards, texts } = group;
  const listed = boards.length || texts.length;
  const page = pageOf(held, PAGE, listed);
  const tile = (index: number): VNode => {
    const [board, text] = [boards[index], texts[index]];
    return (
      <Tile key={index} label={`${name}: ${board?.join(" ") ?? text}`}>
        {board ? <SmallBoard rows={board} /> : <code>{text}</code>}
      </Tile>
    );
  };
  return (
    <div class="answers">
      <h3>
        {name}: {grouped(total)}
      </h3>
      <ul class="gallery">{page.map(tile)}</ul>
      <Pager noun={`answers, ${name}`} page={page} total={listed} onTurn={setHeld} />
    </div>
  );
}

/** The engine puts the program's own names between backticks. */
function Prose({ text }: { text: string }): VNode {
  const parts = text.split(/`([^`\n]+)`/);
  return <>{parts.map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}

function Choices({ own, report }: { own: Own; report: Report }): VNode {
  const { fault, reading, readings } = report;
  const line = fault?.line && !own.examiner.isStale && `line ${fault.line}`;
  const place = typeof fault?.step === "number" ? `step ${grouped(fault.step)}` : line;
  return (
    <div class="row">
      {place && <button onClick={() => own.goToFault()}>Go to {place}</button>}
      {readings.length > 0 && (
        <label class="reading">
          Board read from
          <Select
            label="Board read from"
            value={reading ?? ""}
            options={readings.map(({ id, label }) => [id, label])}
            onChoose={(id) => own.examiner.chooseReading(id)}
          />
        </label>
      )}
    </div>
  );
}

export function VerdictCard({ own, report }: { own: Own; report: Report }): VNode {
  const { verdict, summary, fault } = report;
  const { isStale, run } = own.examiner;
  const groups = GROUPS.filter((name) => report[name].total > 0);
  return (
    <section class={classes("card verdict-card", isStale && "stale")} aria-label="Verdict">
      <Scroll label="About this run">
        <div class="prose" aria-live="polite">
          <p class="since">{isStale && "You have edited the code since this run."}</p>
          <h2 class={classes(!isStale && verdict)}>
            <Prose text={summary} />
          </h2>
          <p>{fault && <Prose text={fault.message} />}</p>
        </div>
      </Scroll>
      <div class="evidence" key={run}>
        {groups.map((name) => (
          <Answers key={name} name={titled(name)} group={report[name]} />
        ))}
        <Choices own={own} report={report} />
      </div>
    </section>
  );
}
