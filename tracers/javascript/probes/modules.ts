// Turns a module into the body of a function: imports are asked of the host, and exports dropped.
import type { ImportDeclaration } from "acorn";
import type { RecursiveVisitors } from "acorn-walk";
import { nameOf } from "../syntax";
import { HOST, METER, PREFIX, type Place } from "./writer";

export const DEFAULT_EXPORT = `${PREFIX}default`;

function importOf({ source, specifiers, loc }: ImportDeclaration): string {
  const module = `${HOST}.require(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    const name = specifier.type === "ImportSpecifier" ? nameOf(specifier.imported) : undefined;
    return `const ${specifier.local.name}=${module}${name ? `[${JSON.stringify(name)}]` : ""};`;
  });
  return `${METER}.line=${loc?.start.line};${module};${bindings.join("")}`;
}

export const MODULES: RecursiveVisitors<Place> = {
  ImportDeclaration(node, { writer }) {
    writer.imports.push(importOf(node));
    writer.text.update(node.start, node.end, "");
  },
  ExportAllDeclaration: (node, { writer }) => writer.text.update(node.start, node.end, ""),
  ExportNamedDeclaration({ start, end, declaration }, place, visit) {
    place.writer.text.update(start, declaration?.start ?? end, "");
    if (declaration) visit(declaration, place);
  },
  ExportDefaultDeclaration({ start, declaration }, place, visit) {
    const isNamed = "id" in declaration && declaration.id;
    place.writer.text.update(start, declaration.start, isNamed ? "" : `const ${DEFAULT_EXPORT}=`);
    visit(declaration as Parameters<typeof visit>[0], place);
  },
  ImportExpression({ start, source }, place, visit) {
    place.writer.text.update(start, start + "import".length, `${HOST}.import`);
    visit(source, place);
  },
  MetaProperty({ start, end, meta }, { writer }) {
    if (meta.name === "import") writer.text.update(start, end, `${HOST}.meta`);
  },
};
