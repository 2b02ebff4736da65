export { probe } from "../runners/javascript.js";
export { traceLines } from "./javascript-lines.js";

/** A line such as `if (test) continue;`, which counts only when its test holds. */
const GUARD = /^(\s*if \(.*\)) (continue;|return \w+;)$/;

/** Runs the listing with a call to `visit` added to each watched line, and no other change. */
export function trace({ text, entry, calls, watches }) {
  const lines = text.split("\n").map((code, index) => instrument(code, index + 1, watches));
  const load = new Function("visit", `"use strict"; ${lines.join("\n")} return ${entry};`);
  return calls.map((args) => {
    const visits = [];
    load((visit) => visits.push(visit))(...structuredClone(args));
    return visits;
  });
}

function instrument(code, line, watches) {
  const watch = watches[line];
  if (!watch) return code;
  const visit = `visit({ line: ${line}, ${watch.variables.map((name) => `"${name}": ${name}`)} });`;
  if (watch.unless) return `if (!(${watch.unless})) ${visit} ${code}`;
  // `if (backtrack()) return true;` explores whatever its test goes on to say.
  const isGuard = GUARD.test(code) && !code.includes("backtrack(");
  return isGuard ? code.replace(GUARD, `$1 { ${visit} $2 }`) : `${visit} ${code}`;
}
