import java.util.*;
import java.util.stream.Stream;

class Solution {
    private int n;
    private List<List<String>> solutions;
    private char[][] board;
    private boolean[] cols, diagonals, antidiagonals;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        solutions = new ArrayList<>();
        board = new char[n][n];
        for (char[] r : board) Arrays.fill(r, '.');
        cols = new boolean[n];
        diagonals = new boolean[2 * n - 1];
        antidiagonals = new boolean[2 * n - 1];
        backtrack(0); // @start
        return solutions;
    }

    private void backtrack(int row) {
        if (row == n) {
            solutions.add(rows(board)); // @solution
            return;
        }
        for (int col = 0; col < n; col++) {
            if (cols[col]) continue; // @column
            if (diagonals[row - col + n - 1]) continue; // @diagonal
            if (antidiagonals[row + col]) continue; // @antidiagonal
            board[row][col] = 'Q'; // @place
            cols[col] = true; // @place
            diagonals[row - col + n - 1] = true; // @place
            antidiagonals[row + col] = true; // @place
            backtrack(row + 1); // @explore
            board[row][col] = '.'; // @backtrack
            cols[col] = false; // @backtrack
            diagonals[row - col + n - 1] = false; // @backtrack
            antidiagonals[row + col] = false; // @backtrack
        }
    }

    private static List<String> rows(char[][] board) {
        return Stream.of(board).map(String::new).toList();
    }
}
