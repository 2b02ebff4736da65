class Solution {
  List<List<String>> solveNQueens(int n) {
    final solutions = <List<String>>[];
    final board = List.generate(n, (_) => List.filled(n, '.'));
    final cols = List.filled(n, false);
    final diagonals = List.filled(2 * n - 1, false);
    final antidiagonals = List.filled(2 * n - 1, false);

    void backtrack(int row) {
      if (row == n) {
        solutions.add([for (final r in board) r.join()]); // @solution
        return;
      }
      for (var col = 0; col < n; col++) {
        if (cols[col]) continue; // @column
        if (diagonals[row - col + n - 1]) continue; // @diagonal
        if (antidiagonals[row + col]) continue; // @antidiagonal
        board[row][col] = 'Q'; // @place
        cols[col] = true; // @place
        diagonals[row - col + n - 1] = true; // @place
        antidiagonals[row + col] = true; // @place
        backtrack(row + 1); // @explore
        board[row][col] = '.'; // @backtrack
        cols[col] = false; // @backtrack
        diagonals[row - col + n - 1] = false; // @backtrack
        antidiagonals[row + col] = false; // @backtrack
      }
    }

    backtrack(0); // @start
    return solutions;
  }
}
