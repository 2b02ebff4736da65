#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        this->n = n;
        solutions.clear();
        board.assign(n, string(n, '.'));
        backtrack(0); // @start
        return solutions;
    }

private:
    int n = 0;
    vector<vector<string>> solutions;
    vector<string> board;

    void backtrack(int row) {
        if (row == n) {
            solutions.push_back(board); // @solution
            return;
        }
        for (int col = 0; col < n; col++) {
            if (!isSafe(row, col)) continue;
            board[row][col] = 'Q'; // @place
            backtrack(row + 1); // @explore
            board[row][col] = '.'; // @backtrack
        }
    }

    bool isSafe(int row, int col) const {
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
};
