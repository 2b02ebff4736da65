// Turns the command's files and folders into the list of programs to check.
import { existsSync, type Dirent } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { isArchive, languageOf } from "./files";

/** Tools make these, and they hold nobody's homework. */
const MADE_BY_TOOLS = [
  ...["__MACOSX", "node_modules", "CMakeFiles"],
  ...["__pycache__", "__init__.py", "module-info.java", "package-info.java"],
];
const NATURAL = new Intl.Collator("en", { numeric: true });

export interface Batch {
  /** The name of the folder that holds them all. */
  title: string;
  hasFolder: boolean;
  /** A `name` is the path from that folder, so it tells a student nothing of this computer. */
  files: { path: string; name: string }[];
  skipped: { name: string; why: string }[];
}

/** A file to check, or something that is passed over. */
interface Found {
  path: string;
  why?: string;
}

async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

async function whySkipped(entry: Dirent, path: string): Promise<string | undefined> {
  const { name } = entry;
  if (name.startsWith(".")) return "hidden";
  const isVirtualEnvironment = entry.isDirectory() && existsSync(join(path, "pyvenv.cfg"));
  if (isVirtualEnvironment || MADE_BY_TOOLS.includes(name)) return "made by a tool";
  if (entry.isDirectory()) return undefined;
  // It could lead round in a circle, or out to the whole disk.
  if (entry.isSymbolicLink() && (await isFolder(path))) return "a link to a folder";
  if (isArchive(name)) return "not unpacked";
  return languageOf(name) && !name.endsWith(".d.ts") ? undefined : "another kind of file";
}

/** A folder that cannot be read stands for itself, so that it is reported as any file would be. */
async function contentsOf(folder: string, pages: string | undefined): Promise<Found[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return [{ path: folder }];
  // It may stand for a student who has handed nothing in.
  if (entries.length === 0) return [{ path: folder, why: "empty" }];
  const found: Found[][] = [];
  for (const entry of entries.sort((one, other) => NATURAL.compare(one.name, other.name))) {
    const path = join(folder, entry.name);
    if (resolve(path) === pages) continue;
    const why = await whySkipped(entry, path);
    found.push(entry.isDirectory() && !why ? await contentsOf(path, pages) : [{ path, why }]);
  }
  return found.flat();
}

/** A folder with no programs stands for itself too, so that it is not taken for all right. */
async function standIns(folder: string, pages: string | undefined): Promise<Found[]> {
  const inside = (await contentsOf(folder, pages)).filter(({ path }) => path !== folder);
  return inside.some(({ why }) => !why) ? inside : [...inside, { path: folder }];
}

function commonFolder(folders: string[]): string {
  const holds = (outer: string, inner: string): boolean =>
    relative(outer, inner).split(sep)[0] !== "..";
  return folders.reduce((common, folder) => {
    while (!holds(common, folder)) common = dirname(common);
    return common;
  });
}

/** `pages` is the folder of saved replays, which may lie among the programs. */
export async function gather(paths: string[], pages: string | undefined): Promise<Batch> {
  const folders: string[] = [];
  let found: Found[] = [];
  let hasFolder = false;
  for (const path of paths) {
    const isOne = await isFolder(path);
    found = found.concat(isOne ? await standIns(path, pages && resolve(pages)) : { path });
    folders.push(resolve(isOne ? path : dirname(path)));
    hasFolder ||= isOne;
  }
  const common = commonFolder(folders);
  const nameOf = (path: string): string => relative(common, path).replaceAll(sep, "/") || path;
  return {
    title: basename(common) || common,
    hasFolder,
    files: found.flatMap(({ path, why }) => (why ? [] : { path, name: nameOf(path) })),
    skipped: found.flatMap(({ path, why }) => (why ? { name: nameOf(path), why } : [])),
  };
}
