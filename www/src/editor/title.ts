// A few words to tell one draft from another.
import { LANGUAGE_NAMES, type Program } from "../../../tracers/protocol";
import { nativeOf } from "./native";

const FIRST_FUNCTION = /\b(?:def|function)\s+(?!__)(\w+)|(\w+)\s*=\s*(?:function\b|\(.*=>)/;

export function titleOf({ language, source }: Program): string {
  const [, declared, assigned] = FIRST_FUNCTION.exec(source.slice(0, 2000)) ?? [];
  const lines = source.trimEnd().split("\n").length;
  const native = nativeOf(source);
  const name = (native?.file ?? declared ?? assigned ?? "A script").slice(0, 24);
  return `${name}: ${LANGUAGE_NAMES[native?.language ?? language]}, ${lines} ${lines === 1 ? "line" : "lines"}`;
}
