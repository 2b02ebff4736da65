function totalNQueens(n) {
  const cols = Array(n).fill(false);
  const diagonals = Array(2 * n - 1).fill(false);
  const antidiagonals = Array(2 * n - 1).fill(false);

  function backtrack(row) {
    if (row === n) return 1; // @solution
    let count = 0;
    for (let col = 0; col < n; col++) {
      if (cols[col]) continue; // @column
      if (diagonals[row - col + n - 1]) continue; // @diagonal
      if (antidiagonals[row + col]) continue; // @antidiagonal
      cols[col] = true; // @place
      diagonals[row - col + n - 1] = true; // @place
      antidiagonals[row + col] = true; // @place
      count += backtrack(row + 1); // @explore
      cols[col] = false; // @backtrack
      diagonals[row - col + n - 1] = false; // @backtrack
      antidiagonals[row + col] = false; // @backtrack
    }
    return count;
  }

  return backtrack(0); // @start
}
