n = int(input())
board = [["_"] * n for _ in range(n)]


def under_attack(i, j):
    for r in range(n):
        for c in range(n):
            if board[r][c] == "Q" and (r == i or c == j or abs(r - i) == abs(c - j)):
                return True
    return False


def add_queens(left):
    if left == 0:
        return True
    for i in range(n):
        for j in range(n):
            if not under_attack(i, j):
                board[i][j] = "Q"
                if add_queens(left - 1):
                    return True
                board[i][j] = "_"
    return False


if add_queens(n):
    print(*board, sep="\n")
