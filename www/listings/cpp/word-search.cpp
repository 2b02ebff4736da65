#include <string>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        this->board = board;
        this->word = word;
        rows = board.size();
        cols = board[0].size();
        path.clear();
        visited.assign(rows, vector<bool>(cols));
        return backtrack(); // @start
    }

private:
    using Cell = pair<int, int>;
    static constexpr Cell MOVES[] =
            {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    vector<vector<char>> board;
    string word;
    int rows = 0, cols = 0;
    vector<Cell> path;
    vector<vector<bool>> visited;

    bool backtrack() {
        if (path.size() == word.size()) return true; // @solution
        char letter = word[path.size()];
        for (auto [row, col] : candidates()) {
            if (visited[row][col]) continue; // @visited
            if (board[row][col] != letter) continue; // @letter
            path.push_back({row, col}); // @place
            visited[row][col] = true; // @place
            if (backtrack()) return true; // @explore
            path.pop_back(); // @backtrack
            visited[row][col] = false; // @backtrack
        }
        return false;
    }

    vector<Cell> candidates() const {
        vector<Cell> cells;
        if (path.empty()) {
            for (int r = 0; r < rows; r++)
                for (int c = 0; c < cols; c++)
                    cells.push_back({r, c});
            return cells;
        }
        auto [row, col] = path.back();
        for (auto [dr, dc] : MOVES) {
            int r = row + dr, c = col + dc;
            if (r >= 0 && r < rows && c >= 0 && c < cols)
                cells.push_back({r, c});
        }
        return cells;
    }
};
