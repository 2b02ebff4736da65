class Solution {
  List<List<String>> solveNQueens(int n) {
    final solutions = <List<String>>[];
    final board = List.generate(n, (_) => List.filled(n, '.'));
    final full = (1 << n) - 1;

    void backtrack(
      int row,
      int cols,
      int diagonals,
      int antidiagonals,
    ) {
      if (row == n) {
        solutions.add([for (final r in board) r.join()]); // @solution
        return;
      }
      final attacked = cols | diagonals | antidiagonals;
      var available = full & ~attacked;
      while (available != 0) {
        final bit = available & -available; // @place
        final col = bit.bitLength - 1;
        board[row][col] = 'Q'; // @place
        backtrack( // @explore
          row + 1,
          cols | bit,
          (diagonals | bit) << 1,
          (antidiagonals | bit) >> 1,
        );
        board[row][col] = '.'; // @backtrack
        available ^= bit; // @backtrack
      }
    }

    backtrack(0, 0, 0, 0); // @start
    return solutions;
  }
}
