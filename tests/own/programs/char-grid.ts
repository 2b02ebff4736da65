function solveNQueens(n: number): string[][] {
  const board: string[][] = Array.from({ length: n }, () => new Array<string>(n).fill("."));
  const cols = new Set<number>();
  const sums = new Set<number>();
  const gaps = new Set<number>();
  const out: string[][] = [];
  const search = (row: number): void => {
    if (row === n) {
      out.push(board.map((line) => line.join("")));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (cols.has(col) || sums.has(row + col) || gaps.has(row - col)) continue;
      cols.add(col);
      sums.add(row + col);
      gaps.add(row - col);
      board[row][col] = "Q";
      search(row + 1);
      board[row][col] = ".";
      cols.delete(col);
      sums.delete(row + col);
      gaps.delete(row - col);
    }
  };
  search(0);
  return out;
}
