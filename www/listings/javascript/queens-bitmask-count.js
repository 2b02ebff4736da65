function totalNQueens(n) {
  const full = 2 ** n - 1;

  function backtrack(row, cols, diagonals, antidiagonals) {
    if (row === n) return 1; // @solution
    let count = 0;
    const attacked = cols | diagonals | antidiagonals;
    let available = full & ~attacked;
    while (available !== 0) {
      const bit = available & -available; // @place
      count += backtrack( // @explore
        row + 1,
        cols | bit,
        (diagonals | bit) << 1,
        (antidiagonals | bit) >>> 1,
      );
      available ^= bit; // @backtrack
    }
    return count;
  }

  return backtrack(0, 0, 0, 0); // @start
}
