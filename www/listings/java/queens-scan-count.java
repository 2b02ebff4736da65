import java.util.*;

class Solution {
    private int n;
    private char[][] board;

    public int totalNQueens(int n) {
        this.n = n;
        board = new char[n][n];
        for (char[] r : board) Arrays.fill(r, '.');
        return backtrack(0); // @start
    }

    private int backtrack(int row) {
        if (row == n) return 1; // @solution
        int count = 0;
        for (int col = 0; col < n; col++) {
            if (!isSafe(row, col)) continue;
            board[row][col] = 'Q'; // @place
            count += backtrack(row + 1); // @explore
            board[row][col] = '.'; // @backtrack
        }
        return count;
    }

    private boolean isSafe(int row, int col) {
        for (int d = 1; d <= row; d++)
            if (board[row - d][col] == 'Q') // @column
                return false;
        for (int d = 1; d <= row && d <= col; d++)
            if (board[row - d][col - d] == 'Q') // @diagonal
                return false;
        for (int d = 1; d <= row && col + d < n; d++)
            if (board[row - d][col + d] == 'Q') // @antidiagonal
                return false;
        return true;
    }
}
