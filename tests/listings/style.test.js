// Checks that need no run. The JavaScript and TypeScript listings are linted with the project.
import assert from "node:assert/strict";
import { test } from "node:test";
import { findListing } from "./lookup.js";
import { programsIn, requestFor } from "./programs.js";
import { canRun, inTemporaryFolder } from "./compilers.js";

const PARSE_SWIFT = `
import sys, tree_sitter, tree_sitter_swift

parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_swift.language()))
print("invalid" if parser.parse(sys.stdin.buffer.read()).root_node.has_error else "valid")
`;

function textsIn(language) {
  return programsIn(language).map((program) => findListing(requestFor(program, language)).text);
}

function assertFormatted(language, command, args) {
  for (const text of textsIn(language)) {
    const formatted = inTemporaryFolder(({ run }) => run(command, args, text));
    assert.equal(text, formatted);
  }
}

test("Rust listings are as rustfmt writes them", (t) => {
  if (!canRun(t, { probe: ["rustfmt", "--version"] })) return;
  assertFormatted("rust", "rustfmt", ["--edition=2021"]);
});

test("Go listings are as gofmt writes them", (t) => {
  if (!canRun(t, { probe: ["gofmt"] })) return;
  assertFormatted("go", "gofmt", []);
});

test("Rust listings pass Clippy", (t) => {
  if (!canRun(t, { probe: ["clippy-driver", "--version"] })) return;
  const options = ["--edition=2021", "--crate-type=lib", "--emit=metadata", "-Dwarnings"];
  for (const text of textsIn("rust")) {
    inTemporaryFolder(({ write, run }) =>
      run("clippy-driver", [...options, write("listing.rs", text)]),
    );
  }
});

test("Swift listings parse, and stop parsing when a brace is lost", (t) => {
  if (!canRun(t, { probe: ["python3", "-c", "import tree_sitter, tree_sitter_swift"] })) return;
  const parse = (text) =>
    inTemporaryFolder(({ run }) => run("python3", ["-c", PARSE_SWIFT], text).trim());
  for (const text of textsIn("swift")) {
    assert.equal(parse(text), "valid", text);
    assert.equal(parse(text.replace("}", "")), "invalid");
  }
});
