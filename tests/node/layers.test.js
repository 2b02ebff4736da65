// Imports run one way. docs/architecture.md has the same order.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { test } from "node:test";

/** Every import of a later layer by an earlier one. `layersIn` names the layers that a file uses. */
function upwardImports(folder, layers, layersIn) {
  return layers.flatMap((layer, level) =>
    readdirSync(join(folder, layer), { recursive: true })
      .filter((name) => /\.(rs|tsx?)$/.test(name) && !name.includes("tests"))
      .map((name) => join(folder, layer, name))
      .flatMap((file) =>
        layersIn(readFileSync(file, "utf8"), file)
          .filter((used) => layers.indexOf(used) > level)
          .map((used) => `${file} imports ${used}`),
      ),
  );
}

const foldersIn = (folder) =>
  readdirSync(folder)
    .filter((name) => !name.includes("."))
    .sort();

/** The folders of `root` that a script imports from. */
const importsUnder = (root) => (text, file) =>
  [...text.matchAll(/(?:from |import )"(\.[^"]*)"/g)].map(
    ([, path]) => relative(root, join(dirname(file), path)).split(sep)[0],
  );

test("the crate's layers import only from those below", () => {
  const layers = ["search", "read", "show", "problems", "play", "study", "check", "web"];
  // Both `crate::play::Seek` and `crate::{play, show}`.
  const layersIn = (text) =>
    (text.match(/crate::(\w+|\{[^;]*)/g) ?? []).flatMap((path) => path.match(/\w+/g));
  assert.deepEqual(foldersIn("src"), layers.toSorted());
  assert.deepEqual(upwardImports("src", layers, layersIn), []);
  assert.notDeepEqual(upwardImports("src", layers.toReversed(), layersIn), []);
});

test("the page's layers import only from those below", () => {
  const layers = [
    "styles",
    "engine",
    "editor",
    "ui",
    "state",
    "panels",
    "share",
    "modes",
    "element",
    "replay",
  ];
  const layersIn = importsUnder("www/src");
  assert.deepEqual(foldersIn("www/src"), layers.toSorted());
  assert.deepEqual(upwardImports("www/src", layers, layersIn), []);
  assert.notDeepEqual(upwardImports("www/src", layers.toReversed(), layersIn), []);
});

test("the command and the tracers import nothing from the page, and it nothing from the command", () => {
  const layersIn = importsUnder(".");
  assert.deepEqual(upwardImports(".", ["common", "cli", "www"], layersIn), []);
  assert.deepEqual(upwardImports(".", ["tracers", "www", "cli"], layersIn), []);
  assert.notDeepEqual(upwardImports(".", ["cli", "common"], layersIn), []);
});
