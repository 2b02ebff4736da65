var solveNQueens = function (n) {
  const result = [];
  function isOpen(rows, col) {
    for (let r = 0; r < rows.length; r++) {
      const other = rows[r].indexOf("Q");
      if (other === col || Math.abs(other - col) === rows.length - r) return false;
    }
    return true;
  }
  function extend(rows) {
    if (rows.length === n) {
      result.push(rows);
      return;
    }
    for (let col = 0; col < n; col++) {
      if (isOpen(rows, col)) extend([...rows, ".".repeat(col) + "Q" + ".".repeat(n - col - 1)]);
    }
  }
  extend([]);
  return result;
};
