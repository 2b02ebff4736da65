class Solution:
    def placeQueens(self, n: int) -> list[str]:
        board = [["."] * n for _ in range(n)]
        cols = set()
        diagonals = set()
        antidiagonals = set()

        def backtrack(row):
            if row == n:
                return True  # @solution
            for col in range(n):
                if col in cols:  # @column
                    continue
                if row - col in diagonals:  # @diagonal
                    continue
                if row + col in antidiagonals:  # @antidiagonal
                    continue
                board[row][col] = "Q"  # @place
                cols.add(col)  # @place
                diagonals.add(row - col)  # @place
                antidiagonals.add(row + col)  # @place
                if backtrack(row + 1):  # @explore
                    return True
                board[row][col] = "."  # @backtrack
                cols.discard(col)  # @backtrack
                diagonals.discard(row - col)  # @backtrack
                antidiagonals.discard(row + col)  # @backtrack
            return False

        found = backtrack(0)  # @start
        return ["".join(r) for r in board] if found else []
