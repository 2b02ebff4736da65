from math import isqrt


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        n = len(board)
        side = isqrt(n)
        digits = "123456789"[:n]

        def column(col):
            return [r[col] for r in board]

        def box(row, col):
            top, left = row - row % side, col - col % side
            return [
                board[r][c]
                for r in range(top, top + side)
                for c in range(left, left + side)
            ]

        def empty_cells():
            for row in range(n):
                for col in range(n):
                    if board[row][col] == ".":
                        yield row, col

        def backtrack():
            cell = next(empty_cells(), None)
            if cell is None:
                return True  # @solution
            row, col = cell
            for digit in digits:
                if digit in board[row]:  # @row
                    continue
                if digit in column(col):  # @column
                    continue
                if digit in box(row, col):  # @box
                    continue
                board[row][col] = digit  # @place
                if backtrack():  # @explore
                    return True
                board[row][col] = "."  # @backtrack
            return False

        backtrack()  # @start
