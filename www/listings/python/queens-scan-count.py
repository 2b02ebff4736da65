class Solution:
    def totalNQueens(self, n: int) -> int:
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
                return 1  # @solution
            count = 0
            for col in range(n):
                if not is_safe(row, col):
                    continue
                board[row][col] = "Q"  # @place
                count += backtrack(row + 1)  # @explore
                board[row][col] = "."  # @backtrack
            return count

        return backtrack(0)  # @start
