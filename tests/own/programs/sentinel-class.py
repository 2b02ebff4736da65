class Queens:
    def __init__(self, size):
        self.size = size
        self.at = [-1] * size
        self.found = []

    def clear(self, row, col):
        return all(
            other == -1 or (other != col and abs(other - col) != abs(r - row))
            for r, other in enumerate(self.at)
        )

    def fill(self, row):
        if row == self.size:
            self.found.append(self.at[:])
            return
        for col in range(self.size):
            if self.clear(row, col):
                self.at[row] = col
                self.fill(row + 1)
                self.at[row] = -1

    def solve(self):
        self.fill(0)
        return self.found
