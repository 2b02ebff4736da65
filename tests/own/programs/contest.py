def queens(n, cols):
    if len(cols) == n:
        return 1
    count = 0
    for col in range(n):
        if all(c != col and abs(c - col) != len(cols) - r for r, c in enumerate(cols)):
            count += queens(n, cols + [col])
    return count


for case in range(int(input())):
    print(queens(int(input()), []))
