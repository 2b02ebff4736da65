n = int(input())
threats = [[0] * n for _ in range(n)]


def mark(row, col, change):
    for r in range(n):
        for c in range(n):
            if r == row or c == col or abs(r - row) == abs(c - col):
                threats[r][c] += change


def count(row, col, placed):
    if threats[row][col]:
        return 0
    if placed + 1 == n:
        return 1
    mark(row, col, 1)
    total = 0
    for r in range(row + 1, n):
        for c in range(n):
            total += count(r, c, placed + 1)
    mark(row, col, -1)
    return total


print("Solutions:", sum(count(r, c, 0) for r in range(n) for c in range(n)))
