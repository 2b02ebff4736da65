// Many calls in one run of Java.
import { java, test, trace } from "../java.js";
import { testCalls } from "../native/calls.js";

const program = java(
  "class Calls {",
  "  static int total; static List<Integer> all = new ArrayList<>(); int own;",
  "  int tally(int n) {",
  "    System.out.print(n);",
  "    if (n == 0) System.exit(0);",
  "    if (n < 0) throw new IllegalStateException();",
  "    return 100 * (total += n) + (own += n);",
  "  }",
  "  List<Integer> grow(int n) { all.add(n); return all; }",
  "  void loop(int n) { IntUnaryOperator next = i -> i + 1; for (int i = 0; i < n; ) i = next.applyAsInt(i); }",
  '  void shout(int n) { while (n-- > 0) System.out.print("Q."); }',
  "  void numbers(int[][] grid) {}",
  "  void cells(char[][] grid) {}",
  "  void word(String word) {}",
  "  public static void main(String[] args) { total = 99; }",
  "}",
);

const exiting = java("class A { static { System.exit(0); } static void f() {} }");

testCalls({ test, trace, program, exiting });
