/**
 * A function that gives whole numbers below its argument, the same ones for the same seed.
 * @param {number} seed
 * @returns {(limit: number) => number}
 */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}
