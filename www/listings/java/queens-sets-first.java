import java.util.*;
import java.util.stream.Stream;

class Solution {
    private int n;
    private char[][] board;
    private Set<Integer> cols, diagonals, antidiagonals;

    public List<String> placeQueens(int n) {
        this.n = n;
        board = new char[n][n];
        for (char[] r : board) Arrays.fill(r, '.');
        cols = new HashSet<>();
        diagonals = new HashSet<>();
        antidiagonals = new HashSet<>();
        boolean found = backtrack(0); // @start
        return found ? rows(board) : List.of();
    }

    private boolean backtrack(int row) {
        if (row == n) return true; // @solution
        for (int col = 0; col < n; col++) {
            if (cols.contains(col)) continue; // @column
            if (diagonals.contains(row - col)) continue; // @diagonal
            if (antidiagonals.contains(row + col)) continue; // @antidiagonal
            board[row][col] = 'Q'; // @place
            cols.add(col); // @place
            diagonals.add(row - col); // @place
            antidiagonals.add(row + col); // @place
            if (backtrack(row + 1)) return true; // @explore
            board[row][col] = '.'; // @backtrack
            cols.remove(col); // @backtrack
            diagonals.remove(row - col); // @backtrack
            antidiagonals.remove(row + col); // @backtrack
        }
        return false;
    }

    private static List<String> rows(char[][] board) {
        return Stream.of(board).map(String::new).toList();
    }
}
