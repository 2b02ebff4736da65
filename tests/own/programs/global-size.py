N = 5


def solveNQueens(n):
    boards, cols = [], [None] * n

    def fill(row):
        if row == N:
            boards.append(["." * c + "Q" + "." * (N - c - 1) for c in cols])
            return
        for col in range(N):
            if all(cols[r] != col and abs(cols[r] - col) != row - r for r in range(row)):
                cols[row] = col
                fill(row + 1)

    fill(0)
    return boards


print(solveNQueens(N))
