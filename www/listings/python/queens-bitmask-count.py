class Solution:
    def totalNQueens(self, n: int) -> int:
        full = (1 << n) - 1

        def backtrack(row, cols, diagonals, antidiagonals):
            if row == n:
                return 1  # @solution
            count = 0
            attacked = cols | diagonals | antidiagonals
            available = full & ~attacked
            while available:
                bit = available & -available  # @place
                count += backtrack(  # @explore
                    row + 1,
                    cols | bit,
                    (diagonals | bit) << 1,
                    (antidiagonals | bit) >> 1,
                )
                available ^= bit  # @backtrack
            return count

        return backtrack(0, 0, 0, 0)  # @start
