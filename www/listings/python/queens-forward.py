class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        solutions = []
        board = [["."] * n for _ in range(n)]

        def hits(row, col, r, c):
            return c == col or abs(c - col) == abs(r - row)

        def prune(safe, row, col):  # @shown
            return {
                r: [c for c in cs if not hits(row, col, r, c)]
                for r, cs in safe.items() if r != row
            }

        def backtrack(safe):
            if not safe:
                solutions.append(["".join(r) for r in board])  # @solution
                return
            row = min(safe)
            for col in safe[row]:
                left = prune(safe, row, col)
                if [] in left.values():  # @wipeout
                    continue
                board[row][col] = "Q"  # @place
                backtrack(left)  # @explore
                board[row][col] = "."  # @backtrack

        every_square = {r: list(range(n)) for r in range(n)}
        backtrack(every_square)  # @start
        return solutions
