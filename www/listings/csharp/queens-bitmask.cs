using System.Collections.Generic;
using System.Linq;
using System.Numerics;

public class Solution {
    public IList<IList<string>> SolveNQueens(int n) {
        var solutions = new List<IList<string>>();
        var board = new char[n][];
        for (int r = 0; r < n; r++)
            board[r] = new string('.', n).ToCharArray();
        int full = -1 >>> (32 - n);
        Backtrack(0, 0, 0, 0); // @start
        return solutions;

        void Backtrack(int row, int cols,
                int diagonals, int antidiagonals) {
            if (row == n) {
                var rows = board.Select(r => new string(r));
                solutions.Add(rows.ToList()); // @solution
                return;
            }
            int attacked = cols | diagonals | antidiagonals;
            int available = full & ~attacked;
            while (available != 0) {
                int bit = available & -available; // @place
                int col = BitOperations.Log2((uint)bit);
                board[row][col] = 'Q'; // @place
                Backtrack(row + 1, cols | bit, // @explore
                    (diagonals | bit) << 1,
                    (antidiagonals | bit) >>> 1);
                board[row][col] = '.'; // @backtrack
                available ^= bit; // @backtrack
            }
        }
    }
}
