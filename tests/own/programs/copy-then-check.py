SIZE = 8


def is_sound(layout, filled):
    for one in range(filled):
        for other in range(filled):
            if one == other:
                continue
            if layout[one] == layout[other]:
                return False
            if abs(layout[one] - layout[other]) == abs(one - other):
                return False
    return True


def first_queens(before, row):
    for col in range(SIZE):
        layout = list(before)
        layout[row] = col
        if is_sound(layout, row + 1):
            found = layout if row + 1 == SIZE else first_queens(layout, row + 1)
            if found:
                return found
    return None


print(first_queens([None] * SIZE, 0))
