// Sends requests to the C++ tracer, for the tests of it. They need g++.
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { CppRunner } from "../../tracers/cpp/loader.ts";
import { fullRunTest, has, trust } from "./native/machine.js";
import { SCRIPT, decode } from "./recorded.js";

const DIST = new URL("../../dist/", import.meta.url);

export const runner = new CppRunner(DIST, { trust });
const trusting = trust ? runner : new CppRunner(DIST, { trust: true });
after(() => [runner, trusting].forEach((each) => each.dispose()));

const noCompiler = (process.platform === "win32" || !has("g++")) && "g++ is missing";
export const test = fullRunTest({ unless: noCompiler });

export const cpp = (...lines) => ({ language: "cpp", source: lines.join("\n") });
export const cppAt = (path) => cpp(readFileSync(path, "utf8"));

/** Runs a script and records it, unless told otherwise. */
export async function trace(program, request, signal) {
  return decode(await runner.run(program, { ...SCRIPT, ...request }, signal));
}

export async function traceTrusted(program, request) {
  return decode(await trusting.run(program, { ...SCRIPT, ...request }));
}

/** Why these lines cannot be compiled, if they cannot. */
export const surveyFailureOf = async (...lines) =>
  (await trace(cpp(...lines), { entry: { kind: "survey" } })).failure;
