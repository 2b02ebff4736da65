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
            for d in range(1, min(n - row, n - col)):  # @bug
                if board[row + d][col + d] == "Q":  # @bug @stepless
                    return False  # @bug @stepless
            for d in range(1, min(row, n - 1 - col) + 1):
                if board[row - d][col + d] == "Q":  # @antidiagonal
                    return False
            for d in range(1, min(n - row, col + 1)):  # @bug
                if board[row + d][col - d] == "Q":  # @bug @stepless
                    return False  # @bug @stepless
            return True

        def backtrack(row):
            if row == n:
                solutions.append(["".join(r) for r in board])  # @solution
                return
            for col in range(n):
                if not is_safe(row, col):
                    continue
                board[row][col] = "Q"  # @place
                backtrack(row + 1)  # @explore
                board[row][col] = "."  # @backtrack

        backtrack(0)  # @start
        return solutions
