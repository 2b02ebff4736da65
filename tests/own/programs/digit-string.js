const size = Number(process.argv[2]);

function queens(digits) {
  if (digits.length === size) return console.log(digits);
  for (let col = 1; col <= size; col++) {
    const clashes = [...digits].some(
      (d, row) => +d === col || Math.abs(d - col) === digits.length - row,
    );
    if (!clashes) queens(digits + col);
  }
}

queens("");
