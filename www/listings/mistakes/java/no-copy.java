import java.util.*;
import java.util.stream.Stream;

class Solution {
    private int n;
    private List<char[][]> solutions;
    private char[][] board;
    private Set<Integer> cols, diagonals, antidiagonals;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        solutions = new ArrayList<>();
        board = new char[n][n];
        for (char[] r : board) Arrays.fill(r, '.');
        cols = new HashSet<>();
        diagonals = new HashSet<>();
        antidiagonals = new HashSet<>();
        backtrack(0); // @start
        return solutions.stream().map(b -> rows(b)).toList();
    }

    private void backtrack(int row) {
        if (row == n) {
            solutions.add(board); // @solution @bug
            // @fix solutions.add(Stream.of(board)
            // @fix         .map(char[]::clone)
            // @fix         .toArray(char[][]::new));
            return;
        }
        for (int col = 0; col < n; col++) {
            if (cols.contains(col)) continue; // @column
            if (diagonals.contains(row - col)) continue; // @diagonal
            if (antidiagonals.contains(row + col)) continue; // @antidiagonal
            board[row][col] = 'Q'; // @place
            cols.add(col); // @place
            diagonals.add(row - col); // @place
            antidiagonals.add(row + col); // @place
            backtrack(row + 1); // @explore
            board[row][col] = '.'; // @backtrack
            cols.remove(col); // @backtrack
            diagonals.remove(row - col); // @backtrack
            antidiagonals.remove(row + col); // @backtrack
        }
    }

    private static List<String> rows(char[][] board) {
        return Stream.of(board).map(String::new).toList();
    }
}
