// Java in its sandbox, and on machines that have none.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { java, main, test, trace, traceTrusted } from "../java.js";
import { testAccidents } from "../native/accidents.js";
import { checkWith, linux, pathWith } from "../native/machine.js";

const BODIES = {
  overwrites: 'try (var out = new FileWriter(it)) { out.write("mine"); } return "done";',
  deletes: 'return new File(it).delete() ? "done" : "";',
  reads: "return new Scanner(new File(it)).next();",
  startsProcess:
    'return new ProcessBuilder("touch", it + ".made").start().waitFor() == 0 ? "done" : "";',
  connects: 'new java.net.Socket("127.0.0.1", Integer.parseInt(it)).close(); return "done";',
  readsEnvironment: "return System.getenv(it).trim();",
  logsAndAnswers: 'overwrites(it); return "92";',
  writesAndReads: "overwrites(it); return reads(it);",
  shell:
    'return new String(new ProcessBuilder("sh", "-c", it).start().getInputStream().readAllBytes());',
};

const method = ([name, body]) =>
  `static String ${name}(String it) { try { ${body} } catch (Exception e) { return ""; } }`;
const program = java("class A {", ...Object.entries(BODIES).map(method), "}");

testAccidents({ test, trace, traceTrusted, program });

test("a program finds no file or setting that another has left", async () => {
  await trace(main('new File("output.txt").createNewFile(); System.setProperty("left", "yes");'));
  const { output } = await trace(
    main('System.out.print(new File(".").list().length + "," + System.getProperty("left"));'),
  );
  assert.equal(output, "0,null");
});

const LISTING = "www/listings/java/subsets.java";

test("without bubblewrap, Java is not run, and the command says what to do", linux, (context) => {
  const { verdict, summary } = checkWith({ PATH: pathWith(["java"], context) }, LISTING);
  assert.equal(verdict, "unjudged");
  assert.match(summary, /Java is not run unconfined: install bubblewrap, or pass --trust/);
});

/** What a `bwrap` does, and what is then said of it. */
const BROKEN = [
  ["echo 'bwrap: No permissions to create new namespace.' >&2; exit 1", /No permissions.*--trust/],
  ['while [ "$1" != /bin/sh ]; do shift; done; exec "$@"', /does not hide other files.*--trust/],
];

test("a bubblewrap that fails, or that confines nothing, is found out", linux, (context) => {
  const PATH = pathWith(["java"], context);
  for (const [script, words] of BROKEN) {
    writeFileSync(join(PATH, "bwrap"), `#!/bin/sh\n${script}`, { mode: 0o755 });
    assert.match(checkWith({ PATH }, LISTING).summary, words);
  }
});

test("with --trust, Java runs without bubblewrap", linux, (context) => {
  const file = "tests/own/java/leetcode-no-imports.java";
  assert.equal(checkWith({ PATH: pathWith(["java"], context) }, "--trust", file).verdict, "right");
});
