SIZE = 5


def free(grid, row, col):
    for c in range(col):
        if grid[row][c] == 1:
            return False
    for step in range(1, col + 1):
        if row - step >= 0 and grid[row - step][col - step] == 1:
            return False
        if row + step < SIZE and grid[row + step][col - step] == 1:
            return False
    return True


def place_queens(grid, col):
    if col == SIZE:
        return True
    for row in range(SIZE):
        if free(grid, row, col):
            grid[row][col] = 1
            if place_queens(grid, col + 1):
                return True
            grid[row][col] = 0
    return False


grid = [[0] * SIZE for _ in range(SIZE)]
if place_queens(grid, 0):
    for line in grid:
        print(*line)
