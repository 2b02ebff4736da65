function solveNQueens(n) {
  const solutions = [];
  const board = Array.from({ length: n }, () =>
    Array(n).fill("."),
  );
  const isEmpty = (cs) => cs.length === 0;
  const hits = (row, col, r, c) =>
    c === col || Math.abs(c - col) === Math.abs(r - row);

  function prune(safe, row, col) { // @shown
    const left = new Map();
    for (const [r, cs] of safe) {
      left.set(r, cs.filter((c) => !hits(row, col, r, c)));
    }
    left.delete(row);
    return left;
  }

  function backtrack(safe) {
    if (safe.size === 0) {
      solutions.push(board.map((r) => r.join(""))); // @solution
      return;
    }
    const bySize = (a, b) => a[1].length - b[1].length;
    const [row] = [...safe].sort(bySize)[0];
    for (const col of safe.get(row)) {
      const left = prune(safe, row, col);
      if ([...left.values()].some(isEmpty)) continue; // @wipeout
      board[row][col] = "Q"; // @place
      backtrack(left); // @explore
      board[row][col] = "."; // @backtrack
    }
  }

  const all = [...board.keys()];
  const everySquare = new Map(all.map((r) => [r, all]));
  backtrack(everySquare); // @start
  return solutions;
}
