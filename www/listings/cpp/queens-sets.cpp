#include <string>
#include <unordered_set>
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
    unordered_set<int> cols, diagonals, antidiagonals;

    void backtrack(int row) {
        if (row == n) {
            solutions.push_back(board); // @solution
            return;
        }
        for (int col = 0; col < n; col++) {
            if (cols.count(col)) continue; // @column
            if (diagonals.count(row - col)) continue; // @diagonal
            if (antidiagonals.count(row + col)) continue; // @antidiagonal
            board[row][col] = 'Q'; // @place
            cols.insert(col); // @place
            diagonals.insert(row - col); // @place
            antidiagonals.insert(row + col); // @place
            backtrack(row + 1); // @explore
            board[row][col] = '.'; // @backtrack
            cols.erase(col); // @backtrack
            diagonals.erase(row - col); // @backtrack
            antidiagonals.erase(row + col); // @backtrack
        }
    }
};
