def queens(n, cols):
    if len(cols) == n:
        print(cols, [n - 1 - col for col in cols])
        return
    for col in range(n // 2 if not cols else n):
        if all(c != col and abs(c - col) != len(cols) - r for r, c in enumerate(cols)):
            queens(n, cols + [col])


queens(6, [])
