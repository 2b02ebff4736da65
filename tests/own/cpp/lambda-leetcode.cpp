class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<string> board(n, string(n, '.'));
        vector<int> column(n), rising(2 * n), falling(2 * n);
        auto mark = [&](int row, int col, int taken) {
            column[col] = rising[row + col] = falling[row - col + n] = taken;
            board[row][col] = taken ? 'Q' : '.';
        };
        auto visit = [&](auto&& self, int row) -> void {
            if (row == n) return boards.push_back(board);
            for (int col = 0; col < n; col++) {
                if (column[col] || rising[row + col] || falling[row - col + n]) continue;
                mark(row, col, 1);
                self(self, row + 1);
                mark(row, col, 0);
            }
        };
        visit(visit, 0);
        return boards;
    }
};
