// The lessons' data, and the numbers that their text asks the engine for.
import backtracking from "../../../lessons/backtracking.json";
import interview from "../../../lessons/interview.json";
import { reachNow } from "../../engine/seeks";
import { Source, Meter, readLink, using, type Square, type Target } from "../../engine/wasm";
import { grouped } from "../../engine/words";
import { factorial, power } from "../sizes";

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

export interface Course {
  id: string;
  title: string;
  stops: Stop[];
}

export const LESSONS = [backtracking, interview] as Course[];

/** A source on the stop's step, or at `target`. */
export function sourceAt(stop: Stop, target = stop.at ?? { step: 0 }): Source {
  return using(Source.search(readLink(stop.link)), (start) => reachNow(start, target));
}

function costAt(source: Source): number | undefined {
  const meter = Meter.of(source);
  if (!meter) return undefined;
  while (!meter.work(source.step(), 1_000_000));
  return using(meter, () => meter.read(source));
}

export function paragraphs(stop: Stop): string[] {
  const shown = using(sourceAt(stop), (source) => source.snapshot());
  const facts = using(sourceAt(stop, stop.whole ? "end" : undefined), (source) => {
    const [{ step, counts }, n] = [source.snapshot(), shown.queens?.length ?? 0];
    const tried = counts.places + counts.conflicts;
    return {
      n,
      step,
      ...counts,
      tried,
      cost: costAt(source),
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
