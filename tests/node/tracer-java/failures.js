// Java that does not compile, that crashes or that runs away.
import assert from "node:assert/strict";
import { LIMITS } from "../../../tracers/limits.ts";
import { failureOf, java, main, snippets, test } from "../java.js";
import { assertInterruptLeavesNothing, assertNoProcessWith, posix } from "../native/machine.js";

/** A line, and what the compiler says of it. */
const ERRORS = [
  ["int x = 1", /^';' expected$/],
  ["y++;", /^cannot find symbol: variable y$/],
  ['List<Integer> all = List.of("a");', /^incompatible types/],
  ["Arraylist<Integer> all;", /^cannot find symbol: class Arraylist$/],
  ["Stirng text;", /class Stirng$/],
  ["system.out.println();", /^package system does not exist$/],
];

test("a compiler's error keeps its line, under a package line and CRLF", async () => {
  for (const [line, words] of ERRORS) {
    const lines = ["package a.b;", "public class Other {", "void f() {", line, "} }"];
    const failure = await failureOf(java(lines.join("\r\n")));
    assert.deepEqual([failure.cause, failure.line], ["syntax", 4], line);
    assert.match(failure.message, words);
  }
});

const BEFORE = 'System.out.print("before");';
const SCANNER = "var in = new Scanner(System.in);";
const SLEEP = `60.${process.pid}`;

const { run, lineOf } = snippets({
  inLibrary: ["new ArrayList<>().get(0);"],
  readsTwice: [SCANNER, "in.nextInt(); in.nextInt();"],
  retries: [SCANNER, "for (;;) try { in.nextInt(); } catch (Exception e) {}"],
  polls: [SCANNER, "for (;;) if (in.hasNextInt()) in.nextInt();"],
  readsBytes: ["while (System.in.read() != 'q');"],
  exits: [
    "Thread.sleep(1_000_000); TimeUnit.DAYS.sleep(1); System.out.print(1);",
    "try { System.exit(3); } catch (Throwable e) { System.out.print(2); }",
    "finally { System.out.print(3); }",
  ],
  catchesLoop: [BEFORE, "for (;;) try { while (true); } catch (Throwable e) {}"],
  streams: [BEFORE, "IntStream.iterate(0, i -> i).sum();"],
  recurses: [
    BEFORE,
    "new Object() { void f() { try { f(); } catch (Throwable e) { f(); } } }.f();",
  ],
  hashesItself: [BEFORE, "var self = new ArrayList<Object>(); self.add(self); self.hashCode();"],
  prints: [BEFORE, 'for (;;) System.out.println("Q . . .");'],
  allocates: [BEFORE, "for (var all = new ArrayList<int[]>(); ; ) all.add(new int[100_000]);"],
  catchesMemory: [BEFORE, "for (;;) try { long[] all = new long[1 << 30]; } catch (Error e) {}"],
  loopsInLibrary: [BEFORE, "new Random().ints().sum();"],
  counts: ["for (int i = 0; ; i++);"],
  rereads: ["int[][] grid = new int[40][40];", "for (;;) grid[0][0] = 0;"],
  waits: ["new Semaphore(0).acquire();"],
  endsJvm: ['System.class.getMethod("exit", int.class).invoke(null, 0);'],
  startsProcess: [`new ProcessBuilder("sleep", "${SLEEP}").start();`, 'System.out.print("1\\n2");'],
  sound: ["System.out.print(1);"],
});

test("an exception has the learner's innermost line, recorded or not", async () => {
  for (const record of [true, false]) {
    const { failure } = await run("inLibrary", { record });
    assert.deepEqual([failure.cause, failure.line], ["exception", lineOf.inLibrary]);
    assert.match(failure.message, /^IndexOutOfBoundsException: Index 0 out of bounds/);
  }
});

test("running out of input is told apart, even if the program asks again and again", async () => {
  for (const name of ["readsTwice", "retries", "polls", "readsBytes"]) {
    assert.equal((await run(name, { input: "4\n" })).failure.cause, "input", name);
  }
});

test("exiting is an ordinary end, which nothing catches, and sleeping takes no time", async () => {
  const { failure, output } = await run("exits");
  assert.deepEqual([failure, output], [undefined, "1"]);
});

const BUDGETS = {
  work: /after 100,000 calls/,
  depth: /more than 500 deep/,
  output: /more than 200,000 characters/,
  memory: /more than 256 MB/,
  time: /after 2 seconds/,
};

async function assertStopped(name, cause) {
  const { failure, output } = await run(name, { mostWork: 100_000 });
  assert.equal(failure.cause, cause);
  assert.match(failure.message, BUDGETS[cause]);
  // A full stack or heap may keep no trace of the learner's frames.
  if (cause !== "depth" && cause !== "memory") assert.equal(failure.line, lineOf[name] + 1);
  assert.ok(output.startsWith("before") && output.length <= LIMITS.outputCharacters);
}

const assertNextRunWorks = async () => assert.equal((await run("sound")).output, "1");

for (const [name, cause] of [
  ["catchesLoop", "work"],
  ["streams", "work"],
  ["recurses", "depth"],
  ["hashesItself", "depth"],
  ["prints", "output"],
  ["allocates", "memory"],
  ["catchesMemory", "memory"],
]) {
  test(`${name} is stopped for ${cause}, and the next run works`, async () => {
    await assertStopped(name, cause);
    await assertNextRunWorks();
  });
}

test("the clock stops a loop inside the library, and the next run works", async () => {
  const { seconds } = LIMITS;
  LIMITS.seconds = 2;
  // Only the run that must be stopped has so little time.
  await assertStopped("loopsInLibrary", "time").finally(() => (LIMITS.seconds = seconds));
  await assertNextRunWorks();
});

test("a recording that passes a budget keeps what ran", async () => {
  const endless = await run("counts", { record: true, mostEvents: 1000 });
  assert.deepEqual([endless.failure.cause, endless.events.length], ["events", 1000]);
  const deep = await run("recurses", { record: true });
  assert.equal(deep.failure.cause, "depth");
  assert.equal(deep.events.filter(({ kind }) => kind === "call").length, LIMITS.depth);
});

test("a recording that reads a large variable again and again is stopped by count", async () => {
  const { failure, events } = await run("rereads", { record: true });
  assert.equal(failure.cause, "events");
  assert.ok(events.length < LIMITS.events / 10, `${events.length}`);
});

test("a run can be cancelled, and a JVM that dies is replaced without blame", async () => {
  await assert.rejects(run("waits", {}, AbortSignal.timeout(200)), { name: "TimeoutError" });
  const { cause, message } = (await run("endsJvm")).failure;
  assert.equal(cause, "unsupported");
  assert.match(message, /^The runtime stopped/);
  await assertNextRunWorks();
});

test("a process that a program starts ends with its run", posix, async () => {
  const { failure, output } = await run("startsProcess");
  assert.deepEqual([failure, output], [undefined, "1\n2"]);
  await assertNoProcessWith(`sleep ${SLEEP}`);
});

test("an exception in an initializer has its line, recorded or not", async () => {
  const early = java("class A {", "static int[] a, b = a.clone();", "static void main() {} }");
  for (const record of [true, false]) {
    const { line, message } = await failureOf(early, { record });
    assert.equal(line, 2);
    assert.match(message, /^NullPointerException: .*"A.a" is null/);
  }
});

test("Ctrl+C ends the JVMs, and removes their folders", posix, (context) => {
  const { source } = main("new Semaphore(0).acquire();");
  return assertInterruptLeavesNothing("Wait.java", source, /RunServer/, context);
});
