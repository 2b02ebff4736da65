#include <vector>
using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        this->n = n;
        cols.assign(n, false);
        diagonals.assign(2 * n - 1, false);
        antidiagonals.assign(2 * n - 1, false);
        return backtrack(0); // @start
    }

private:
    int n = 0;
    vector<bool> cols, diagonals, antidiagonals;

    int backtrack(int row) {
        if (row == n) return 1; // @solution
        int count = 0;
        for (int col = 0; col < n; col++) {
            if (cols[col]) continue; // @column
            if (diagonals[row - col + n - 1]) continue; // @diagonal
            if (antidiagonals[row + col]) continue; // @antidiagonal
            cols[col] = true; // @place
            diagonals[row - col + n - 1] = true; // @place
            antidiagonals[row + col] = true; // @place
            count += backtrack(row + 1); // @explore
            cols[col] = false; // @backtrack
            diagonals[row - col + n - 1] = false; // @backtrack
            antidiagonals[row + col] = false; // @backtrack
        }
        return count;
    }
};
