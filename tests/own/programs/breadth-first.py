from collections import deque


def n_queens(n):
    answers = []
    queue = deque([[]])
    while queue:
        cols = queue.popleft()
        if len(cols) == n:
            answers.append(cols)
            continue
        for col in range(n):
            if all(c != col and abs(c - col) != len(cols) - r for r, c in enumerate(cols)):
                queue.append(cols + [col])
    return answers
