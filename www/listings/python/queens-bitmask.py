class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        solutions = []
        board = [["."] * n for _ in range(n)]
        full = (1 << n) - 1

        def backtrack(row, cols, diagonals, antidiagonals):
            if row == n:
                solutions.append(["".join(r) for r in board])  # @solution
                return
            attacked = cols | diagonals | antidiagonals
            available = full & ~attacked
            while available:
                bit = available & -available  # @place
                col = bit.bit_length() - 1
                board[row][col] = "Q"  # @place
                backtrack(  # @explore
                    row + 1,
                    cols | bit,
                    (diagonals | bit) << 1,
                    (antidiagonals | bit) >> 1,
                )
                board[row][col] = "."  # @backtrack
                available ^= bit  # @backtrack

        backtrack(0, 0, 0, 0)  # @start
        return solutions
