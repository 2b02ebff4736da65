// `queenstep check`: the page's verdicts, in a terminal.
import { examine } from "./examine";
import { asJson } from "./json";
import { HELP, readCheckOptions, type CheckOptions } from "./options";
import { Dispatcher } from "./dispatch";
import { harmless } from "./terminal";
import { asText, totalOf } from "./text";

const STATUS = { allRight: 0, notAllRight: 1, wrongCall: 2 };

/** Prints each outcome as soon as it is known. Returns the verdicts. */
async function checkFiles(options: CheckOptions): Promise<string[]> {
  const runner = new Dispatcher();
  const hasTotal = options.files.length > 1 && !options.json;
  const verdicts = [];
  for (const file of options.files) {
    const outcome = await examine(file, options, runner);
    console.log(options.json ? asJson(outcome) : asText(outcome) + (hasTotal ? "\n" : ""));
    verdicts.push(outcome.report.verdict);
  }
  runner.dispose();
  if (hasTotal) console.log(totalOf(verdicts));
  return verdicts;
}

/** Resolves to the exit status. */
export async function check(args: string[]): Promise<number> {
  let options: CheckOptions;
  try {
    options = readCheckOptions(args);
  } catch (error) {
    console.error(`queenstep check: ${harmless((error as Error).message)}`);
    return STATUS.wrongCall;
  }
  if (options.help) {
    console.log(HELP);
    return STATUS.allRight;
  }
  // A reader such as `head` may leave before the end.
  process.stdout.on("error", () => process.exit(STATUS.notAllRight));
  const verdicts = await checkFiles(options);
  return verdicts.every((verdict) => verdict === "right") ? STATUS.allRight : STATUS.notAllRight;
}
