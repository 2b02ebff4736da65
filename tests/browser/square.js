// Where the chessboard's squares are, by the margins of src/show/grid.rs.

/** A square's middle, and the side of a square, in a canvas of this size. */
export function squareIn({ width, height }, n, row, col) {
  const marginFor = (width) => Math.min(46, Math.max(18, Math.min(width, height) * 0.055));
  // The counts of safe squares have a margin of their own, on the right.
  const room = width - marginFor(width);
  const margin = marginFor(room);
  const cell = Math.floor((Math.min(room, height) - margin - 5) / n);
  const along = (length, index) => (length + margin - 5 - cell * n) / 2 + cell * (index + 0.5);
  return { x: along(room, col), y: along(height, row), cell };
}
