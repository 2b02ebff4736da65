// Works out the built-in exercises' cases and answers. That is done here so that a program in another
// language never waits for Python to start. The tests judge each solution by its own exercise.
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ConfinedRunner } from "../cli/check/runner";
import { workOut } from "../common/exercise/answers";
import type { Context } from "../common/exercise/code";
import { idOfFile, type Exercise } from "../common/exercise/exercise";
import { readExerciseFile } from "../common/exercise/file";
import { fileOf } from "../common/parts";
import * as engine from "../common/wasm";
import { hashOfFiles } from "./hash";

const FOLDER = "exercises";
const OUTPUT = "generated/exercises.ts";
const CACHE = "generated/exercises";
/** What decides the answers, besides an exercise's own file. */
const RECIPE = [
  ...["common/exercise", "src/check/exercise", "src/check/trace"].flatMap((folder) =>
    readdirSync(folder).map((name) => `${folder}/${name}`),
  ),
  "src/check/json.rs",
  `dist/${fileOf("python")}`,
];

async function builtIn(id: string, recipe: string, context: Context): Promise<Exercise> {
  const [file, cached] = [`${FOLDER}/${id}.toml`, `${CACHE}/${id}.json`];
  const stamp = `${recipe} ${hashOfFiles(file)}`;
  const known = existsSync(cached) && JSON.parse(readFileSync(cached, "utf8"));
  if (known?.stamp === stamp) return known.exercise;
  try {
    const exercise = await workOut(id, readExerciseFile(readFileSync(file, "utf8")), context);
    writeFileSync(cached, JSON.stringify({ stamp, exercise }));
    return exercise;
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}

export async function buildExercises(): Promise<void> {
  engine.load();
  mkdirSync(CACHE, { recursive: true });
  const recipe = hashOfFiles(...RECIPE);
  const runner = new ConfinedRunner(pathToFileURL("dist/"));
  const exercises: Exercise[] = [];
  try {
    // Without its ending, a problem's usual form sorts before the others.
    for (const id of readdirSync(FOLDER).map(idOfFile).sort()) {
      exercises.push(await builtIn(id, recipe, { engine, runner }));
    }
  } finally {
    runner.dispose();
  }
  writeFileSync(
    OUTPUT,
    `import type { Exercise } from "../common/exercise/exercise";
export const EXERCISES: Exercise[] = JSON.parse(${JSON.stringify(JSON.stringify(exercises))});
`,
  );
}
