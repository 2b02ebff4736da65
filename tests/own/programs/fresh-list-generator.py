def queens(n, so_far=()):
    if len(so_far) == n:
        yield so_far
        return
    row = len(so_far)
    for col in range(n):
        if all(c != col and abs(c - col) != row - r for r, c in enumerate(so_far)):
            yield from queens(n, so_far + (col,))
