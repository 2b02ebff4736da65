function solveSudoku(board) {
  const n = board.length;
  const side = Math.sqrt(n);
  const digits = [..."123456789"].slice(0, n);
  const column = (col) => board.map((r) => r[col]);

  function box(row, col) {
    const top = row - (row % side);
    const left = col - (col % side);
    return board
      .slice(top, top + side)
      .flatMap((r) => r.slice(left, left + side));
  }

  function nextCell() {
    const row = board.findIndex((r) => r.includes("."));
    return row < 0 ? null : [row, board[row].indexOf(".")];
  }

  function backtrack() {
    const cell = nextCell();
    if (cell === null) return true; // @solution
    const [row, col] = cell;
    for (const digit of digits) {
      if (board[row].includes(digit)) continue; // @row
      if (column(col).includes(digit)) continue; // @column
      if (box(row, col).includes(digit)) continue; // @box
      board[row][col] = digit; // @place
      if (backtrack()) return true; // @explore
      board[row][col] = "."; // @backtrack
    }
    return false;
  }

  backtrack(); // @start
}
