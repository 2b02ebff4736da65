def fill(n, cols, boards):
    if len(cols) == n:
        boards.append(cols)
        return
    for col in range(n):
        if col not in cols:
            fill(n, cols + [col], boards)


boards = []
fill(4, [], boards)
print([queens for queens in boards if len({r + c for r, c in enumerate(queens)}) == len({r - c for r, c in enumerate(queens)}) == 4])
