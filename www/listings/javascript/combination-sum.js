function combinationSum(items, target) {
  items = [...new Set(items)].sort((a, b) => a - b);
  const solutions = [];
  const path = [];

  function backtrack(start, total) {
    if (total 