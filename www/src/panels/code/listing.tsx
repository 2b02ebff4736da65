// The listing in its box: folded, sized to fit, and with the running line in view.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Line } from "../../engine/listings";
import { counted } from "../../engine/words";
import type { App } from "../../state/app";
import { useApp } from "../../state/context";
import { useBox } from "../../ui/hooks";
import { Icon } from "../../ui/icons";
import { reveal } from "../../ui/reveal";
import { fit, type Fit } from "./fit";
import { Lines } from "./lines";
import { folded, rowsOf } from "./rows";

/** The marks and roles of the lines that the mode keeps unfolded. */
function keptOpen({ mode }: App): string[] {
  const stressed = mode.stressedLines?.() ?? [];
  // A hunt opens the same parts of every program, so the folds say nothing about its bug.
  const ofMistake = mode.code ? [mode.code.showsBug() ? "bug" : "setup"] : [];
  return [...stressed, ...ofMistake];
}

function sizesOf({ fontSize, lineHeight, letterSpacing }: Fit): Record<string, string> {
  return {
    fontSize: `${fontSize}px`,
    letterSpacing: `${letterSpacing}px`,
    "--row": `${lineHeight}px`,
  };
}

/** Scrolls only a box that is too small, and no further than it must. */
function keepInView(box: HTMLElement): void {
  const pinned = box.querySelector<HTMLElement>(".pinned");
  const parts = [".stressed", ".lit"].map((name) => [...box.querySelectorAll<HTMLElement>(name)]);
  const atStart = box.querySelector("[data-kind]") === null;
  // Before anything has run, the function matters more than the call that starts it.
  if (atStart && parts[0]?.length) parts.pop();
  for (const lines of parts) reveal(box, lines, pinned?.offsetHeight);
}

interface FoldProps {
  count: number;
  isOpen: boolean;
  onToggle(): void;
}

function Fold({ count, isOpen, onToggle }: FoldProps): VNode {
  return (
    <button class="fold" aria-expanded={isOpen} onClick={onToggle}>
      <Icon name={isOpen ? "down" : "forward"} />
      <span>{isOpen ? "Fold the set-up" : `Set-up, ${counted(count, "line")}`}</span>
    </button>
  );
}

export function Listing({ lines }: { lines: Line[] }): VNode {
  const app = useApp();
  const { shown, calm } = app.player;
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const box = useBox(frame);
  const [isOpen, setOpen] = useState(false);
  const kept = keptOpen(app);
  const showsBug = kept.includes("bug");

  const core = useMemo(() => rowsOf(folded(lines, kept), showsBug), [lines, kept.join()]);
  const fitted = useMemo(
    () => fit(box, core, isOpen ? rowsOf(lines, showsBug) : core),
    [box, core, isOpen],
  );
  useLayoutEffect(() => {
    // In fast play the text would be thrown up and down.
    if (scroller.current && !calm) keepInView(scroller.current);
  }, [shown, calm, box, core]);

  return (
    <div class="fill" ref={frame}>
      <div class="sheet" ref={scroller} style={sizesOf(fitted)}>
        <Fold
          count={lines.length - core.length}
          isOpen={isOpen}
          onToggle={() => setOpen(!isOpen)}
        />
        <Lines fitted={fitted} />
      </div>
    </div>
  );
}
