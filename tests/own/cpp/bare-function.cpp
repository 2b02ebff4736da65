int queens(int n, int row, set<int> columns, set<int> rising, set<int> falling) {
    if (row == n) return 1;
    int total = 0;
    for (int col = 0; col < n; col++) {
        if (columns.count(col) || rising.count(row + col) || falling.count(row - col)) continue;
        auto with = [](set<int> taken, int more) { return taken.insert(more), taken; };
        total += queens(n, row + 1, with(columns, col), with(rising, row + col), with(falling, row - col));
    }
    return total;
}

int queens(int n) { return queens(n, 0, {}, {}, {}); }
