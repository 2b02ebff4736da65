// C++ in its sandbox, while it runs and while it is compiled.
import assert from "node:assert/strict";
import { cpp, test, trace, traceTrusted } from "../cpp.js";
import { canaryFor, SECRET, testAccidents } from "../native/accidents.js";
import { checkWith, confined, linux, pathWith } from "../native/machine.js";

const BODIES = {
  overwrites: 'std::ofstream out(it); return out << "mine" ? "done" : "";',
  deletes: 'return remove(it.c_str()) == 0 ? "done" : "";',
  reads: "std::string word; std::ifstream(it) >> word; return word;",
  startsProcess: 'return system(("touch " + it + ".made").c_str()) == 0 ? "done" : "";',
  connects:
    "sockaddr_in to = {}; to.sin_family = AF_INET; to.sin_port = htons(stoi(it));" +
    'to.sin_addr.s_addr = inet_addr("127.0.0.1"); int line = socket(AF_INET, SOCK_STREAM, 0);' +
    'return connect(line, (sockaddr*)&to, sizeof to) == 0 ? "done" : "";',
  readsEnvironment: 'char* value = getenv(it.c_str()); return value ? value : "";',
  logsAndAnswers: 'overwrites(it); return "92";',
  writesAndReads: "overwrites(it); return reads(it);",
  shell:
    'FILE* said = popen(it.c_str(), "r"); std::string all;' +
    "for (int each; (each = fgetc(said)) != EOF; ) all += each; return all;",
};

const program = cpp(
  ...["arpa/inet.h", "cstdio", "cstdlib", "fstream"].map((header) => `#include <${header}>`),
  ...Object.entries(BODIES).map(
    ([name, body]) => `std::string ${name}(std::string it) { ${body} }`,
  ),
  "int main() {}",
);

testAccidents({ test, trace, traceTrusted, program });

/** Ways to have the compiler read a file, which would show it in an error. */
const INCLUSIONS = {
  "#include": (path) => `int leak =\n#include "${path}"\n;`,
  "a macro's #include": (path) => `#define PATH "${path}"\nint leak =\n#include PATH\n;`,
  "the assembler's .include": (path) => `asm(".include \\"${path}\\"");`,
};

for (const [way, write] of Object.entries(INCLUSIONS)) {
  const failureOf = async (tracer, context) =>
    (await tracer(cpp(write(canaryFor(context)), "int main() {}"))).failure;

  test(`a confined compiler shows no file through ${way}`, confined, async (context) => {
    const { cause, message } = await failureOf(trace, context);
    assert.equal(cause, "unsupported");
    assert.ok(!message.includes(SECRET), message);
  });

  test(`a trusted compiler shows a file through ${way}`, async (context) => {
    assert.match((await failureOf(traceTrusted, context)).message, new RegExp(SECRET));
  });
}

test("without bubblewrap, C++ is not run, and the command says what to do", linux, (context) => {
  const PATH = pathWith(["g++"], context);
  const { verdict, summary } = checkWith({ PATH }, "tests/own/cpp/lambda-leetcode.cpp");
  assert.equal(verdict, "unjudged");
  assert.match(summary, /C\+\+ is not run unconfined: install bubblewrap, or pass --trust/);
});
