// The verdict on the user's program, with the answers that are missing or should not be there.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fix, Report } from "../../../../common/wasm";
import { grouped, titled } from "../../../../common/words";
import { Scroll, classes } from "../../ui/controls";
import { Pager, SmallBoard, Tile, pageOf } from "../../ui/gallery";
import { Prose } from "../../ui/prose";
import type { Finding } from "../../../../common/replay";
import { Change } from "./change";

const PAGE = 3;
const GROUPS = ["missing", "extra", "repeated"] as const;

function Answers({ name, group }: { name: string; group: Report["missing"] }): VNode {
  const [item, setItem] = useState(0);
  const { total, boards, texts } = group;
  const listed = boards.length || texts.length;
  const page = pageOf(item, PAGE, listed);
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
      <Pager noun={`answers, ${name}`} page={page} total={listed} onTurn={setItem} />
    </div>
  );
}

/** Whether the group is one answer, which the fault's message quotes already. */
function isQuoted({ total, texts }: Report["missing"], { fault }: Finding): boolean {
  return total === 1 && !!fault?.message.includes(`\`${texts[0]}\``);
}

interface Props {
  finding: Finding;
  /** The program that was judged. */
  source: string;
  /** Whether the code has been edited since. */
  isStale?: boolean;
  onGoToFault?: (() => void) | undefined;
  onApply?: (fix: Fix) => void;
  /** A line under the verdict, and more controls beside the way to the fault. */
  status?: ComponentChildren;
  children?: ComponentChildren;
}

export function VerdictCard(props: Props): VNode {
  const { finding, source, isStale, onGoToFault, onApply } = props;
  const { verdict, summary, fault, advice, remark } = finding;
  const fix = isStale ? undefined : fault?.fix;
  // It is hidden again for the next program.
  const [revealedFor, setRevealedFor] = useState<string>();
  const shownFix = revealedFor === source ? fix : undefined;
  const isFixShown = shownFix !== undefined;
  const line = fault?.line && !isStale && `line ${fault.line}`;
  // At step 0 nothing has happened yet, so there is nothing to see.
  const place = fault?.step ? `step ${grouped(fault.step)}` : line;
  const isApplying = shownFix && onApply;
  const card = useRef<HTMLElement>(null);
  // The change comes last, which in a small card is out of sight.
  useLayoutEffect(() => {
    card.current?.scrollTo(0, isFixShown ? card.current.scrollHeight : 0);
  }, [isFixShown]);
  return (
    <section
      ref={card}
      class={classes("card verdict-card", isStale && "stale")}
      aria-label="Verdict"
    >
      <Scroll label="About this run">
        <div class="prose" aria-live="polite">
          <p class="since">{isStale && "You have edited the code since this run."}</p>
          <h2 class={classes(!isStale && verdict)}>
            <Prose text={summary} />
          </h2>
          {[fault?.message, advice, remark].map((text) => (
            <p>{text && <Prose text={text} />}</p>
          ))}
          {shownFix && <Change source={source} fix={shownFix} />}
        </div>
      </Scroll>
      <div class="evidence">
        {GROUPS.map((name) => {
          const group = finding[name];
          const isShown = group?.total && !isFixShown && !isQuoted(group, finding);
          return isShown ? <Answers key={name} name={titled(name)} group={group} /> : null;
        })}
        <div class="row">
          {props.status}
          {place && onGoToFault ? (
            <button class={classes(!isStale && !isApplying && "primary")} onClick={onGoToFault}>
              Go to {place}
            </button>
          ) : null}
          {fix && (
            <button
              aria-expanded={isFixShown}
              onClick={() => setRevealedFor(isFixShown ? undefined : source)}
            >
              {isFixShown ? "Hide the change" : "Show the change"}
            </button>
          )}
          {isApplying && (
            <button class="primary" onClick={() => onApply(shownFix)}>
              Apply it
            </button>
          )}
          {props.children}
        </div>
      </div>
    </section>
  );
}
