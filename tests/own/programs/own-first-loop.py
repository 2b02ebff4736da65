n = int(input())
above = [0] * (n - 1)
total = 0


def extend(row):
    global total
    for col in range(n):
        if all(above[r] != col and abs(above[r] - col) != row - r for r in range(row)):
            if row == n - 1:
                total += 1
            else:
                above[row] = col
                extend(row + 1)


for start in range(n):
    above[0] = start
    extend(1)
print("Solutions:", total)
