import java.util.*;
import java.util.stream.*;

class Solution {
    private List<List<String>> solutions;
    private char[][] board;

    public List<List<String>> solveNQueens(int n) {
        solutions = new ArrayList<>();
        board = new char[n][n];
        for (char[] r : board) Arrays.fill(r, '.');
        var all = IntStream.range(0, n).boxed().toList();
        var everySquare = new TreeMap<Integer, List<Integer>>();
        for (int r : all) everySquare.put(r, all);
        backtrack(everySquare); // @start
        return solutions;
    }

    void backtrack(Map<Integer, List<Integer>> safe) {
        if (safe.isEmpty()) {
            solutions.add(rows(board)); // @solution
            return;
        }
        int row = Collections.min(safe.keySet(),
                Comparator.comparing(r -> safe.get(r).size()));
        for (int col : safe.get(row)) {
            var left = prune(safe, row, col);
            if (left.containsValue(List.of())) continue; // @wipeout
            board[row][col] = 'Q'; // @place
            backtrack(left); // @explore
            board[row][col] = '.'; // @backtrack
        }
    }

    static Map<Integer, List<Integer>> prune( // @shown
            Map<Integer, List<Integer>> safe,
            int row, int col) {
        var left = new TreeMap<>(safe);
        left.remove(row);
        left.replaceAll((r, cs) -> cs.stream()
                .filter(c -> !hits(row, col, r, c)).toList());
        return left;
    }

    static boolean hits(int row, int col, int r, int c) {
        return c == col
                || Math.abs(c - col) == Math.abs(r - row);
    }

    static List<String> rows(char[][] board) {
        return Stream.of(board).map(String::new).toList();
    }
}
