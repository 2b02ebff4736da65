function solveNQueens(n) {
  const solutions = [];
  const board = Array.from({ length: n }, () =>
    Array(n).fill("."),
  );
  const cols = new Set();
  const diagonals = new Set();
  const antidiagonals = new Set();

  function backtrack(row) {
    if (row === n) {
      solutions.push(board.map((r) => r.join(""))); // @solution
      return;
    }
    for (let col = 0; col < n; col++) {
      if (cols.has(col)) continue; // @column
      if (diagonals.has(row - col)) continue; // @diagonal
      if (antidiagonals.has(row + col)) continue; // @antidiagonal
      board[row][col] = "Q"; // @place
      cols.add(col); // @place
      diagonals.add(row - col); // @place
      antidiagonals.add(row + col); // @place
      backtrack(row + 1); // @explore
      board[row][col] = "."; // @backtrack
      cols.delete(col); // @backtrack
      diagonals.delete(row - col); // @backtrack
      antidiagonals.delete(row + col); // @backtrack
    }
  }

  backtrack(0); // @start
  return solutions;
}
