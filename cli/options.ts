// The command line's flags.
import { parseArgs } from "node:util";

export const DEFAULT_PORT = 8892;

export const HELP = `Usage: queenstep [options]

Serves Queenstep to this computer only, and opens it in a browser.

Options:
  -p, --port <number>  The port, or 0 for any free one. Default: ${DEFAULT_PORT} if it is free.
      --no-open        Print the address, but open no browser.
  -h, --help           Show this help.`;

export interface Options {
  port: number | undefined;
  open: boolean;
  help: boolean;
}

const FLAGS = {
  port: { type: "string", short: "p" },
  "no-open": { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`--port: expected a whole number from 0 to 65535, but got "${text}".`);
}

export function readOptions(args: string[]): Options {
  // Not strict, since Node's own refusals give advice that does not apply here.
  const { values, tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === "option-terminator") continue;
    const known = token.kind === "option" && Object.hasOwn(FLAGS, token.name);
    if (known && (token.name === "port" || token.value === undefined)) continue;
    throw new Error(`there is no option "${args[token.index]}". --help lists them.`);
  }
  const { port } = values;
  return {
    port: port === undefined ? undefined : readPort(typeof port === "string" ? port : ""),
    open: !values["no-open"],
    help: Boolean(values.help),
  };
}
