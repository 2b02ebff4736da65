class Solution:
    def placeQueens(self, n: int) -> list[str]:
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
                return True  # @solution
            row = min(safe)
            for col in safe[row]:
                left = prune(safe, row, col)
                if [] in left.values():  # @wipeout
                    continue
                board[row][col] = "Q"  # @place
                if backtrack(left):  # @explore
                    return True
                board[row][col] = "."  # @backtrack
            return False

        every_square = {r: list(range(n)) for r in range(n)}
        found = backtrack(every_square)  # @start
        return ["".join(r) for r in board] if found else []
