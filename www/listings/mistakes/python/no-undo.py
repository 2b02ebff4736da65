class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        solutions = []
        board = [["."] * n for _ in range(n)]

        def is_safe(row, col):
            for d in range(1, row + 1):
                if board[row - d][col] == "Q":  # @column
                    return False
            for d in range(1, min(row, col) + 1):
                if board[row - d][col - d] == "Q":  # @diagonal
                    return False
            for d in range(1, min(row, n - 1 - col) + 1):
                if board[row - d][col + d] == "Q":  # @antidiagonal
                    return False
            return True

        def backtrack(row):
            if row == n:
                solutions.append(["".join(r) for r in board])  # @solution
                return
            for col in range(n):
                if not is_safe(row, col):
                    continue
                board[row][col] = "Q"  # @place
                backtrack(row + 1)  # @explore @backtrack @bug
                # @fix backtrack(row + 1)
                # @fix board[row][col] = "."

        backtrack(0)  # @start
        return solutions
