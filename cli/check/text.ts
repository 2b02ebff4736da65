// Outcomes for people.
import type { Answers } from "../../www/src/engine/wasm";
import type { Outcome } from "./examine";
import { harmless } from "./terminal";

const INDENT = "  ";
const WIDTH = 76;
const GAP = "    ";
const MOST_TEXTS = 5;

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function clipped(text: string): string {
  return text.length > WIDTH ? `${text.slice(0, WIDTH - 3)}...` : text;
}

function indented(line: string): string {
  return line && INDENT + line;
}

function quotation(source: string, line: number | null | undefined): string[] {
  const text = line && source.split("\n")[line - 1]?.trim();
  return text ? [indented(clipped(`${line} | ${text.replaceAll("\t", " ")}`))] : [];
}

/** As many boards as fit side by side, and how many that is. */
function abreast(boards: string[][]): { rows: string[]; shown: number } {
  const spaced = boards.map((rows) => rows.map((row) => [...row].join(" ")));
  const width = Math.max(...spaced.flat().map((row) => row.length));
  const fitting = spaced.slice(0, Math.max(1, Math.floor(WIDTH / (width + GAP.length))));
  const length = Math.max(...fitting.map((rows) => rows.length));
  const rowAt = (index: number): string =>
    fitting
      .map((rows) => (rows[index] ?? "").padEnd(width))
      .join(GAP)
      .trimEnd();
  return { rows: Array.from({ length }, (_, index) => rowAt(index)), shown: fitting.length };
}

function listing(heading: string, answers: Answers | undefined): string[] {
  if (!answers?.total) return [];
  const boards = abreast(answers.boards);
  const texts = answers.texts.slice(0, MOST_TEXTS);
  const shown = boards.shown + texts.length;
  const count = shown < answers.total ? `${shown} of ${answers.total}` : answers.total;
  return [`${heading} (${count}):`, ...[...boards.rows, ...texts].map(clipped).map(indented)];
}

function tally({ counts, n }: Outcome["report"]): string {
  if (!counts) return `At n = ${n} the run is too long to count.`;
  const kinds = ["place", "conflict", "backtrack", "solution"] as const;
  return `At n = ${n}: ${kinds.map((kind) => counted(counts[`${kind}s`], kind)).join(", ")}.`;
}

export function asText({ file, source, report }: Outcome): string {
  const { summary, fault, onBoard } = report;
  const details = [
    fault ? [...fault.message.split("\n"), ...quotation(source, fault.line)] : [],
    listing("Missing", report.missing),
    listing("Extra", report.extra),
    listing("Repeated", report.repeated),
    onBoard && !fault ? [tally(report)] : [],
  ].filter((paragraph) => paragraph.length > 0);
  const lines = details.flatMap((paragraph, index) => (index ? ["", ...paragraph] : paragraph));
  return [`${file}: ${summary}`, ...lines.map(indented)].map(harmless).join("\n");
}

/** Such as `3 files: 2 right, 1 wrong.` */
export function totalOf(verdicts: string[]): string {
  const parts = Object.entries({ right: "right", wrong: "wrong", unjudged: "not judged" }).flatMap(
    ([verdict, words]) => {
      const { length } = verdicts.filter((each) => each === verdict);
      return length ? `${length} ${words}` : [];
    },
  );
  return `${counted(verdicts.length, "file")}: ${parts.join(", ")}.`;
}
