const results = [];

function solveNQueens(n) {
  const grid = Array.from({ length: n }, () => Array(n).fill(" "));
  const sees = (row, col) =>
    grid.some((line, r) =>
      line.some(
        (cell, c) => cell === "Q" && r < row && (c === col || Math.abs(c - col) === row - r),
      ),
    );
  (function fill(row) {
    if (row === n) return results.push(grid.map((line) => line.join("")));
    for (let col = 0; col < n; col++) {
      grid[row][col] = "Q";
      if (!sees(row, col)) fill(row + 1);
      grid[row][col] = " ";
    }
  })(0);
  return results;
}

console.log(solveNQueens(5));
