// Figures as Markdown.
import { cpus, loadavg, type } from "node:os";
import { format } from "prettier";

export interface Row {
  measure: string;
  figure: string;
  /** Left out for a figure that is only reported. */
  target?: { text: string; met: boolean };
}

export const grouped = (number: number): string => Math.round(number).toLocaleString("en");

export const ms = (time: number): string => `${time < 10 ? time.toPrecision(2) : grouped(time)} ms`;

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

export function speedUp(measure: string, time: number, baseline: number, wanted?: number): Row {
  const times = baseline / time;
  const figure = `${times.toFixed(1)} times faster: ${ms(time)} against ${ms(baseline)}`;
  if (wanted === undefined) return { measure, figure };
  return { measure, figure, target: { text: `${wanted} times faster`, met: times >= wanted } };
}

export function table(rows: Row[]): Promise<string> {
  const lines = rows.map(({ measure, figure, target }) => {
    const verdict = target ? [target.text, target.met ? "met" : "**missed**"] : ["", ""];
    return [measure, figure, ...verdict];
  });
  const cells = [["Measure", "Figure", "Target", "Result"], ["-", "-", "-", "-"], ...lines];
  return format(cells.map((line) => `| ${line.join(" | ")} |`).join("\n"), { parser: "markdown" });
}

export function machine(): string {
  const hardware = `${cpus().length} cores (${cpus()[0]?.model.trim()})`;
  const load = `The load average was ${loadavg()[0]?.toFixed(1)}.`;
  return `Measured on ${hardware}, under ${type()} and Node ${process.versions.node}. ${load}`;
}
