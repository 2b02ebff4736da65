#include <cmath>
#include <vector>
using namespace std;

class Solution {
public:
    void solveSudoku(vector<vector<char>>& puzzle) {
        board = puzzle;
        n = board.size();
        side = sqrt(n);
        if (backtrack()) puzzle = board; // @start
    }

private:
    vector<vector<char>> board;
    int n = 0, side = 0;

    bool backtrack() {
        int cell = nextCell();
        if (cell < 0) return true; // @solution
        int row = cell / n, col = cell % n;
        for (char digit = '1'; digit < '1' + n; digit++) {
            if (inRow(row, digit)) continue; // @row
            if (inColumn(col, digit)) continue; // @column
            if (inBox(row, col, digit)) continue; // @box
            board[row][col] = digit; // @place
            if (backtrack()) return true; // @explore
            board[row][col] = '.'; // @backtrack
        }
        return false;
    }

    int nextCell() const {
        int best = -1, fewest = n + 1;
        for (int cell = 0; cell < n * n; cell++) {
            if (board[cell / n][cell % n] != '.') continue;
            int legal = countLegal(cell / n, cell % n);
            if (legal >= fewest) continue;
            best = cell;
            fewest = legal;
        }
        return best;
    }

    int countLegal(int row, int col) const {
        int legal = 0;
        for (char digit = '1'; digit < '1' + n; digit++)
            if (!inRow(row, digit) && !inColumn(col, digit)
                    && !inBox(row, col, digit)) legal++;
        return legal;
    }

    bool inRow(int row, char digit) const {
        for (char c : board[row])
            if (c == digit) return true;
        return false;
    }

    bool inColumn(int col, char digit) const {
        for (const auto& r : board)
            if (r[col] == digit) return true;
        return false;
    }

    bool inBox(int row, int col, char digit) const {
        int top = row - row % side, left = col - col % side;
        for (int r = top; r < top + side; r++)
            for (int c = left; c < left + side; c++)
                if (board[r][c] == digit) return true;
        return false;
    }
};
