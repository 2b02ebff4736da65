function subsetsWithSum(items, target) {
  items = items.toSorted((a, b) => a - b);
  const solutions = [];
  const path = [];

  function backtrack(start, total) {
    if (total === target) {
      solutions.push([...path]); // @solution
      return;
    }
    for (let i = start; i < items.length; i++) {
      if (total + items[i] > target) continue; // @overshoot
      path.push(items[i]); // @place
      backtrack(i + 1, total + items[i]); // @explore
      path.pop(); // @backtrack
    }
  }

  backtrack(0, 0); // @start
  return solutions;
}
