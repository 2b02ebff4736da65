import java.util.*;
import java.util.stream.*;

class Solution {
    private char[][] board;

    public List<String> placeQueens(int n) {
        board = new char[n][n];
        for (char[] r : board) Arrays.fill(r, '.');
        var all = IntStream.range(0, n).boxed().toList();
        var everySquare = new TreeMap<Integer, List<Integer>>();
        for (int r : all) everySquare.put(r, all);
        boolean found = backtrack(everySquare); // @start
        return found ? rows(board) : List.of();
    }

    boolean backtrack(Map<Integer, List<Integer>> safe) {
        if (safe.isEmpty()) return true; // @solution
        int row = Collections.min(safe.keySet());
        for (int col : safe.get(row)) {
            var left = prune(safe, row, col);
            if (left.containsValue(List.of())) continue; // @wipeout
            board[row][col] = 'Q'; // @place
            if (backtrack(left)) return true; // @explore
            board[row][col] = '.'; // @backtrack
        }
        return false;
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
