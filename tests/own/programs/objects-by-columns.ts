interface Queen {
  row: number;
  col: number;
}

export function* placeQueens(n: number, queens: Queen[] = []): Generator<Queen[]> {
  const col = queens.length;
  if (col === n) {
    yield queens;
    return;
  }
  for (let row = 0; row < n; row++) {
    const isHit = queens.some((q) => q.row === row || Math.abs(q.row - row) === col - q.col);
    if (!isHit) yield* placeQueens(n, [...queens, { row, col }]);
  }
}
