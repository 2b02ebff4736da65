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
                if diagonals[row - col]:  # @diagonal @bug
                # @fix if diagonals[row - col + n - 1]:
                    continue
                if antidiagonals[row + col]:  # @antidiagonal
                    continue
                board[row][col] = "Q"  # @place
                cols[col] = True  # @place
                diagonals[row - col] = True  # @place @bug
                # @fix diagonals[row - col + n - 1] = True
                antidiagonals[row + col] = True  # @place
                backtrack(row + 1)  # @explore
                board[row][col] = "."  # @backtrack
                cols[col] = False  # @backtrack
                diagonals[row - col] = False  # @backtrack @bug
                # @fix diagonals[row - col + n - 1] = False
                antidiagonals[row + col] = False  # @backtrack

        backtrack(0)  # @start
        return solutions
