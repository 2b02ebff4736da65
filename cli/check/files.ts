// Reads a learner's file, or says in a sentence why it cannot.
import { readFile, stat } from "node:fs/promises";
import { extname } from "node:path";
import { BUDGETS, type Language, type Program } from "../../tracers/protocol";

const LANGUAGES = new Map<string, Language>([
  [".py", "python"],
  [".js", "javascript"],
  [".mjs", "javascript"],
  [".cjs", "javascript"],
  [".ts", "typescript"],
  [".mts", "typescript"],
  [".cts", "typescript"],
  [".java", "java"],
  [".cpp", "cpp"],
  [".cc", "cpp"],
  [".cxx", "cpp"],
]);

export const ENDINGS = [...LANGUAGES.keys()];

const MOST_BYTES_A_LETTER = 4;
const TOO_LONG = `It is longer than ${BUDGETS.sourceLetters.toLocaleString("en")} letters.`;

export function languageOf(file: string): Language | undefined {
  return LANGUAGES.get(extname(file).toLowerCase());
}

function unreadable(cause: NodeJS.ErrnoException): never {
  const why =
    cause.code === "ENOENT" ? "There is no such file." : `It cannot be read (${cause.code}).`;
  throw new Error(why, { cause });
}

export async function readProgram(file: string): Promise<Program<Language>> {
  const found = await stat(file).catch(unreadable);
  if (found.isDirectory()) throw new Error("It is a folder. Name the files in it.");
  if (!found.isFile()) throw new Error("It is not an ordinary file.");
  const language = languageOf(file);
  if (!language)
    throw new Error(`Its name must end in one of ${ENDINGS.join(" ")} to show its language.`);
  if (found.size > MOST_BYTES_A_LETTER * BUDGETS.sourceLetters) throw new Error(TOO_LONG);
  const text = new TextDecoder().decode(await readFile(file).catch(unreadable));
  if (text.includes("\0")) throw new Error("It is UTF-16, or is not text. Save it as UTF-8.");
  const source = text.replace(/\r\n?/g, "\n");
  if (source.length > BUDGETS.sourceLetters) throw new Error(TOO_LONG);
  return { language, source };
}
