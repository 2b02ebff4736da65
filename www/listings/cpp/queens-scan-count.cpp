#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        this->n = n;
        board.assign(n, string(n, '.'));
        return backtrack(0); // @start
    }

private:
    int n = 0;
    vector<string> board;

    int backtrack(int row) {
        if (row == n) return 1; // @solution
        int count = 0;
        for (int col = 0; col < n; col++) {
            if (!isSafe(row, col)) continue;
            board[row][col] = 'Q'; // @place
            count += backtrack(row + 1); // @explore
            board[row][col] = '.'; // @backtrack
        }
        return count;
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
