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
        visited.assign(rows, vector<bool>(cols));
        for (int row = 0; row < rows; row++) // @shown
            for (int col = 0; col < cols; col++)
                if (dfs(row, col, 0)) return true; // @start
        return false;
    }

private:
    static constexpr pair<int, int> MOVES[] =
            {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    vector<vector<char>> board;
    string word;
    int rows = 0, cols = 0;
    vector<vector<bool>> visited;

    bool dfs(int row, int col, size_t i) {
        if (row < 0 || row >= rows || col < 0 || col >= cols) // @skip
            return false;
        if (visited[row][col]) return false; // @visited
        if (board[row][col] != word[i]) return false; // @letter
        visited[row][col] = true; // @place
        if (i == word.size() - 1) return true; // @solution
        for (auto [dr, dc] : MOVES) {
            if (dfs(row + dr, col + dc, i + 1)) return true; // @explore
        }
        visited[row][col] = false; // @backtrack
        return false;
    }
};
