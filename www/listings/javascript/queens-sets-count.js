function totalNQueens(n) {
  const cols = new Set();
  const diagonals = new Set();
  const antidiagonals = new Set();

  function backtrack(row) {
    if (row === n) return 1; // @solution
    let count = 0;
    for (let col = 0; col < n; col++) {
      if (cols.has(col)) continue; // @column
      if (diagonals.has(row - col)) continue; // @diagonal
      if (antidiagonals.has(row + col)) continue; // @antidiagonal
      cols.add(col); // @place
      diagonals.add(row - col); // @place
      antidiagonals.add(row + col); // @place
      count += backtrack(row + 1); // @explore
      cols.delete(col); // @backtrack
      diagonals.delete(row - col); // @backtrack
      antidiagonals.delete(row + col); // @backtrack
    }
    return count;
  }

  return backtrack(0); // @start
}
