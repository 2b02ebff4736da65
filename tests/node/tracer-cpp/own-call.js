// The user's own call, in C++.
import { cpp, test, trace } from "../cpp.js";
import { assertCallIsSaved, testOwnCalls } from "../own-call.js";

// With a `main` it gets only the headers that it asks for, and each call is compiled sooner.
const PROGRAM = cpp(`int main() {}
int fail() { int row[1] = {}; return row[1]; }
#include <string>
#include <vector>
#define SIZE 3
using namespace std;
class Solution {
  int sum(vector<int>& row, vector<int>& other, pair<int, int> two, int more = 0);
public:
  string repeat(string word, int times) { return times ? word + repeat(word, times - 1) : ""; }
  vector<string> first(vector<vector<string>>& rows) { return rows[0]; }
  static int twice(int n) { return 2 * n; }
};
int Solution::sum(vector<int>& row, vector<int>& other, pair<int, int> two, int more) {
  return row.back() + other.size() + two.second + more;
}
int cells(int row[], char grid[][2], const char* word) { return row[1] + grid[0][1] - word[0]; }
struct Box {
  int size;
  Box(int size) : size(size) {}
  int area() { return size * size; }
  void repeat(string word, int times) {}
  void twin() {}
};
struct Bag { int half(int n) { return n / 2; } void twin() {} };`);

testOwnCalls({
  test,
  call: (text) => trace(PROGRAM, { entry: { kind: "call", text } }),
  own: [
    ["sum({1,2,4}, vector<int>(SIZE), pair<int, int>{0, 10}, 100)", 117],
    ['cells([1,20], [["a","c"]], "a")', 22],
  ],
  wrong: [
    ['twice("2")', /not of the types that `twice\(n\)` takes/],
    ["twice(Bag())", /not of the types/],
    ["twice(1, 2)", /takes 1 argument, and is given 2/],
  ],
});

test("the command saves a replay of a call in C++", (context) =>
  assertCallIsSaved(context, "a.cpp", PROGRAM.source));
