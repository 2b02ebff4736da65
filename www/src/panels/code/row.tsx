// One row of a listing.
import type { VNode } from "preact";
import type { Line } from "../../engine/listings";
import { classes } from "../../ui/controls";
import type { Fit } from "./fit";
import type { Row } from "./rows";

export interface RowState {
  isLit: boolean;
  /** The first of the lit lines. */
  isCurrent: boolean;
  isStressed: boolean;
  /** It stays in view when the rest scrolls. */
  isPinned: boolean;
  /** It takes no breakpoint. */
  isInert: boolean;
  hasBreakpoint: boolean;
  /** It has a breakpoint, and runs in this step. */
  isHit: boolean;
  remark?: string;
}

interface Props {
  row: Row;
  state: RowState;
  fitted: Fit;
  isTabStop: boolean;
  onFocus(): void;
  onChoose(): void;
}

/** The margin is cut from the first token, which holds all of the indentation. */
function Tokens({ line, margin }: { line: Line; margin: number }): VNode {
  return (
    <code>
      {line.tokens.map(({ text, kind }, index) => (
        <span key={index} class={kind}>
          {index === 0 ? text.slice(margin) : text}
        </span>
      ))}
    </code>
  );
}

function Fix({ lines, margin }: { lines: string[]; margin: number }): VNode {
  if (lines.length === 0) return <ins class="unseen">Remove this line.</ins>;
  return <ins>{lines.map((text) => text.slice(margin)).join("\n")}</ins>;
}

export function CodeRow({ row, state, fitted, isTabStop, onFocus, onChoose }: Props): VNode {
  const { line, closers, fix } = row;
  const { margin, columns } = fitted;
  const { remark } = state;
  const looks = classes(
    row.followsGap && "after-gap",
    fix && "faulty",
    fix?.length === 0 && "needless",
    state.isLit && "lit",
    state.isStressed && "stressed",
    state.isPinned && "pinned",
    state.isInert && "inert",
    state.isHit && "hit",
  );
  const spare = columns - (line.text + closers).length + margin;
  return (
    <li class={looks} value={line.number} aria-current={state.isCurrent ? "step" : undefined}>
      <button
        data-number={line.number}
        aria-label={line.text === "" ? "Blank line" : undefined}
        aria-pressed={state.hasBreakpoint}
        tabIndex={isTabStop ? 0 : -1}
        onFocus={onFocus}
        onClick={onChoose}
      >
        <Tokens line={line} margin={margin} />
        {closers && <span class="closers">{closers}</span>}
      </button>
      {fix && <Fix lines={fix} margin={margin} />}
      {remark && <p class={classes("remark", remark.length >= spare && "above")}>{remark}</p>}
    </li>
  );
}
