function exist(board, word) {
  const moves = [[-1, 0], [0, 1], [1, 0], [0, -1]];
  const visited = board.map((r) => r.map(() => false));

  function dfs(row, col, i) {
    if (board[row]?.[col] === undefined) return false; // @skip
    if (visited[row][col]) return false; // @visited
    if (board[row][col] !== word[i]) return false; // @letter
    visited[row][col] = true; // @place
    if (i === word.length - 1) return true; // @solution
    for (const [dr, dc] of moves) {
      if (dfs(row + dr, col + dc, i + 1)) return true; // @explore
    }
    visited[row][col] = false; // @backtrack
    return false;
  }

  for (let row = 0; row < board.length; row++) { // @shown
    for (let col = 0; col < board[0].length; col++) {
      if (dfs(row, col, 0)) return true; // @start
    }
  }
  return false;
}
