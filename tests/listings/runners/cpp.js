export const probe = ["g++", "-std=c++20", "-fsyntax-only", "-x", "c++", "-"];

const OPTIONS = ["-std=c++20", "-Wall", "-Wextra", "-Werror", "-D_GLIBCXX_ASSERTIONS"];

const PRINTER = `
#include <iostream>
#include <string>
#include <vector>

std::string json(int value) { return std::to_string(value); }
std::string json(bool value) { return value ? "true" : "false"; }
std::string json(const std::string& value) { return '"' + value + '"'; }
std::string json(char value) { return json(std::string(1, value)); }
template <class T> std::string json(const std::vector<T>& values) {
    std::string text;
    for (const T& value : values) text += (text.empty() ? "" : ",") + json(value);
    return "[" + text + "]";
}`;

export function execute(jobs, { write, run }) {
  // Headers come first, so that their guards make them empty inside each job's namespace.
  const source = [
    ...jobs.flatMap(({ text }) => text.match(/^#include.*/gm) ?? []),
    PRINTER,
    ...jobs.map(({ text }, index) => `namespace job${index} {\n${text}}`),
    `int main() { ${jobs.map(callsBlock).join("\n")} }`,
  ];
  run("g++", [...OPTIONS, "-o", "main", write("main.cpp", source.join("\n"))]);
  return run("./main");
}

function callsBlock({ entry, calls, answersInPlace }, index) {
  const statements = calls.map((args) => {
    // The interview signatures take their first argument by reference, so it needs a name.
    const [first, ...rest] = args.map(literal);
    const call = `solution.${entry}(${["first", ...rest]})`;
    const answer = answersInPlace ? `(${call}, first)` : call;
    return `{ auto first = ${first}; std::cout << json(${answer}) << '\\n'; }`;
  });
  return `{ job${index}::Solution solution; ${statements.join("\n")} }`;
}

function literal(value) {
  if (!Array.isArray(value)) return JSON.stringify(value);
  if (!Array.isArray(value[0])) return `std::vector<int>{${value}}`;
  const rows = value.map((row) => `{${row.map((cell) => `'${cell}'`)}}`);
  return `std::vector<std::vector<char>>{${rows}}`;
}
