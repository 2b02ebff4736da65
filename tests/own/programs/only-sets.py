class Solution:
    def totalNQueens(self, n: int) -> int:
        self.count = 0
        cols, rising, falling = set(), set(), set()
        board = [["."] * n for _ in range(n)]

        def go(r: int) -> None:
            if r == n:
                self.count += 1
                return
            for c in range(n):
                if c in cols or r + c in rising or r - c in falling:
                    continue
                cols.add(c)
                rising.add(r + c)
                falling.add(r - c)
                go(r + 1)
                cols.remove(c)
                rising.remove(r + c)
                falling.remove(r - c)

        go(0)
        return self.count
