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
        backtrack(0, 0, 0, 0); // @start
        return solutions;
    }

    private void backtrack(int row, int cols,
            int diagonals, int antidiagonals) {
        if (row == n) {
            solutions.add(rows(board)); // @solution
            return;
        }
        int attacked = cols | diagonals | antidiagonals;
        int available = ~attacked & (-1 >>> (32 - n));
        while (available != 0) {
            int bit = available & -available; // @place
            int col = Integer.numberOfTrailingZeros(bit);
            board[row][col] = 'Q'; // @place
            backtrack(row + 1, cols | bit, // @explore
                    (diagonals | bit) << 1,
                    (antidiagonals | bit) >>> 1);
            board[row][col] = '.'; // @backtrack
            available ^= bit; // @backtrack
        }
    }

    private static List<String> rows(char[][] board) {
        return Stream.of(board).map(String::new).toList();
    }
}
