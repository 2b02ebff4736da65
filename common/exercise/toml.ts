// TOML, read so that each value knows its line.
import { ParseError, parseTOML, type AST } from "toml-eslint-parser";
import { ExerciseError } from "./exercise";

const RULE =
  'Each line is key = value. A value is a number, true, false, a [list], text in "straight quotes", ' +
  "or code or longer text between ''' and '''.";

export type Table = Map<string, Located>;

export interface Located {
  line: number;
  value: string | number | boolean | Located[] | Table;
  /** For a string whose lines are the file's own, the line that it starts on. */
  firstLine?: number;
}

function stringAt(node: AST.TOMLStringValue): Located {
  const { start, end } = node.loc;
  const firstLine = end.line - node.value.split("\n").length + 1;
  // TOML drops a line break that follows the opening quotes. Escapes may add or drop others.
  const isInPlace = firstLine === start.line || firstLine === start.line + 1;
  return { line: start.line, value: node.value, ...(isInPlace && { firstLine }) };
}

function located(node: AST.TOMLContentNode): Located {
  const { line } = node.loc.start;
  if (node.type === "TOMLArray") return { line, value: node.elements.map(located) };
  if (node.type === "TOMLInlineTable") return { line, value: filled(new Map(), node.body) };
  if (node.kind === "string") return stringAt(node);
  if (node.value instanceof Date) throw new ExerciseError(line, "Put a date or a time in quotes.");
  return { line, value: node.value };
}

function namesOf({ keys }: AST.TOMLKey): string[] {
  return keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value));
}

/** The table at a path, which is made if it is not there. The parser has refused any clash. */
function tableAt(table: Table, path: string[], line: number): Table {
  return path.reduce((outer, name) => {
    if (!outer.has(name)) outer.set(name, { line, value: new Map() });
    return outer.get(name)?.value as Table;
  }, table);
}

function filled(table: Table, nodes: (AST.TOMLKeyValue | AST.TOMLTable)[]): Table {
  for (const node of nodes) {
    const [path, { line }] = [namesOf(node.key), node.loc.start];
    if (node.type === "TOMLKeyValue") {
      tableAt(table, path.slice(0, -1), line).set(path.at(-1) ?? "", located(node.value));
    } else if (node.kind === "array") {
      const advice = "Write a list after an equals sign, such as cases = [[1], [2]].";
      throw new ExerciseError(line, `An exercise has no [[${path.join(".")}]]. ${advice}`);
    } else {
      filled(tableAt(table, path, line), node.body);
    }
  }
  return table;
}

/** Quotes the word or the character that `rest` starts with, since the parser does not. */
function phraseForPlace(rest: string): string {
  if (/^[^\S\n\t ]|^\p{Cf}/u.test(rest))
    return " at an invisible character, so type the line again";
  const [found] = /^\w{1,20}|^\S/u.exec(rest) ?? [];
  return found ? ` at "${found}"` : "";
}

export function readToml(saved: string): Table {
  const text = saved.replace(/\r\n?/g, "\n");
  try {
    const program = parseTOML(text, { tomlVersion: "1.1" });
    return filled(new Map(), program.body[0].body);
  } catch (error) {
    if (error instanceof RangeError) throw new ExerciseError(undefined, "Its lists go too deep.");
    if (!(error instanceof ParseError)) throw error;
    const what = error.message + phraseForPlace(text.slice(error.index));
    throw new ExerciseError(error.lineNumber, `This is not TOML: ${what}. ${RULE}`);
  }
}
