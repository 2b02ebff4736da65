using System.Collections.Generic;
using System.Linq;

public class Solution {
    public IList<IList<string>> SolveNQueens(int n) {
        var solutions = new List<IList<string>>();
        var board = new char[n][];
        for (int r = 0; r < n; r++)
            board[r] = new string('.', n).ToCharArray();
        var cols = new HashSet<int>();
        var diagonals = new HashSet<int>();
        var antidiagonals = new HashSet<int>();
        Backtrack(0); // @start
        return solutions;

        void Backtrack(int row) {
            if (row == n) {
                var rows = board.Select(r => new string(r));
                solutions.Add(rows.ToList()); // @solution
                return;
            }
            for (int col = 0; col < n; col++) {
                if (cols.Contains(col)) // @column
                    continue;
                if (diagonals.Contains(row - col)) // @diagonal
                    continue;
                if (antidiagonals.Contains(row + col)) // @antidiagonal
                    continue;
                board[row][col] = 'Q'; // @place
                cols.Add(col); // @place
                diagonals.Add(row - col); // @place
                antidiagonals.Add(row + col); // @place
                Backtrack(row + 1); // @explore
                board[row][col] = '.'; // @backtrack
                cols.Remove(col); // @backtrack
                diagonals.Remove(row - col); // @backtrack
                antidiagonals.Remove(row + col); // @backtrack
            }
        }
    }
}
