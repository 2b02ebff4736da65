function generateParenthesis(n) {
  const solutions = [];
  const path = [];

  function backtrack(opened, closed) {
    if (closed === n) {
      solutions.push(path.join("")); // @solution
      return;
    }
    for (const bracket of "()") {
      const opens = bracket === "(" ? 1 : 0;
      const closes = 1 - opens;
      if (opened + opens > n) continue; // @none-left
      if (closed + closes > opened) continue; // @unmatched
      path.push(bracket); // @place
      backtrack(opened + opens, closed + closes); // @explore
      path.pop(); // @backtrack
    }
  }

  backtrack(0, 0); // @start
  return solutions;
}
