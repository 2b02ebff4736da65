def count_queens(n):
    order = list(range(n))

    def arrange(k):
        if k == n:
            return 1
        total = 0
        for i in range(k, n):
            order[k], order[i] = order[i], order[k]
            if all(abs(order[k] - order[j]) != k - j for j in range(k)):
                total += arrange(k + 1)
            order[k], order[i] = order[i], order[k]
        return total

    return arrange(0)
