// Each language's name, files and grammar.
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import type { LRLanguage } from "@codemirror/language";
import type { OwnLanguage } from "../../../tracers/protocol";

export const ENDINGS: Record<string, OwnLanguage | undefined> = {
  ".py": "python",
  ".js": "javascript",
  ".mjs": "javascript",
  ".cjs": "javascript",
  ".ts": "typescript",
  ".mts": "typescript",
};

export const GRAMMARS: Record<OwnLanguage, LRLanguage> = {
  python: pythonLanguage,
  javascript: javascriptLanguage,
  typescript: typescriptLanguage,
};

export function languageOfFile({ name }: File): OwnLanguage | undefined {
  return ENDINGS[name.slice(name.lastIndexOf(".")).toLowerCase()];
}

/** The text's own first indent, since Python refuses a mixture. */
export function indentOf(text: string): string {
  return /^(\t| {2}| {4})(?=[^\s*])/m.exec(text)?.[1] ?? "    ";
}
