// How a run ends badly, and the words for it.
import { WrongCall } from "../call/resolve";
import { isMemoryRefused, MEMORY_REFUSED, stopMessage, type Limits, type Stop } from "../limits";
import type { Cause, Failure } from "../protocol";
import { inspect } from "./host/inspect";

/** A failure that the tracer has found, as opposed to one that the program has thrown. */
export class Refusal extends Error {
  constructor(
    override readonly cause: Cause,
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

export function unsupported(what: string, line?: number): Refusal {
  return new Refusal("unsupported", `It needs ${what}, which is not available here.`, line);
}

// Each engine has its own words for these.
const STACK_IS_FULL = /call stack size|too much recursion/i;
const TEXT_IS_TOO_LONG = /invalid string length|allocation size overflow/i;

/** Names that a right program may expect from where it usually runs, and whose they are. */
const FOREIGN_NAMES: [string, RegExp][] = [
  ["a web page's", /^(document|window|navigator|location|confirm|\w+Storage|Image|Audio)$/],
  ["a web page's", /^(jQuery|\$|React|ReactDOM|Vue|d3|HTML\w*Element|Worker)$/],
  ["the network's", /^(XMLHttpRequest|WebSocket|EventSource|Request|Response|Headers)$/],
  ["a test runner's", /^(describe|it|test|suite|expect|jest|vi|chai|(before|after)(Each|All))$/],
  ["LeetCode's", /^(ListNode|TreeNode|Stack|(Doubly)?LinkedList|EnhancedSet)$/],
  ["Node's", /^(URL\w*|Text(En|De)coder|Abort\w+|Event|EventTarget|Blob|crypto|atob|btoa)$/],
  ["a newer JavaScript's", /^(Iterator|Temporal|Float16Array|(Async)?DisposableStack)$/],
  ["another runtime's", /^(Deno|Bun|WScript|Java|Logger)$/],
  ["the engine's", /^(WebAssembly|Atomics|FinalizationRegistry)$/],
];

function foreignName({ message }: ReferenceError): Refusal | undefined {
  const name = message.replace(/ is not defined$|^Can't find variable: /, "");
  const [whose] = FOREIGN_NAMES.find(([, names]) => names.test(name)) ?? [];
  return whose ? unsupported(`${whose} \`${name}\``) : undefined;
}

export function failureOf(thrown: unknown, line: number | undefined, limits: Limits): Failure {
  const stopped = (cause: Stop): Failure => ({ cause, line, message: stopMessage(cause, limits) });
  if (thrown instanceof WrongCall) return { cause: "unsupported", line, message: thrown.message };
  if (thrown instanceof Refusal) {
    return { cause: thrown.cause, line: thrown.line ?? line, message: thrown.message };
  }
  const words = thrown instanceof Error ? inspect(thrown) : `Uncaught ${inspect(thrown)}`;
  const message = words.slice(0, limits.messageCharacters);
  // This comes first because Firefox throws "out of memory" as a string, and not as an Error.
  if (isMemoryRefused(message)) return { cause: "unsupported", line, message: MEMORY_REFUSED };
  if (!(thrown instanceof Error)) return { cause: "exception", line, message };
  if (STACK_IS_FULL.test(message)) return stopped("depth");
  if (TEXT_IS_TOO_LONG.test(message)) return stopped("memory");
  if (thrown.name === "NotSupportedError")
    return failureOf(unsupported(thrown.message), line, limits);
  const foreign = thrown instanceof ReferenceError && foreignName(thrown);
  if (foreign) return failureOf(foreign, line, limits);
  return { cause: "exception", line, message };
}
