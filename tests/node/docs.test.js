// Runs the manual's samples. A line that ends in `// => value` must give that value.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const ROOT = new URL("../../", import.meta.url);
const read = (page) => readFileSync(new URL(page, ROOT), "utf8");

for (const page of ["README.md", "docs/library.md"]) {
  test(`the samples of ${page} give what they say`, async () => {
    const samples = [...read(page).matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
    assert.ok(samples.length > 0);
    for (const sample of samples) {
      const code = sample
        .replace('"queenstep"', `"${new URL("dist/queenstep.js", ROOT)}"`)
        .replace(/^(.*); \/\/ => (.*)$/gm, "assert.deepEqual($1, $2);");
      assert.match(code, /assert\.deepEqual/);
      await import(
        `data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";${code}`)}`
      );
    }
  });
}

test("every file that the manual links to exists, and the README lists every page", () => {
  const pages = readdirSync(new URL("docs", ROOT)).filter((file) => file.endsWith(".md"));
  for (const page of ["README.md", ...pages.map((file) => `docs/${file}`)]) {
    for (const [, target] of read(page).matchAll(/\]\((?!https?:)([\w./-]+)(#[\w-]+)?\)/g)) {
      assert.ok(existsSync(new URL(target, new URL(page, ROOT))), `${page} links to ${target}`);
    }
  }
  for (const page of pages) assert.ok(read("README.md").includes(`(docs/${page})`), page);
});
