function solveNQueens(n) {
  const solutions = [];
  const board = Array.from({ length: n }, () =>
    Array(n).fill("."),
  );
  const full = 2 ** n - 1;

  function backtrack(row, cols, diagonals, antidiagonals) {
    if (row === n) {
      solutions.push(board.map((r) => r.join(""))); // @solution
      return;
    }
    const attacked = cols | diagonals | antidiagonals;
    let available = full & ~attacked;
    while (available !== 0) {
      const bit = available & -available; // @place
      const col = 31 - Math.clz32(bit);
      board[row][col] = "Q"; // @place
      backtrack( // @explore
        row + 1,
        cols | bit,
        (diagonals | bit) << 1,
        (antidiagonals | bit) >>> 1,
      );
      board[row][col] = "."; // @backtrack
      available ^= bit; // @backtrack
    }
  }

  backtrack(0, 0, 0, 0); // @start
  return solutions;
}
