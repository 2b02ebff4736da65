class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        solutions = []
        board = [["."] * n for _ in range(n)]
        cols = [False] * n
        diagonals = [False] * (2 * n - 1)
        antidiagonals = [False] * (2 * n - 1)

        def backtrack(row):
            if row == n:
                solutions.append(["".join(r) for r in board])  # @solution
                return
            for col in range(n):
                if cols[col]:  # @column
                    continue
                if diagonals[row - col + n - 1]:  # @diagonal
                    continue
                if antidiagonals[row + col]:  # @antidiagonal
                    continue
                board[row][col] = "Q"  # @place
                cols[col] = True  # @place
                diagonals[row - col + n - 1] = True  # @place
                antidiagonals[row + col] = True  # @place
                backtrack(row + 1)  # @explore
                board[row][col] = "."  # @backtrack
                cols[col] = False  # @backtrack
                diagonals[row - col + n - 1] = False  # @backtrack
                antidiagonals[row + col] = False  # @backtrack

        backtrack(0)  # @start
        return solutions
