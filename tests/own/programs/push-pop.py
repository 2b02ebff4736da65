class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards, path = [], []
        taken = defaultdict(bool)

        def visit():
            row = len(path)
            if row == n:
                boards.append(["." * c + "Q" + "." * (n - c - 1) for c in path])
                return
            for col in range(n):
                keys = ("c", col), ("d", row - col), ("a", row + col)
                if any(taken[key] for key in keys):
                    continue
                path.append(col)
                for key in keys:
                    taken[key] = True
                visit()
                for key in keys:
                    taken[key] = False
                path.pop()

        visit()
        return boards
