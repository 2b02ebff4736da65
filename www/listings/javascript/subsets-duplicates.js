function subsetsWithDup(items) {
  items = items.toSorted((a, b) => a - b);
  const solutions = [];
  const path = [];

  function backtrack(start) {
    solutions.push([...path]); // @solution
    for (let i = start; i < items.length; i++) {
      if (i > start && items[i] === items[i - 1]) continue; // @duplicate
      path.push(items[i]); // @place
      backtrack(i + 1); // @explore
      path.pop(); // @backtrack
    }
  }

  backtrack(0); // @start
  return solutions;
}
