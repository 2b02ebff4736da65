var totalNQueens = function (n) {
  const all = (1 << n) - 1;
  const count = (down, left, right) => {
    if (down === all) return 1;
    let total = 0;
    let open = all & ~(down | left | right);
    while (open) {
      const bit = open & -open;
      open -= bit;
      total += count(down | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
  };
  return count(0, 0, 0);
};
