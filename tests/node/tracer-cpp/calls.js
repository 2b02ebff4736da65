// Many calls in one run of C++.
import { cpp, test, trace } from "../cpp.js";
import { testCalls } from "../native/calls.js";

const program = cpp(
  ...["cstdio", "cstdlib", "string", "vector"].map((header) => `#include <${header}>`),
  "int total; std::vector<int> all;",
  "struct Calls {",
  "  int own = 0;",
  "  int tally(int n) {",
  '    printf("%d", n);',
  "    if (n == 0) exit(0);",
  "    if (n < 0) throw n;",
  "    return 100 * (total += n) + (own += n);",
  "  }",
  "  std::vector<int>& grow(int n) { all.push_back(n); return all; }",
  "  void loop(int n) { auto next = [](int i) { return i + 1; }; for (int i = 0; i < n; ) i = next(i); }",
  '  void shout(int n) { while (n-- > 0) printf("Q."); }',
  "  void numbers(std::vector<std::vector<int>>& grid) {}",
  "  void cells(std::vector<std::vector<char>>& grid) {}",
  "  void word(std::string word) {}",
  "};",
  "int main() { total = 99; }",
);

const exiting = cpp("#include <cstdlib>", "int start = (exit(0), 0); void f() {} int main() {}");

testCalls({ test, trace, program, exiting });
