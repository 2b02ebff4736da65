class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        solutions = []
        board = [["."] * n for _ in range(n)]
        cols = set()
        diagonals = set()
        antidiagonals = set()

        def backtrack(row):
            if row == n:
                solutions.append(["".join(r) for r in board])  # @solution
                return
            for col in range(n):
                if col in cols:  # @column
                    continue
                if row - col in diagonals:  # @diagonal @bug
                # @fix if row - col in diagonals:
                # @fix     continue
                # @fix if row + col in antidiagonals:
                # @fix     continue
                    continue  # @bug
                board[row][col] = "Q"  # @place
                cols.add(col)  # @place
                diagonals.add(row - col)  # @place
                antidiagonals.add(row + col)  # @place
                backtrack(row + 1)  # @explore
                board[row][col] = "."  # @backtrack
                cols.discard(col)  # @backtrack
                diagonals.discard(row - col)  # @backtrack
                antidiagonals.discard(row + col)  # @backtrack

        backtrack(0)  # @start
        return solutions
