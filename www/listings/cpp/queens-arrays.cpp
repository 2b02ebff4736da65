#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        this->n = n;
        solutions.clear();
        board.assign(n, string(n, '.'));
        cols.assign(n, false);
        diagonals.assign(2 * n - 1, false);
        antidiagonals.assign(2 * n - 1, false);
        backtrack(0); // @start
        return solutions;
    }

private:
    int n = 0;
    vector<vector<string>> solutions;
    vector<string> board;
    vector<bool> cols, diagonals, antidiagonals;

    void backtrack(int row) {
        if (row == n) {
            solutions.push_back(board); // @solution
            return;
        }
        for (int col = 0; col < n; col++) {
            if (cols[col]) continue; // @column
            if (diagonals[row - col + n - 1]) continue; // @diagonal
            if (antidiagonals[row + col]) continue; // @antidiagonal
            board[row][col] = 'Q'; // @place
            cols[col] = true; // @place
            diagonals[row - col + n - 1] = true; // @place
            antidiagonals[row + col] = true; // @place
            backtrack(row + 1); // @explore
            board[row][col] = '.'; // @backtrack
            cols[col] = false; // @backtrack
            diagonals[row - col + n - 1] = false; // @backtrack
            antidiagonals[row + col] = false; // @backtrack
        }
    }
};
