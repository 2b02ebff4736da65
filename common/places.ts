// A program of several files is run as one text. This says where each line of that text came from.
import type { FileLine, Part as EnginePart } from "../generated/bindings.js";

export interface Part extends EnginePart {
  /** Whether these lines also stand in their own place, further down. */
  isCopy?: boolean;
}

/** There is none for a line that only joins the files. */
export function partAt(parts: Part[], at: number): Part | undefined {
  return parts.find((part) => part.at <= at && at < part.at + part.count);
}

/** The line of the whole text. */
export function lineAt(parts: Part[], { file, line }: FileLine): number | undefined {
  const holds = (part: Part): boolean => part.line <= line && line < part.line + part.count;
  const part = parts.findLast((part) => part.file === file && holds(part));
  return part && part.at + line - part.line;
}

export function textOfFile(parts: Part[], whole: string, file: string): string {
  const lines = whole.split("\n");
  const own = parts.filter((part) => part.file === file && !part.isCopy);
  return own.flatMap(({ at, count }) => lines.slice(at - 1, at - 1 + count)).join("\n");
}
