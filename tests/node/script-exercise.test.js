// Scripts read an exercise's input in the usual ways, get no argument, and may write to standard error.
import assert from "node:assert/strict";
import { test } from "node:test";
import { test as cppTest } from "./cpp.js";
import { folderOf, linesOf } from "./folder.js";
import { full } from "./full.js";
import { test as javaTest } from "./java.js";

const EXERCISE = `version = 1
title = "Sums"
statement = "Read a count and then that many lines. Print the sum of each line's two numbers."
cases = ["1\\n2 3", "3\\n1 1\\n-5 2\\n10 20\\n"]
solution = """
for _ in range(int(input())):
    print(sum(map(int, input().split())))
"""
`;

/** Each source is right. The first is made wrong by putting a `-` in place of its `a + b`. */
function assertScriptsAreJudged(context, ending, sources) {
  const all = [...sources, sources[0].replace("a + b", "a - b")];
  const files = Object.fromEntries(all.map((source, at) => [`${at}.${ending}`, source]));
  const { check } = folderOf(context, { ...files, "sums.toml": EXERCISE }, "--json", "--no-fix");
  const result = check(...Object.keys(files), "--exercise", "sums.toml");
  assert.equal(result.stderr, "");
  assert.deepEqual(
    linesOf(result).map(({ verdict }) => verdict),
    [...sources.map(() => "right"), "wrong"],
    result.stdout,
  );
}

test("Python scripts are judged by their standard output", full, (context) =>
  assertScriptsAreJudged(context, "py", [
    `import sys, logging
assert len(sys.argv) == 1
for _ in range(int(input())):
    a, b = map(int, input().split())
    print("adding", file=sys.stderr); logging.error("adding"); open("/dev/stderr", "w").write("x")
    print(a + b)
sys.exit("done")`,
    "import sys\nnext(sys.stdin)\nfor line in sys.stdin: print(sum(map(int, line.split())))",
    "n, *rest = map(int, open(0).read().split())\nfor i in range(n): print(sum(rest[2*i:2*i+2]))",
    "input()\ntry:\n    while True: print(sum(map(int, input().split())))\nexcept EOFError: pass",
  ]),
);

const SUM = "line.split(' ').map(Number).reduce((a, b) => a + b)";

test("JavaScript scripts are judged by their standard output", full, (context) =>
  assertScriptsAreJudged(context, "js", [
    `const fs = require("fs");
console.error("a"); console.warn("b"); process.stderr.write("c"); fs.writeSync(2, "d");
if (process.argv.length === 2)
  for (const line of fs.readFileSync(0, "utf8").trim().split("\\n").slice(1)) console.log(${SUM});`,
    `const lines = [], reader = require("readline").createInterface({ input: process.stdin });
reader.on("line", (line) => lines.push(line));
reader.on("close", () => lines.slice(1, 1 + +lines[0]).forEach((line) => console.log(${SUM})));`,
    `let text = ""; process.stdin.setEncoding("utf8"); process.stdin.on("data", (part) => (text += part));
process.stdin.on("end", () => text.trim().split("\\n").slice(1).forEach((line) => console.log(${SUM})));`,
  ]),
);

test("TypeScript scripts are judged by their standard output", full, (context) =>
  assertScriptsAreJudged(context, "ts", [
    `import * as readline from "node:readline";
const lines: string[] = [];
for await (const line of readline.createInterface({ input: process.stdin })) lines.push(line);
console.error(lines);
for (const line of lines.slice(1, 1 + Number(lines[0]))) console.log(${SUM});`,
  ]),
);

const inMain = (body) => `public class Main { static int add(int a, int b) { return a + b; }
public static void main(String[] args) throws Exception { ${body} } }`;

javaTest("Java scripts are judged by their standard output", (context) =>
  assertScriptsAreJudged(context, "java", [
    inMain(`Scanner in = new Scanner(System.in);
System.err.println("reading");
for (int n = in.nextInt(); n > args.length; n--) System.out.println(add(in.nextInt(), in.nextInt()));`),
    inMain(`Scanner in = new Scanner(System.in); in.nextLine();
while (in.hasNextInt()) System.out.println(add(in.nextInt(), in.nextInt()));`),
    inMain(`var in = new BufferedReader(new InputStreamReader(System.in)); in.readLine();
var out = new PrintWriter(System.out);
for (String line; (line = in.readLine()) != null; ) {
  var words = new StringTokenizer(line);
  if (words.hasMoreTokens()) out.println(add(Integer.parseInt(words.nextToken()), Integer.parseInt(words.nextToken())));
}
out.flush();`),
  ]),
);

cppTest("C++ scripts are judged by their standard output", (context) =>
  assertScriptsAreJudged(context, "cpp", [
    `#include <cstdio>
int main(int count, char**) { int n, a, b; scanf("%d", &n); fputs("reading", stderr);
while (count == 1 && scanf("%d %d", &a, &b) == 2) printf("%d\\n", a + b); }`,
    `#include <iostream>
int row[9], length;
void show(int at) { std::cout << row[at] + row[at + 1] << std::endl; }
int main() { std::ios::sync_with_stdio(false); int x; while (std::cin >> x) row[length++] = x;
std::cerr << length; for (int at = 1; at < length; at += 2) show(at); }`,
  ]),
);
