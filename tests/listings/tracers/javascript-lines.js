// Reports every watched line that a JavaScript listing runs, by adding calls to its syntax tree.
import ts from "typescript";

/** The statement that runs when a test holds or a loop goes round. */
function bodyOf(node) {
  return ts.isIfStatement(node) ? node.thenStatement : node.statement;
}

/** The text to insert, as `[position, text]`, outer statements first. */
function insertions(file, node) {
  const lineAt = (position) => file.getLineAndCharacterOfPosition(position).line + 1;
  const line = lineAt(node.getStart(file));
  const visit = (last, held) => `visit(${JSON.stringify({ line, last, held })});`;
  const body = bodyOf(node);
  const own = [];
  if (ts.isFunctionDeclaration(node)) {
    own.push([node.body.getStart(file) + 1, visit(line, false)]);
  } else if (ts.isStatement(node) && !ts.isBlock(node)) {
    const isInline = line === lineAt(node.parent.getStart(file));
    if (!isInline) own.push([node.getStart(file), visit(body ? line : lineAt(node.end), false)]);
    if (body) own.push([body.getStart(file), `{${visit(line, true)}`], [body.end, "}"]);
  }
  node.forEachChild((child) => void own.push(...insertions(file, child)));
  return own;
}

function instrument(text) {
  const file = ts.createSourceFile("listing.js", text, ts.ScriptTarget.Latest, true);
  const lastFirst = insertions(file, file)
    .sort(([one], [other]) => one - other)
    .reverse();
  return lastFirst.reduce((code, [at, added]) => code.slice(0, at) + added + code.slice(at), text);
}

export function traceLines({ text, entry, calls, watched }) {
  const load = new Function("visit", `"use strict"; ${instrument(text)} return ${entry};`);
  return calls.map((args) => {
    const visits = [];
    load((visit) => watched.includes(visit.line) && visits.push(visit))(...structuredClone(args));
    return visits;
  });
}
