// How many boards there are to try with no pruning.

/** One queen a row and a column. */
export function factorial(n: number): bigint {
  return n < 2 ? 1n : BigInt(n) * factorial(n - 1);
}

/** One queen a row. */
export function power(n: number): bigint {
  return BigInt(n) ** BigInt(n);
}
