// What a Java program finds around it, and what it is told of the things that are not here.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { failureOf, java, main, snippets, test, trace } from "../java.js";
import { checkWith, folderFor, posix } from "../native/machine.js";
import { calling } from "../recorded.js";

test("LeetCode's Pair needs no import, and can be a key", async () => {
  const program = java(
    "class Solution { Object f() {",
    'var seen = new HashSet<>(List.of(new Pair<>("a", 1), new javafx.util.Pair<>("a", 1)));',
    "return List.of(seen, seen.iterator().next().getValue(), seen.toString()); } }",
  );
  const { result } = await trace(program, { entry: calling("f", [], "Solution"), record: false });
  assert.deepEqual(result, [new Set([["a", 1]]), 1, "[a=1]"]);
});

test("a program's own classes and imports go before ours", async () => {
  const own = java("record Pair(int row) {}", main("new Pair(1).row();").source);
  const clash = java("import java.awt.*;", main("List none = null;").source);
  for (const program of [own, clash]) assert.equal(await failureOf(program), undefined);
});

test("a class from another file is not held against it", async () => {
  for (const [program, at, words] of [
    [java("import org.junit.Test;", "class A {}"), 1, /^It uses `org.junit`/],
    [main("StdOut.println(1);"), 2, /^It uses `StdOut`/],
    [main("Board board = null;"), 2, /^It uses `Board`/],
    [main("int row = new Pair(1, 2).first;"), 2, /^It uses a `Pair` that is not in this file/],
  ]) {
    const { cause, line, message } = await failureOf(program);
    assert.deepEqual([cause, line], ["unsupported", at], message);
    assert.match(message, words);
  }
});

const TWO_LINES = 'System.out.print("0\\n0");';

/** A line, and what is said of it. */
const LACKS = {
  file: ['new FileReader("input.txt");', /read the file `input.txt`/],
  path: ['java.nio.file.Files.readString(new File("n.txt").toPath());', /read the file `n.txt`/],
  swallowed: [`try { new FileReader("n"); } catch (IOException e) {} ${TWO_LINES}`, /the file `n`/],
  tested: ['if (!new File("n").exists()) System.out.println("No file");', /find a file/],
  resource: ['new Scanner(A.class.getResourceAsStream("input.txt"));', /read the file `input.txt`/],
  process: ['new ProcessBuilder("queenstep-absent").start();', /another program/],
  window: ["new javax.swing.JFrame();", /a window/],
  terminal: ["System.console().readLine();", /a terminal/],
  pool: ["Executors.newFixedThreadPool(1).submit(() -> 1).get();", /more than one thread/],
};

const { run, lineOf } = snippets({
  ...Object.fromEntries(Object.entries(LACKS).map(([name, [line]]) => [name, [line]])),
  fallsBack: [
    'InputStream in; try { in = new FileInputStream("n"); } catch (IOException e) { in = System.in; }',
    'System.out.print(new Scanner(in).nextInt() + "\\n0");',
  ],
});

test("a program that does without its file, and reads standard input, is not stopped", async () => {
  const { failure, output } = await run("fallsBack", { input: "4\n" });
  assert.deepEqual([failure, output], [undefined, "4\n0"]);
});

test("what another file, a window or a second thread could give is not held against it", async () => {
  for (const [name, [, words]] of Object.entries(LACKS)) {
    const { cause, message, line } = (await run(name, { record: true })).failure;
    assert.deepEqual([cause, line], ["unsupported", lineOf[name]], message);
    assert.match(message, words);
  }
});

test("a method of Java 21 either runs or asks for a newer JDK", async () => {
  for (const method of ["getLast", "removeLast", "reversed"]) {
    const program = main(`List<Integer> path = new ArrayList<>(List.of(1)); path.${method}();`);
    const failure = await failureOf(program, { entry: { kind: "survey" } });
    if (!failure) continue;
    assert.equal(failure.cause, "unsupported");
    assert.match(failure.message, new RegExp(`newer JDK.* ${method}\\(`));
  }
});

test("Java 25's short programs read each run's own input, or else ask for a newer JDK", async () => {
  const program = java("void main() {", "for (var _ : List.of(1)) IO.print(IO.readln());", "}");
  for (const input of ["4", "5"]) {
    const { failure, output } = await trace(program, { input });
    if (failure) assert.equal(failure.cause, "unsupported");
    else assert.equal(output, input);
  }
});

/** What a `java` does when asked for its modules, and what is then said. */
const UNFIT = [
  [undefined, "Java was not found."],
  ["echo java.base@21.0.1", "This Java is a JRE, with no compiler."],
  ["echo java.base@11.0.2; echo jdk.compiler@11.0.2", "This Java is version 11."],
  ['echo "Unrecognized option: $2" >&2; exit 1', "This Java is version 8 or older."],
];

test("without a fit JDK, the command says what to install", posix, (context) => {
  const PATH = folderFor(context);
  for (const [script, words] of UNFIT) {
    if (script) writeFileSync(join(PATH, "java"), `#!/bin/sh\n${script}`, { mode: 0o755 });
    const { verdict, summary } = checkWith({ PATH }, "www/listings/java/subsets.java");
    assert.equal(verdict, "unjudged");
    assert.ok(summary.includes(`${words} Install a JDK, version 17 or later`), summary);
  }
});
