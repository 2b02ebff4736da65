// Values as `console.log` shows them: like Node's, but the same in every engine.
import { fieldsOf, isList } from "../record/values";

const MOST_MEMBERS = 100;
const MOST_DEPTH = 3;
const WIDTH = 72;

function bracketed(open: string, members: string[], size: number, close: string): string {
  if (size > members.length) members.push(`... ${size - members.length} more items`);
  if (members.length === 0) return open + close;
  const line = members.join(", ");
  if (line.length <= WIDTH && !line.includes("\n")) return `${open} ${line} ${close}`;
  return `${open}\n  ${members.join(",\n").replaceAll("\n", "\n  ")}\n${close}`;
}

export function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return `'${value.replaceAll("\n", "\\n")}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name || "(anonymous)"}]`;
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof Date || value instanceof RegExp) return String(value);
  if (depth > MOST_DEPTH) return isList(value) ? "[Array]" : "[Object]";
  const inner = (member: unknown): string => inspect(member, depth + 1);
  if (isList(value)) {
    const length = Math.min(value.length, MOST_MEMBERS);
    const members = Array.from({ length }, (_, index) => inner(value[index]));
    return bracketed("[", members, value.length, "]");
  }
  if (value instanceof Set) {
    const members = [...value].slice(0, MOST_MEMBERS).map(inner);
    return bracketed(`Set(${value.size}) {`, members, value.size, "}");
  }
  if (value instanceof Map) {
    const members = [...value].slice(0, MOST_MEMBERS).map((entry) => entry.map(inner).join(" => "));
    return bracketed(`Map(${value.size}) {`, members, value.size, "}");
  }
  const fields = fieldsOf(value);
  const members = fields.slice(0, MOST_MEMBERS).map(([key, field]) => `${key}: ${inner(field)}`);
  return bracketed("{", members, fields.length, "}");
}

function plain(value: unknown): string {
  return typeof value === "string" ? value : inspect(value);
}

/** The arguments of `console.log`, of which the first may hold `%d` and the like. */
export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(plain).join(" ");
  const filled = first.replace(/%[sdifoOjc%]/g, (mark) => {
    if (mark === "%%") return "%";
    if (rest.length === 0) return mark;
    const value = rest.shift();
    return mark === "%c" ? "" : plain(value);
  });
  return [filled, ...rest.map(plain)].join(" ");
}

/** `console.table`, as columns with no rules. */
export function table(rows: unknown): string {
  if (!isList(rows)) return plain(rows);
  const cells = Array.from(rows, (row) => Array.from(isList(row) ? row : [row], plain));
  const width = cells.flat().reduce((most, cell) => Math.max(most, cell.length), 0);
  return cells.map((row) => row.map((cell) => cell.padStart(width)).join(" ")).join("\n");
}
