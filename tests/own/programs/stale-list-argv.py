import sys


def fits(where, row, col):
    for above in range(row):
        if where[above] == col or abs(where[above] - col) == row - above:
            return False
    return True


def queens(where, row):
    for col in range(len(where)):
        if fits(where, row, col):
            where[row] = col
            if row == len(where) - 1:
                print(where)
            else:
                queens(where, row + 1)


if __name__ == "__main__":
    queens([0] * int(sys.argv[1]), 0)
