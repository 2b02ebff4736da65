// A few words to tell one draft from another.
import type { Program } from "../../../tracers/protocol";
import { NAMES } from "./languages";

const FIRST_FUNCTION = /\b(?:def|function)\s+(?!__)(\w+)|(\w+)\s*=\s*(?:function\b|\(.*=>)/;

export function titleOf({ language, source }: Program): string {
  const [, declared, assigned] = FIRST_FUNCTION.exec(source.slice(0, 2000)) ?? [];
  const lines = source.trimEnd().split("\n").length;
  const name = (declared ?? assigned ?? "A script").slice(0, 24);
  return `${name}: ${NAMES[language]}, ${lines} ${lines === 1 ? "line" : "lines"}`;
}
