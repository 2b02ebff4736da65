// The lessons' data, and the numbers that their text asks the engine for.
import backtracking from "../../lessons/backtracking.json";
import interview from "../../lessons/interview.json";
import { travelNow } from "../engine/travel";
import { Engine, Meter, readLink, using, type Square, type Target } from "../engine/wasm";
import { factorial, grouped, power } from "../ui/format";

export interface Stop {
  /** Part of a link, so it never changes. */
  id: string;
  title: string;
  /** Paragraphs. `{places}` and the like come from the engine; backticks mark code. */
  text: string[];
  /** The setup and the view, as a link. */
  link: string;
  /** The step to show. Without it, step 0. */
  at?: Target;
  /** Whether the text's counts are those of the whole search, not of the step shown. */
  whole?: boolean;
  pointAt?: Square;
  /** Whether to light the cells that the step read. */
  lightsReads?: boolean;
  mistake?: string;
  /** What the text takes to be true at this stop. The tests check it. */
  claims: object;
}

export interface Lesson {
  id: string;
  title: string;
  stops: Stop[];
}

export const LESSONS = [backtracking, interview] as Lesson[];

/** An engine on the stop's step, or at `target`. */
export function engineAt(stop: Stop, target = stop.at ?? { step: 0 }): Engine {
  return using(Engine.fromPairs(readLink(stop.link)), (start) => travelNow(start, target));
}

function costAt(engine: Engine): number | undefined {
  const meter = Meter.of(engine);
  if (!meter) return undefined;
  while (!meter.work(engine.step(), 1_000_000));
  return using(meter, () => meter.read(engine));
}

export function paragraphs(stop: Stop): string[] {
  const shown = using(engineAt(stop), (engine) => engine.snapshot());
  const facts = using(engineAt(stop, stop.whole ? "end" : undefined), (engine) => {
    const [{ step, counts }, n] = [engine.snapshot(), shown.queens?.length ?? 0];
    const tried = counts.places + counts.conflicts;
    return {
      n,
      step,
      ...counts,
      tried,
      cost: costAt(engine),
      power: power(n),
      factorial: factorial(n),
      row: shown.last?.row,
    };
  });
  const fill = (placeholder: string, name: string): string => {
    if (name === "square") return `(${shown.last?.row},${shown.last?.col})`;
    const value = facts[name as keyof typeof facts];
    return value === undefined ? placeholder : grouped(value);
  };
  return stop.text.map((paragraph) => paragraph.replace(/\{(\w+)\}/g, fill));
}
