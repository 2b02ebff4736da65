#include <unordered_set>
using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        this->n = n;
        return backtrack(0); // @start
    }

private:
    int n = 0;
    unordered_set<int> cols, diagonals, antidiagonals;

    int backtrack(int row) {
        if (row == n) return 1; // @solution
        int count = 0;
        for (int col = 0; col < n; col++) {
            if (cols.count(col)) continue; // @column
            if (diagonals.count(row - col)) continue; // @diagonal
            if (antidiagonals.count(row + col)) continue; // @antidiagonal
            cols.insert(col); // @place
            diagonals.insert(row - col); // @place
            antidiagonals.insert(row + col); // @place
            count += backtrack(row + 1); // @explore
            cols.erase(col); // @backtrack
            diagonals.erase(row - col); // @backtrack
            antidiagonals.erase(row + col); // @backtrack
        }
        return count;
    }
};
