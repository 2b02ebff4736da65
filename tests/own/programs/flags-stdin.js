const n = Number(require("fs").readFileSync(0, "utf8").trim());
const column = Array(n).fill(false);
const rising = Array(2 * n - 1).fill(false);
const falling = Array(2 * n - 1).fill(false);
let count = 0;

function queens(row) {
  if (row === n) {
    count++;
    return;
  }
  for (let col = 0; col < n; col++) {
    if (column[col] || rising[row + col] || falling[row - col + n - 1]) continue;
    column[col] = rising[row + col] = falling[row - col + n - 1] = true;
    queens(row + 1);
    column[col] = rising[row + col] = falling[row - col + n - 1] = false;
  }
}

queens(0);
console.log(count);
