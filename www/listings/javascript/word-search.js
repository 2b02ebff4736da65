function exist(board, word) {
  const path = [];
  const visited = board.map((r) => r.map(() => false));

  function candidates() {
    if (path.length 