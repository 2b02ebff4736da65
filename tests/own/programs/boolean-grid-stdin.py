def attacked(board, row, col):
    for above in range(row):
        gap = row - above
        for c in (col - gap, col, col + gap):
            if 0 <= c < len(board) and board[above][c]:
                return True
    return False


def queens(board, row):
    if row == len(board):
        print("\n".join("".join("Q" if cell else "#" for cell in line) for line in board))
        return
    for col in range(len(board)):
        if not attacked(board, row, col):
            board[row][col] = True
            queens(board, row + 1)
            board[row][col] = False


size = int(input("How many queens? "))
queens([[False] * size for _ in range(size)], 0)
