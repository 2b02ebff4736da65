// What the Java tracer records, and that its probes leave a program's meaning alone.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { findJdk } from "../../../tracers/java/jdk.ts";
import { LIMITS } from "../../../tracers/limits.ts";
import { java, javaAt, main, snippets, test, trace } from "../java.js";
import { calling, story } from "../recorded.js";

async function storyOf(program, request) {
  const { events, failure } = await trace(program, request);
  assert.equal(failure, undefined);
  return story(events);
}

const SNIPPETS = snippets({
  counted: ["for (int i = 0; i < 2; i++) {", "if (i == 0) continue;", "int k = 7; }"],
  each: ["for (int x : new int[] {4, 4})", ";"],
  declaredBefore: ["int i;", "for (i = 0; i < 1; i++);"],
  testedAfter: ["int i = 0;", "do {", "i++;", "} while (i < 2);"],
  lambda: ["int[] sum = {0};", "List.of(5).forEach(x ->", "sum[0] += x);"],
});

/** Without the snippet's own call and return, and with its lines counted from 2. */
async function told(name) {
  const { events, failure } = await trace(SNIPPETS.program, { entry: calling(name, []) });
  assert.equal(failure, undefined);
  const moved = (event) => ({ ...event, line: event.line - SNIPPETS.lineOf[name] + 2 });
  return story(events.slice(1, -1).map(moved));
}

test("a call has its parameters, lines and result, and brings its caller up to date", async () => {
  const program = java(
    "class A {",
    "  static int count = 0;",
    "  static int mark(int[] cells, int at) {",
    "    cells[at] = ++count;",
    "    return at + 1;",
    "  }",
    "  public static void main(String[] args) {",
    "    int cells[] = new int[2], unset;",
    "    var next = mark(cells, 1);",
    "  }",
    "}",
  );
  assert.equal(
    await storyOf(program),
    "count@0=0 main( args@1=[] 8 cells@1=[0,0] 9 mark( cells@2=[0,0] at@2=1 " +
      "4 cells@2=[0,1] count@0=1 5 )2 cells@1=[0,1] next@1=2 )null",
  );
});

test("a loop's header runs for each turn, and its own variable never ends it", async () => {
  assert.equal(await told("counted"), "2 i@1=0 3 2 i@1=1 3 4 k@1=7 2");
  assert.equal(await told("each"), "2 x@1=4 2 x@1=4 2");
  assert.equal(await told("declaredBefore"), "3 i@1=0 3 i@1=1");
  assert.equal(await told("testedAfter"), "2 i@1=0 3 4 i@1=1 5 4 i@1=2 5");
});

test("a lambda is a frame, and what it captures belongs to its maker", async () => {
  assert.equal(await told("lambda"), "2 sum@1=[0] 3 (anonymous)( x@2=5 4 sum@1=[5] )null");
});

test("the fields of `this` belong to the top level, and follow the running object", async () => {
  const program = java(
    "class Node { int id;",
    "  Node(int id) { this.id = id; }",
    "  void visit(Node other) {",
    "    if (other != null) other.visit(null); }",
    "  void run() { visit(new Node(2)); } }",
  );
  const { events } = await trace(program, { entry: calling("run", [], "Node", [1]) });
  const ids = events.filter(({ name }) => name === "this.id");
  assert.deepEqual(
    ids.map(({ value }) => value),
    [0, 1, 0, 2, 1, 2, 1],
  );
  assert.ok(ids.every(({ depth }) => depth === 0));
});

test("an exception returns nothing from each frame that it passes", async () => {
  const program = java(
    'class A { static int f() { return 1 / Integer.parseInt("0"); }',
    "static void main() { try { f(); } catch (ArithmeticException e) {",
    "System.out.print('!'); } } }",
  );
  assert.equal(await storyOf(program), 'main( 2 f( 1 )! 3 "!" )null');
});

