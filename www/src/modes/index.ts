// The list of modes.
import type { ModeFactory } from "../state/mode";
import type { Settings } from "../state/settings";
import { compareMode } from "./compare";
import { lessonMode } from "./lesson";
import { mistakesMode } from "./mistakes";
import { placeMode } from "./place";
import { predictMode } from "./predict";

const FACTORIES: Record<string, ModeFactory> = {
  lesson: lessonMode,
  practise: predictMode,
  mistakes: mistakesMode,
  compare: compareMode,
};

export function modeFor({ mode, task }: Settings): ModeFactory {
  if (mode === "practise" && task === "place") return placeMode;
  return FACTORIES[mode] ?? (() => ({}));
}
