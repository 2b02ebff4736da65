// Sends requests to the Java tracer, for the tests of it. They need a JDK.
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { findJdk } from "../../tracers/java/jdk.ts";
import { JavaRunner } from "../../tracers/java/runner.ts";
import { fullRunTest, trust } from "./native/machine.js";
import { SCRIPT, decode } from "./recorded.js";

const SOURCES = new URL("../../tracers/java/tracer/", import.meta.url);

export const runner = new JavaRunner(SOURCES, { trust });
const trusting = trust ? runner : new JavaRunner(SOURCES, { trust: true });
after(() => [runner, trusting].forEach((each) => each.dispose()));

const noJdk = await findJdk().then(
  () => false,
  ({ message }) => message,
);
export const test = fullRunTest({ unless: noJdk });

export const java = (...lines) => ({ language: "java", source: lines.join("\n") });
export const javaAt = (path) => java(readFileSync(path, "utf8"));

/** A program whose `main` is on line 1, with these lines from line 2. */
export function main(...lines) {
  return java("class A { public static void main(String[] a) throws Exception {", ...lines, "} }");
}

/**
 * Many small programs in one, since each program has a JVM of its own. Each is a list of lines, and
 * becomes a method that `main` calls if its name is the argument. `lineOf` gives its first line.
 */
export function snippets(bodies) {
  const cases = Object.keys(bodies).map((name) => `case "${name}" -> ${name}();`);
  const lines = [
    `class A { static void main(String[] a) throws Exception { switch (a[0]) { ${cases.join(" ")} } }`,
  ];
  const lineOf = {};
  for (const [name, body] of Object.entries(bodies)) {
    lineOf[name] = lines.push(`static void ${name}() throws Exception {`) + 1;
    lines.push(...body, "}");
  }
  const program = java(...lines, "}");
  return {
    program,
    lineOf,
    run: (argument, request, signal) =>
      trace(program, { argument, record: false, ...request }, signal),
  };
}

/** Runs a script and records it, unless told otherwise. */
export async function trace(program, request, signal) {
  return decode(await runner.run(program, { ...SCRIPT, ...request }, signal));
}

export const failureOf = async (program, request) => (await trace(program, request)).failure;

export async function traceTrusted(program, request) {
  return decode(await trusting.run(program, { ...SCRIPT, ...request }));
}
