function exist(board, word) {
  const path = [];
  const visited = board.map((r) => r.map(() => false));

  function candidates() {
    if (path.length === 0) {
      return board.flatMap((r, i) => r.map((_, j) => [i, j]));
    }
    const [row, col] = path.at(-1);
    return [
      [row - 1, col],
      [row, col + 1],
      [row + 1, col],
      [row, col - 1],
    ].filter(([r, c]) => board[r]?.[c] !== undefined);
  }

  function backtrack() {
    if (path.length === word.length) return true; // @solution
    for (const [row, col] of candidates()) {
      if (visited[row][col]) continue; // @visited
      if (board[row][col] !== word[path.length]) continue; // @letter
      path.push([row, col]); // @place
      visited[row][col] = true; // @place
      if (backtrack()) return true; // @explore
      path.pop(); // @backtrack
      visited[row][col] = false; // @backtrack
    }
    return false;
  }

  return backtrack(); // @start
}
