def promising(k):
    for i in range(1, k):
        if x[i] == x[k] or abs(x[i] - x[k]) == k - i:
            return False
    return True


def queens(k):
    global count
    if not promising(k):
        return
    if k == n:
        count += 1
        return
    for j in range(1, n + 1):
        x[k + 1] = j
        queens(k + 1)


n = int(input())
x = [0] * (n + 1)
count = 0
queens(0)
print(count)
