import java.util.*;

class Solution {
    private int n;
    private Set<Integer> cols, diagonals, antidiagonals;

    public int totalNQueens(int n) {
        this.n = n;
        cols = new HashSet<>();
        diagonals = new HashSet<>();
        antidiagonals = new HashSet<>();
        return backtrack(0); // @start
    }

    private int backtrack(int row) {
        if (row == n) return 1; // @solution
        int count = 0;
        for (int col = 0; col < n; col++) {
            if (cols.contains(col)) continue; // @column
            if (diagonals.contains(row - col)) continue; // @diagonal
            if (antidiagonals.contains(row + col)) continue; // @antidiagonal
            cols.add(col); // @place
            diagonals.add(row - col); // @place
            antidiagonals.add(row + col); // @place
            count += backtrack(row + 1); // @explore
            cols.remove(col); // @backtrack
            diagonals.remove(row - col); // @backtrack
            antidiagonals.remove(row + col); // @backtrack
        }
        return count;
    }
}
