function solveNQueens(n) {
  const solutions = [];
  const board = Array.from({ length: n }, () =>
    Array(n).fill("."),
  );
  const cols = Array(n).fill(false);
  const diagonals = Array(2 * n - 1).fill(false);
  const antidiagonals = Array(2 * n - 1).fill(false);

  function backtrack(row) {
    if (row === n) {
      solutions.push(board.map((r) => r.join(""))); // @solution
      return;
    }
    for (let col = 0; col < n; col++) {
      if (cols[col]) continue; // @column
      if (diagonals[row - col + n - 1]) continue; // @diagonal
      if (antidiagonals[row + col]) continue; // @antidiagonal
      board[row][col] = "Q"; // @place
      cols[col] = true; // @place
      diagonals[row - col + n - 1] = true; // @place
      antidiagonals[row + col] = true; // @place
      backtrack(row + 1); // @explore
      board[row][col] = "."; // @backtrack
      cols[col] = false; // @backtrack
      diagonals[row - col + n - 1] = false; // @backtrack
      antidiagonals[row + col] = false; // @backtrack
    }
  }

  backtrack(0); // @start
  return solutions;
}