test("values keep their kinds", async () => {
  const program = java(
    "class A { enum Cell { EMPTY } record Pair(int row, long far) {}",
    "static Object f() { var self = new ArrayList<Object>(); self.add(self);",
    "return new Object[] {null, 'Q', 2L, 0.5, new StringBuilder(\"ab\"), Cell.EMPTY, Set.of(true),",
    "Map.of(1, new char[] {'.'}), new Pair(1, 1L << 40), BitSet.valueOf(new long[] {5}), self}; } }",
  );
  const { result } = await trace(program, { entry: calling("f", []) });
  assert.deepEqual(result, [
    ...[null, "Q", 2, { shown: "0.5" }, "ab", "EMPTY", new Set([true]), new Map([[1, ["."]]])],
    new Map(Object.entries({ row: 1, far: { shown: "1099511627776" } })),
    new Set([0, 2]),
    [{ shown: "…" }],
  ]);
});

test("a large variable is cut short, and a result is whole", async () => {
  const program = java("class A { static int[] f() { int[] big = new int[5000]; return big; } }");
  const { events, result } = await trace(program, { entry: calling("f", []) });
  assert.equal(events.find(({ name }) => name === "big").value.length, LIMITS.variable.members);
  assert.equal(result.length, 5000);
});

test("arguments take the types that are asked for, and come back as they were left", async () => {
  const program = java(
    "class Outer { class Inner {",
    "void f(char[][] a, List<Integer>[] b, String[] c, List<List<Character>> d, long e, double f,",
    "boolean g) { a[0][0] = 'x'; } } }",
  );
  const grid = [["1", "."]];
  const entry = calling("f", [grid, [[1]], ["1."], grid, -3, 0.5, true], "Inner");
  const { arguments: left } = await trace(program, { entry });
  assert.deepEqual(left, [[["x", "."]], [[1]], ["1."], grid, -3, { shown: "0.5" }, true]);
});

test("a survey lists the methods that can be called, and runs nothing", async () => {
  const program = java(
    "class Board { static { System.exit(1); } Board(int n) {}",
    "  int solve(int row) { return solve(row) + help(); }",
    "  static int help() { return 0; }",
    "  public static void main(String[] args) {} }",
  );
  assert.deepEqual((await trace(program, { entry: { kind: "survey" } })).functions, [
    { name: "solve", owner: "Board", required: 1, ownerRequired: 1, isUsed: false },
    { name: "help", required: 0, ownerRequired: 0, isUsed: true },
  ]);
});

test("it notices whether the input or the command line is read", async () => {
  const run = (line) => trace(main(line), { input: "6\n", argument: "7", record: false });
  for (const [line, output, readInput] of [
    ["System.out.print(new Scanner(System.in).nextInt());", "6", true],
    ["System.out.print(new Scanner(new FileReader(FileDescriptor.in)).next());", "6", true],
    ["System.out.print(a[0]);", "7", true],
    ['new Scanner(System.in); System.err.print("♛");', "♛", false],
  ]) {
    const traced = await run(line);
    assert.deepEqual([traced.output, traced.readInput], [output, readInput], line);
  }
});

test("every run starts afresh, with the same random numbers", async () => {
  const program = java(
    "class A { static int runs; static void main() { var list = new ArrayList<>(List.of(1, 2, 3, 4));",
    'Collections.shuffle(list); System.out.print(++runs + " " + list + Math.random()',
    "+ new Random().nextInt() + ThreadLocalRandom.current().nextInt(5, 1000)); } }",
  );
  const { output } = await trace(program);
  assert.match(output, /^1 \[/);
  assert.equal((await trace(program, { record: false })).output, output);
});

test("with or without recording, a program prints what it does on a plain JVM", async () => {
  const path = "tests/own/Constructs.java";
  const plain = spawnSync((await findJdk()).java, [path], { encoding: "utf8" });
  assert.equal(plain.status, 0, plain.stderr);
  for (const record of [true, false]) {
    const { output, failure } = await trace(javaAt(path), { record });
    assert.deepEqual([failure, output], [undefined, plain.stdout.replaceAll("\r", "")]);
  }
});

test("a lambda whose result cannot take a probe is still run and recorded", async () => {
  const program = main("Supplier<Byte> one = () -> 1;", "byte got = one.get();");
  assert.equal(await storyOf(program), "main( a@1=[] 2 3 got@1=1 )null");
});
