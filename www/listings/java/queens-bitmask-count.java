class Solution {
    private int n;

    public int totalNQueens(int n) {
        this.n = n;
        return backtrack(0, 0, 0, 0); // @start
    }

    private int backtrack(int row, int cols,
            int diagonals, int antidiagonals) {
        if (row == n) return 1; // @solution
        int count = 0;
        int attacked = cols | diagonals | antidiagonals;
        int available = ~attacked & (-1 >>> (32 - n));
        while (available != 0) {
            int bit = available & -available; // @place
            count += backtrack(row + 1, cols | bit, // @explore
                    (diagonals | bit) << 1,
                    (antidiagonals | bit) >>> 1);
            available ^= bit; // @backtrack
        }
        return count;
    }
}
