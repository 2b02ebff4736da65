class Solution {
  List<List<String>> solveNQueens(int n) {
    final solutions = <List<String>>[];
    final board = List.generate(n, (_) => List.filled(n, '.'));
    final cols = <int>{};
    final diagonals = <int>{};
    final antidiagonals = <int>{};

    void backtrack(int row) {
      if (row == n) {
        solutions.add([for (final r in board) r.join()]); // @solution
        return;
      }
      for (var col = 0; col < n; col++) {
        if (cols.contains(col)) continue; // @column
        if (diagonals.contains(row - col)) continue; // @diagonal
        if (antidiagonals.contains(row + col)) continue; // @antidiagonal
        board[row][col] = 'Q'; // @place
        cols.add(col); // @place
        diagonals.add(row - col); // @place
        antidiagonals.add(row + col); // @place
        backtrack(row + 1); // @explore
        board[row][col] = '.'; // @backtrack
        cols.remove(col); // @backtrack
        diagonals.remove(row - col); // @backtrack
        antidiagonals.remove(row + col); // @backtrack
      }
    }

    backtrack(0); // @start
    return solutions;
  }
}
