function permuteUnique(items) {
  items = items.toSorted((a, b) => a - b);
  const solutions = [];
  const path = [];
  const used = items.map(() => false);

  function backtrack() {
    if (path.length === items.length) {
      solutions.push([...path]); // @solution
      return;
    }
    for (let i = 0; i < items.length; i++) {
      if (used[i]) continue; // @used
      const twin = i > 0 && items[i] === items[i - 1];
      if (twin && !used[i - 1]) continue; // @duplicate
      path.push(items[i]); // @place
      used[i] = true; // @place
      backtrack(); // @explore
      path.pop(); // @backtrack
      used[i] = false; // @backtrack
    }
  }

  backtrack(); // @start
  return solutions;
}
