def queens(n, row, cols):
    if row == n:
        print(cols)
    for col in range(n):
        if row < n and all(c != col and abs(c - col) != row - r for r, c in enumerate(cols)):
            queens(n, row + 1, cols + [col])
