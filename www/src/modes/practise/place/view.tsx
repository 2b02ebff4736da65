// Beside a board of hand-placed queens: how they stand, and what can be asked about them.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { MAX_SHOWN, transferredText } from "../../../panels/intake";
import { Sentence } from "../../../panels/narration";
import { useApp } from "../../../state/context";
import { Scroll } from "../../../ui/controls";
import type { Place } from "./state";

function PastedBoard(): VNode {
  const { intake } = useApp();
  const field = useRef<HTMLTextAreaElement>(null);
  const paste = (event: ClipboardEvent): void => {
    const text = transferredText(event.clipboardData);
    if (!text || !field.current) return;
    event.preventDefault();
    field.current.value = text.slice(0, MAX_SHOWN);
    intake.importText(text);
  };
  return (
    <div class="pasted">
      <label>
        Paste a board
        <textarea
          ref={field}
          rows={2}
          onPaste={paste}
          spellcheck={false}
          placeholder="Rows of Q and . or columns 1 3 0 2 or squares b4 d5"
        />
      </label>
      <button onClick={() => intake.importText(field.current?.value ?? "")}>Load board</button>
    </div>
  );
}

export function PlacePanel({ place }: { place: Place }): VNode {
  const { n } = place.placement;
  return (
    <section class="task placing">
      <Scroll label="Your queens">
        <div class="question">
          <h2>
            Place {n} {n === 1 ? "queen" : "queens"} so that no two attack each other.
          </h2>
          <Sentence />
          <div class="row">
            <button onClick={() => place.ask("check")}>Can it be completed?</button>
            <button onClick={() => place.ask("hint")}>Hint</button>
          </div>
          <PastedBoard />
        </div>
      </Scroll>
      <div class="footer">
        <button class="quiet" onClick={() => place.clear()}>
          Clear
        </button>
        <span class="onward">
          <button class="primary" onClick={() => place.handOver()}>
            Hand it to the search
          </button>
        </span>
      </div>
    </section>
  );
}
