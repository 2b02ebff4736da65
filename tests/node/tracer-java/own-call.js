// The user's own call, in Java.
import { java, test, trace } from "../java.js";
import { assertCallIsSaved, testOwnCalls } from "../own-call.js";

const PROGRAM = java(`class Solution {
  int fail() { return List.of(1).get(1); }
  String repeat(String word, int times) { return word.repeat(times); }
  List<String> first(List<List<String>> rows) { return rows.get(0); }
  static int twice(int n) { return 2 * n; }
  private int last(int[] row) { return row[row.length - 1]; }
  char last(char[][] grid, char other) { return other; }
  private static List<Integer> kept = new ArrayList<>();
  boolean isKept(List<Integer> row, Map<Integer, Integer> map) { return row == kept; }
}
class Box {
  int size;
  Box(int size) { this.size = size; }
  int area() { return size * size; }
  void repeat(String word, int times) {}
  void twin() {}
}
class Bag { int half(int n) { return n / 2; } void twin() {} }`);

testOwnCalls({
  test,
  call: (text) => trace(PROGRAM, { entry: { kind: "call", text } }),
  own: [
    ["last([1,2,3])", 3],
    ["last({1,2,3})", 3],
    ["last(new int[]{1,2,3})", 3],
    ['last([["a"]], (char) 98)', "b"],
    ['first(List.of(Arrays.asList("a")))', ["a"]],
    ["isKept(kept, new HashMap<Integer, Integer>())", true],
  ],
  wrong: [
    ['twice("2")', /not of the types that `twice\(n\)` takes/],
    ["twice(2.5f)", /not of the types/],
    ["twice(1 / 0)", /ArithmeticException/],
    ["twice(1 +)", /illegal start/],
    ["twice(1, 2)", /takes 1 argument, and is given 2/],
  ],
});

test("the command saves a replay of a call in Java", (context) =>
  assertCallIsSaved(context, "A.java", PROGRAM.source));
