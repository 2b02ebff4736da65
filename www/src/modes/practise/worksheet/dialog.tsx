// The choice between a round's worksheet and its key, on paper or as a file.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { download } from "../../../share/download";
import type { App } from "../../../state/app";
import { useApp } from "../../../state/context";
import { Dialog } from "../../../ui/dialog";
import type { Predict } from "../predict/state";
import { roundTitle } from "../title";
import { printInPlace, sheetFile } from "./paper";
import { Sheet, picturesOf, type Part } from "./sheet";

const PARTS = [
  ["worksheet", "Worksheet", "The questions, with room to answer"],
  ["key", "Key", "The answers, each with its reason"],
] as const;

function sheetOf(app: App, { round, cards }: Predict, part: Part): VNode {
  const pictures = round ? picturesOf(round, cards, part) : [];
  return <Sheet part={part} title={roundTitle(app)} cards={cards} pictures={pictures} />;
}

export function PrintButton({ predict }: { predict: Predict }): VNode {
  return (
    <button class="quiet" onClick={() => predict.offerPrinting(true)}>
      Print
    </button>
  );
}

export function PrintDialog({ predict }: { predict: Predict }): VNode {
  const app = useApp();
  // Phones print some time after they are asked, so the sheet stays until the dialog closes.
  const withdraw = useRef(() => {});
  useLayoutEffect(() => () => withdraw.current(), []);
  const print = (part: Part, { ownerDocument }: Element): void => {
    withdraw.current();
    withdraw.current = printInPlace(ownerDocument, sheetOf(app, predict, part));
  };
  const save = (part: Part): void => {
    const name = `${app.setup.problem.id}-${app.settings.seed}-${part}.html`;
    download(app, name, sheetFile(sheetOf(app, predict, part)));
  };
  return (
    <Dialog title="Print this round" class="printing" onClose={() => predict.offerPrinting(false)}>
      {PARTS.map(([part, name, summary]) => (
        <div class="row">
          <p>
            <b>{name}</b>
            <span class="muted">{summary}</span>
          </p>
          <button
            class="primary"
            data-first
            aria-label={`Print the ${part}`}
            onClick={({ currentTarget }) => print(part, currentTarget)}
          >
            Print
          </button>
          <button aria-label={`Save the ${part}`} onClick={() => save(part)}>
            Save
          </button>
        </div>
      ))}
      <p class="muted">If this page may not print, save the file and print that.</p>
    </Dialog>
  );
}
