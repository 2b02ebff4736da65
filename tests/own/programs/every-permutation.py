from itertools import permutations

n = 5
for queens in permutations(range(n)):
    sums = {row + col for row, col in enumerate(queens)}
    gaps = {row - col for row, col in enumerate(queens)}
    if len(sums) == len(gaps) == n:
        print(queens)
