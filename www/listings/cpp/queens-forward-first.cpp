#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> placeQueens(int n) {
        board.assign(n, string(n, '.'));
        Safe everySquare;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                everySquare[r].push_back(c);
        bool found = backtrack(everySquare); // @start
        return found ? board : vector<string>();
    }

private:
    using Safe = map<int, vector<int>>;
    using Row = Safe::value_type;

    vector<string> board;

    bool backtrack(const Safe& safe) {
        if (safe.empty()) return true; // @solution
        int row = safe.begin()->first;
        for (int col : safe.at(row)) {
            Safe left = prune(safe, row, col);
            if (ranges::any_of(left, isEmpty)) continue; // @wipeout
            board[row][col] = 'Q'; // @place
            if (backtrack(left)) return true; // @explore
            board[row][col] = '.'; // @backtrack
        }
        return false;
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
