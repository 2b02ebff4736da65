#include <bit>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        this->n = n;
        solutions.clear();
        board.assign(n, string(n, '.'));
        backtrack(0, 0, 0, 0); // @start
        return solutions;
    }

private:
    int n = 0;
    vector<vector<string>> solutions;
    vector<string> board;

    void backtrack(int row, unsigned cols,
            unsigned diagonals, unsigned antidiagonals) {
        if (row == n) {
            solutions.push_back(board); // @solution
            return;
        }
        auto attacked = cols | diagonals | antidiagonals;
        auto available = ~attacked & (~0u >> (32 - n));
        while (available) {
            unsigned bit = available & -available; // @place
            int col = countr_zero(bit);
            board[row][col] = 'Q'; // @place
            backtrack(row + 1, cols | bit, // @explore
                    (diagonals | bit) << 1,
                    (antidiagonals | bit) >> 1);
            board[row][col] = '.'; // @backtrack
            available ^= bit; // @backtrack
        }
    }
};
