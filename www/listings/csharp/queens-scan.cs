using System.Collections.Generic;
using System.Linq;

public class Solution {
    public IList<IList<string>> SolveNQueens(int n) {
        var solutions = new List<IList<string>>();
        var board = new char[n][];
        for (int r = 0; r < n; r++)
            board[r] = new string('.', n).ToCharArray();
        Backtrack(0); // @start
        return solutions;

        void Backtrack(int row) {
            if (row == n) {
                var rows = board.Select(r => new string(r));
                solutions.Add(rows.ToList()); // @solution
                return;
            }
            for (int col = 0; col < n; col++) {
                if (!IsSafe(row, col)) continue;
                board[row][col] = 'Q'; // @place
                Backtrack(row + 1); // @explore
                board[row][col] = '.'; // @backtrack
            }
        }

        bool IsSafe(int row, int col) {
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
    }
}
