function totalNQueens(n) {
  const board = Array.from({ length: n }, () =>
    Array(n).fill("."),
  );

  function isSafe(row, col) {
    for (let d = 1; d <= row; d++)
      if (board[row - d][col] === "Q") return false; // @column
    for (let d = 1; d <= row && d <= col; d++)
      if (board[row - d][col - d] === "Q") return false; // @diagonal
    for (let d = 1; d <= row && col + d < n; d++)
      if (board[row - d][col + d] === "Q") return false; // @antidiagonal
    return true;
  }

  function backtrack(row) {
    if (row === n) return 1; // @solution
    let count = 0;
    for (let col = 0; col < n; col++) {
      if (!isSafe(row, col)) continue;
      board[row][col] = "Q"; // @place
      count += backtrack(row + 1); // @explore
      board[row][col] = "."; // @backtrack
    }
    return count;
  }

  return backtrack(0); // @start
}
