function solveNQueens(n: number): string[][] {
  const solutions: string[][] = [];
  const board = Array.from({ length: n }, () =>
    Array<string>(n).fill("."),
  );
  const lines = 2 * n - 1;
  const cols = Array<boolean>(n).fill(false);
  const diagonals = Array<boolean>(lines).fill(false);
  const antidiagonals = Array<boolean>(lines).fill(false);

  function backtrack(row: number): void {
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
