// Turns what a compiler says into a failure. What another compiler would take is no fault.
import type { Ended } from "../native/child";
import type { Failure } from "../protocol";
import { COMPILING_SECONDS } from "./toolchain";

const ERROR = /^(.*?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)$/m;
/** An error inside the library is traced back to the program, before it or after it. */
const IN_PROGRAM = /^<stdin>:(\d+):/m;
const NO_HEADER = /^(?:(.*): No such file or directory|'(.*)' file not found)/;
const UNDEFINED = /undefined (?:reference to|symbol:) [`']?([^'\n]*)|^ +"(.*)", referenced from/m;

/** Signs of a program that is meant for Microsoft's or Borland's compiler, or a newer one. */
const FOREIGN = [
  /\b(void\s+main|_tmain|getche|_kbhit|gotoxy|gets|itoa|\w+(f|cpy|cat)_s)\s*\(|\b__int64\b/,
  /\b(conio|iostream|stdafx|windows)\.h\b/,
  /\(\s*this\s+auto\b|^\s*import\s+std\b|\bstd::(format|print|println|generator)\b/m,
  /\branges::(to|contains|fold_left|iota)\b|\bviews::(enumerate|zip|repeat|pairwise)\b/,
];

/** What clang++ refuses, and g++ takes. */
const ONLY_IN_GCC = /variable-sized object may not be initialized|variable length array/;

const unsupported = (message: string): Failure => ({
  cause: "unsupported",
  line: undefined,
  message,
});

export function compilerFailure({ stderr, passed }: Ended, source: string): Failure {
  if (passed === "time")
    return unsupported(`It took over ${COMPILING_SECONDS} seconds to compile.`);
  const said = stderr.toString();
  const [, file, at, message] = ERROR.exec(said) ?? [];
  if (message === undefined) {
    const name = UNDEFINED.exec(said)?.slice(1).join("");
    if (name) return unsupported(`It uses \`${name}\`, which this file does not define.`);
    return unsupported(`The compiler failed: ${said.trim().split("\n").at(-1)}`);
  }
  const header = NO_HEADER.exec(message)?.slice(1).join("");
  if (header) return unsupported(`It includes \`${header}\`, which is not a standard header here.`);
  const line = Number(file === "<stdin>" ? at : IN_PROGRAM.exec(said)?.[1]) || undefined;
  if (ONLY_IN_GCC.test(message) || FOREIGN.some((sign) => sign.test(source))) {
    const place = line ? ` of line ${line}` : "";
    return unsupported(
      `It seems to be meant for another compiler. This one says${place}: ${message}.`,
    );
  }
  return { cause: "syntax", line, message };
}
