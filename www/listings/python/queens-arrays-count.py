class Solution:
    def totalNQueens(self, n: int) -> int:
        cols = [False] * n
        diagonals = [False] * (2 * n - 1)
        antidiagonals = [False] * (2 * n - 1)

        def backtrack(row):
            if row == n:
                return 1  # @solution
            count = 0
            for col in range(n):
                if cols[col]:  # @column
                    continue
                if diagonals[row - col + n - 1]:  # @diagonal
                    continue
                if antidiagonals[row + col]:  # @antidiagonal
                    continue
                cols[col] = True  # @place
                diagonals[row - col + n - 1] = True  # @place
                antidiagonals[row + col] = True  # @place
                count += backtrack(row + 1)  # @explore
                cols[col] = False  # @backtrack
                diagonals[row - col + n - 1] = False  # @backtrack
                antidiagonals[row + col] = False  # @backtrack
            return count

        return backtrack(0)  # @start
