class Solution:
    def totalNQueens(self, n: int) -> int:
        cols = set()
        diagonals = set()
        antidiagonals = set()

        def backtrack(row):
            if row == n:
                return 1  # @solution
            count = 0
            for col in range(n):
                if col in cols:  # @column
                    continue
                if row - col in diagonals:  # @diagonal
                    continue
                if row + col in antidiagonals:  # @antidiagonal
                    continue
                cols.add(col)  # @place
                diagonals.add(row - col)  # @place
                antidiagonals.add(row + col)  # @place
                count += backtrack(row + 1)  # @explore
                cols.discard(col)  # @backtrack
                diagonals.discard(row - col)  # @backtrack
                antidiagonals.discard(row + col)  # @backtrack
            return count

        return backtrack(0)  # @start
