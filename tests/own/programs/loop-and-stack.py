def solve_queens(n):
    answers = []
    waiting = [[]]
    while waiting:
        cols = waiting.pop()
        row = len(cols)
        if row == n:
            answers.append(cols)
            continue
        for col in reversed(range(n)):
            if all(c != col and abs(c - col) != row - r for r, c in enumerate(cols)):
                waiting.append(cols + [col])
    return answers
