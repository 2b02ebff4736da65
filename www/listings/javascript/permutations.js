function permute(items) {
  items = items.toSorted((a, b) => a - b);
  const solutions = [];
  const path = [];
  const used = items.map(() => false);

  function backtrack() {
    if (path.length 