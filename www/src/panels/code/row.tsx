// One row of a listing.
import type { CSSProperties, VNode } from "preact";
import { indentOf } from "../../engine/outline";
import { classes } from "../../ui/controls";
import { HANG, type Fit } from "./fit";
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

/** Makes a text that is too long wrap, and hang under its own start. */
function wrapping(text: string, { margin, columns }: Fit): CSSProperties | undefined {
  if (text.length - margin <= columns) return undefined;
  const hang = indentOf(text) - margin + HANG;
  return { whiteSpace: "pre-wrap", paddingLeft: `${hang}ch`, textIndent: `-${hang}ch` };
}

/** The margin is cut from the first token, which holds all of the indentation. */
function Code({ row, fitted }: { row: Row; fitted: Fit }): VNode {
  const { line, closers } = row;
  return (
    <code style={wrapping(line.text + closers, fitted)}>
      {line.tokens.map(({ text, kind }, index) => (
        <span key={index} class={kind}>
          {index === 0 ? text.slice(fitted.margin) : text}
        </span>
      ))}
      {closers && <span class="muted">{closers}</span>}
    </code>
  );
}

function Fix({ lines, fitted }: { lines: string[]; fitted: Fit }): VNode {
  if (lines.length === 0) return <ins class="unseen">Remove this line.</ins>;
  return (
    <ins>
      {lines.map((text, index) => (
        <span key={index} style={wrapping(text, fitted)}>
          {text.slice(fitted.margin)}
        </span>
      ))}
    </ins>
  );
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
    remark && "remarked",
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
        <Code row={row} fitted={fitted} />
        {remark && (
          <span class={classes("remark", remark.length + 2 > spare && "above")}>{remark}</span>
        )}
      </button>
      {fix && <Fix lines={fix} fitted={fitted} />}
    </li>
  );
}
