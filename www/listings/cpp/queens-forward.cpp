#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        solutions.clear();
        board.assign(n, string(n, '.'));
        Safe everySquare;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                everySquare[r].push_back(c);
        backtrack(everySquare); // @start
        return solutions;
    }

private:
    using Safe = map<int, vector<int>>;
    using Row = Safe::value_type;

    vector<vector<string>> solutions;
    vector<string> board;

    void backtrack(const Safe& safe) {
        if (safe.empty()) {
            solutions.push_back(board); // @solution
            return;
        }
        int row = safe.begin()->first;
        for (int col : safe.at(row)) {
            Safe left = prune(safe, row, col);
            if (ranges::any_of(left, isEmpty)) continue; // @wipeout
            board[row][col] = 'Q'; // @place
            backtrack(left); // @explore
            board[row][col] = '.'; // @backtrack
        }
    }

    static Safe prune(const Safe& safe, int row, int col) { // @shown
        Safe left;
        for (const auto& [r, cs] : safe) {
            auto& kept = left[r];
            for (int c : cs)
                if (!hits(row, col, r, c)) kept.push_back(c);
        }
        left.erase(row);
        return left;
    }

    static bool hits(int row, int col, int r, int c) {
        return c == col || abs(c - col) == abs(r - row);
    }

    static bool isEmpty(const Row& row) {
        return row.second.empty();
    }
};
