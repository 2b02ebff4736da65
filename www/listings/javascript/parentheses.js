function generateParenthesis(n) {
  const solutions = [];
  const path = [];

  function backtrack(opened, closed) {
    if (closed === n) {
      solutions.push(path.join("")); // @solution
      return;
    }
    if (opened < n) { // @none-left
      path.push("("); // @place
      backtrack(opened + 1, closed); // @explore
      path.pop(); // @backtrack
    }
    if (closed < opened) { // @unmatched
      path.push(")"); // @place
      backtrack(opened, closed + 1); // @explore
      path.pop(); // @backtrack
    }
  }

  backtrack(0, 0); // @start
  return solutions;
}
