using System.Collections.Generic;
using System.Linq;

public class Solution {
    public IList<IList<string>> SolveNQueens(int n) {
        var solutions = new List<IList<string>>();
        var board = new char[n][];
        for (int r = 0; r < n; r++)
            board[r] = new string('.', n).ToCharArray();
        var cols = new bool[n];
        var diagonals = new bool[2 * n - 1];
        var antidiagonals = new bool[2 * n - 1];
        Backtrack(0); // @start
        return solutions;

        void Backtrack(int row) {
            if (row == n) {
                var rows = board.Select(r => new string(r));
                solutions.Add(rows.ToList()); // @solution
                return;
            }
            for (int col = 0; col < n; col++) {
                if (cols[col]) continue; // @column
                if (diagonals[row - col + n - 1]) continue; // @diagonal
                if (antidiagonals[row + col]) continue; // @antidiagonal
                board[row][col] = 'Q'; // @place
                cols[col] = true; // @place
                diagonals[row - col + n - 1] = true; // @place
                antidiagonals[row + col] = true; // @place
                Backtrack(row + 1); // @explore
                board[row][col] = '.'; // @backtrack
                cols[col] = false; // @backtrack
                diagonals[row - col + n - 1] = false; // @backtrack
                antidiagonals[row + col] = false; // @backtrack
            }
        }
    }
}
