class Solution {
public:
    int totalNQueens(int n) {
        this->n = n;
        return backtrack(0, 0, 0, 0); // @start
    }

private:
    int n = 0;

    int backtrack(int row, unsigned cols,
            unsigned diagonals, unsigned antidiagonals) {
        if (row == n) return 1; // @solution
        int count = 0;
        auto attacked = cols | diagonals | antidiagonals;
        auto available = ~attacked & (~0u >> (32 - n));
        while (available) {
            unsigned bit = available & -available; // @place
            count += backtrack(row + 1, cols | bit, // @explore
                    (diagonals | bit) << 1,
                    (antidiagonals | bit) >> 1);
            available ^= bit; // @backtrack
        }
        return count;
    }
};
