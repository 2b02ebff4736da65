def all_queens(n):
    answers, placed = [], []

    def climb(row):
        if row < 0:
            answers.append(list(placed))
            return
        for col in range(n):
            if any(c == col or abs(c - col) == r - row for r, c in placed):
                continue
            placed.append((row, col))
            climb(row - 1)
            placed.pop()

    climb(n - 1)
    return answers
