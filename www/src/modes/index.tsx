// The list of modes: each one's state, and what it adds to the screen.
import type { VNode } from "preact";
import type { Mode, ModeFactory } from "../state/mode";
import type { Settings } from "../state/settings";
import { Legacy } from "../ui/legacy";
import { Compare } from "./compare/state";
import { Comparison } from "./compare/view";
import { Lesson } from "./lesson/state";
import { LessonCard } from "./lesson/view";
import { Mistakes } from "./mistakes/state";
import { MistakeCard, SideBySide } from "./mistakes/view";
import { placeMode } from "./practise/place";
import { predictMode } from "./practise/predict";

export function modeFor({ mode, task }: Settings): ModeFactory {
  switch (mode) {
    case "watch":
      return () => ({});
    case "lesson":
      return (app) => new Lesson(app);
    case "practise":
      return task === "place" ? placeMode : predictMode;
    case "mistakes":
      return (app) => new Mistakes(app);
    case "compare":
      return (app) => new Compare(app);
  }
}

interface Parts {
  /** On the stage, with the board. */
  beside?: VNode;
  /** Under the sentence. */
  card?: VNode;
  /** In place of the panels. */
  side?: VNode;
  /** In place of the board and its sentence. */
  whole?: VNode;
}

export function partsOf(mode: Mode): Parts {
  if (mode instanceof Lesson) return { card: <LessonCard lesson={mode} /> };
  if (mode instanceof Compare) return { whole: <Comparison compare={mode} /> };
  if (mode instanceof Mistakes) {
    return { beside: <SideBySide mistakes={mode} />, card: <MistakeCard mistakes={mode} /> };
  }
  const { top } = mode;
  return { side: top && <Legacy make={() => ({ element: top, render() {} })} /> };
}
