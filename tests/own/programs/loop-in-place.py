def safe(x, k):
    return all(x[i] != x[k] and abs(x[i] - x[k]) != k - i for i in range(k))


n = int(input())
queen = [-1] * n
k = 0
while k >= 0:
    queen[k] += 1
    if queen[k] == n:
        k -= 1
    elif safe(queen, k):
        if k == n - 1:
            print(queen)
        else:
            k += 1
            queen[k] = -1
