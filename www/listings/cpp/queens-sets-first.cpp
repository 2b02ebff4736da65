#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> placeQueens(int n) {
        this->n = n;
        cols = diagonals = antidiagonals = {};
        board.assign(n, string(n, '.'));
        bool found = backtrack(0); // @start
        return found ? board : vector<string>();
    }

private:
    int n = 0;
    vector<string> board;
    unordered_set<int> cols, diagonals, antidiagonals;

    bool backtrack(int row) {
        if (row == n) return true; // @solution
        for (int col = 0; col < n; col++) {
            if (cols.count(col)) continue; // @column
            if (diagonals.count(row - col)) continue; // @diagonal
            if (antidiagonals.count(row + col)) continue; // @antidiagonal
            board[row][col] = 'Q'; // @place
            cols.insert(col); // @place
            diagonals.insert(row - col); // @place
            antidiagonals.insert(row + col); // @place
            if (backtrack(row + 1)) return true; // @explore
            board[row][col] = '.'; // @backtrack
            cols.erase(col); // @backtrack
            diagonals.erase(row - col); // @backtrack
            antidiagonals.erase(row + col); // @backtrack
        }
        return false;
    }
};
