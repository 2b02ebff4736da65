function generateParenthesis(n) {
  const solutions = [];
  const path = [];

  function backtrack(opened, closed) {
    if (closed 