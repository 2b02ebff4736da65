class Solution {
  List<List<String>> solveNQueens(int n) {
    final solutions = <List<String>>[];
    final board = List.generate(n, (_) => List.filled(n, '.'));

    bool isSafe(int row, int col) {
      for (var d = 1; d <= row; d++) {
        if (board[row - d][col] == 'Q') return false; // @column
      }
      for (var d = 1; d <= row && d <= col; d++) {
        if (board[row - d][col - d] == 'Q') return false; // @diagonal
      }
      for (var d = 1; d <= row && col + d < n; d++) {
        if (board[row - d][col + d] == 'Q') return false; // @antidiagonal
      }
      return true;
    }

    void backtrack(int row) {
      if (row == n) {
        solutions.add([for (final r in board) r.join()]); // @solution
        return;
      }
      for (var col = 0; col < n; col++) {
        if (!isSafe(row, col)) continue;
        board[row][col] = 'Q'; // @place
        backtrack(row + 1); // @explore
        board[row][col] = '.'; // @backtrack
      }
    }

    backtrack(0); // @start
    return solutions;
  }
}
