// Has the tracer answer one request.
import { blameCall, refuseCall, type Target } from "../call/resolve";
import { failed, limitsOf, MEMORY_REFUSED, stopMessage, type Stop } from "../limits";
import type { Failure, Program, Recorded, RunRequest } from "../protocol";
import { asPython } from "./call";
import { MemoryRefused, type Interpreter } from "./interpreter";

/** `ifPython2` is the failure to give if Python 2's rules make a difference. */
type Answer = Recorded & { ifPython2?: Failure; targets?: Target[] };

function run(python: Interpreter, source: string, request: RunRequest, asPython2: boolean): Answer {
  const limits = limitsOf("python", request);
  python.run(JSON.stringify({ source, request, limits, asPython2 }), limits.seconds, request.files);
  const json = new TextDecoder().decode(python.disk.take("traced.json"));
  const answer: Answer = JSON.parse(json, (_, value) => value ?? undefined);
  const { failure } = answer;
  if (failure) {
    failure.message ||= stopMessage(failure.cause as Stop, limits);
    failure.message = failure.message.slice(0, limits.messageCharacters);
  }
  const numbers = (file: string): Int32Array => new Int32Array(python.disk.take(file).buffer);
  return { ...answer, events: numbers("events"), values: numbers("values") };
}

/** Whether a run under Python 2's rules gets past the usual run's failure, or returns something else. */
function isBetterAsPython2(usual: Recorded, old: Recorded): boolean {
  if (usual.failure) {
    const returnsMore = (old.returns?.length ?? 0) > (usual.returns?.length ?? 0);
    return returnsMore || !old.failure || old.failure.cause === "unsupported";
  }
  const results = ({ returns, values, texts }: Recorded): string =>
    JSON.stringify([returns?.map((each) => [each.result, each.arguments]), values.join(), texts]);
  return !old.failure && results(old) !== results(usual);
}

function answer(python: Interpreter, source: string, request: RunRequest): Answer {
  const { ifPython2, ...usual } = run(python, source, request, false);
  if (!ifPython2) return usual;
  const old = run(python, source, { ...request, record: false }, true);
  // What it returned before is no evidence either, so none of that is kept.
  return isBetterAsPython2(usual, old)
    ? failed("unsupported", ifPython2.message, ifPython2.line)
    : usual;
}

function answerCall(
  python: Interpreter,
  source: string,
  request: RunRequest,
  typed: string,
): Recorded {
  const survey = answer(python, source, { ...request, entry: { kind: "survey" } });
  if (survey.failure) return survey;
  const text = asPython(typed, survey.targets ?? []);
  const recorded = answer(python, source, { ...request, entry: { kind: "call", text } });
  const { cause, line, message = "" } = recorded.failure ?? {};
  // An error on none of the program's lines is the call's own.
  const isWrong = (cause === "exception" || cause === "syntax") && line === undefined;
  return isWrong ? failed("unsupported", blameCall(message)) : recorded;
}

export function trace(python: Interpreter, { source }: Program, request: RunRequest): Recorded {
  const { entry } = request;
  try {
    return entry.kind === "call"
      ? answerCall(python, source, request, entry.text)
      : answer(python, source, request);
  } catch (error) {
    return error instanceof MemoryRefused
      ? failed("unsupported", MEMORY_REFUSED)
      : refuseCall(error);
  }
}
