public int totalNQueens(int n) {
    return count((1L << n) - 1, 0, 0, 0);
}

private int count(long all, long cols, long left, long right) {
    if (cols == all) return 1;
    int total = 0;
    for (long free = all & ~(cols | left | right); free != 0; free &= free - 1) {
        long bit = Long.lowestOneBit(free);
        total += count(all, cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
}
