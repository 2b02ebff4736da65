function placeQueens(n) {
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
    if (safe.size === 0) return true; // @solution
    const row = Math.min(...safe.keys());
    for (const col of safe.get(row)) {
      const left = prune(safe, row, col);
      if ([...left.values()].some(isEmpty)) continue; // @wipeout
      board[row][col] = "Q"; // @place
      if (backtrack(left)) return true; // @explore
      board[row][col] = "."; // @backtrack
    }
    return false;
  }

  const all = [...board.keys()];
  const everySquare = new Map(all.map((r) => [r, all]));
  const found = backtrack(everySquare); // @start
  return found ? board.map((r) => r.join("")) : [];
}
