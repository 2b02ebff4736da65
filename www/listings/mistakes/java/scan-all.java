import java.util.*;
import java.util.stream.Stream;

class Solution {
    private int n;
    private List<List<String>> solutions;
    private char[][] board;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        solutions = new ArrayList<>();
        board = new char[n][n];
        for (char[] r : board) Arrays.fill(r, '.');
        backtrack(0); // @start
        return solutions;
    }

    private void backtrack(int row) {
        if (row == n) {
            solutions.add(rows(board)); // @solution
            return;
        }
        for (int col = 0; col < n; col++) {
            if (!isSafe(row, col)) continue;
            board[row][col] = 'Q'; // @place
            backtrack(row + 1); // @explore
            board[row][col] = '.'; // @backtrack
        }
    }

    private boolean isSafe(int row, int col) {
        for (int d = 1; d <= row; d++)
            if (board[row - d][col] == 'Q') // @column
                return false;
        for (int d = 1; d <= row && d <= col; d++)
            if (board[row - d][col - d] == 'Q') // @diagonal
                return false;
        for (int d = 1; row + d < n && col + d < n; d++) // @bug
            if (board[row + d][col + d] == 'Q') // @bug @stepless
                return false; // @bug @stepless
        for (int d = 1; d <= row && col + d < n; d++)
            if (board[row - d][col + d] == 'Q') // @antidiagonal
                return false;
        for (int d = 1; row + d < n && d <= col; d++) // @bug
            if (board[row + d][col - d] == 'Q') // @bug @stepless
                return false; // @bug @stepless
        return true;
    }

    private static List<String> rows(char[][] board) {
        return Stream.of(board).map(String::new).toList();
    }
}
