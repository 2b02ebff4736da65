function placeQueens(n) {
  const board = Array.from({ length: n }, () =>
    Array(n).fill("."),
  );
  const cols = new Set();
  const diagonals = new Set();
  const antidiagonals = new Set();

  function backtrack(row) {
    if (row === n) return true; // @solution
    for (let col = 0; col < n; col++) {
      if (cols.has(col)) continue; // @column
      if (diagonals.has(row - col)) continue; // @diagonal
      if (antidiagonals.has(row + col)) continue; // @antidiagonal
      board[row][col] = "Q"; // @place
      cols.add(col); // @place
      diagonals.add(row - col); // @place
      antidiagonals.add(row + col); // @place
      if (backtrack(row + 1)) return true; // @explore
      board[row][col] = "."; // @backtrack
      cols.delete(col); // @backtrack
      diagonals.delete(row - col); // @backtrack
      antidiagonals.delete(row + col); // @backtrack
    }
    return false;
  }

  const found = backtrack(0); // @start
  return found ? board.map((r) => r.join("")) : [];
}
