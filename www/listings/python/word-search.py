from itertools import product


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, cols = range(len(board)), range(len(board[0]))
        path = []
        visited = set()

        def candidates():
            if not path:
                return product(rows, cols)
            row, col = path[-1]
            return [
                (row + dr, col + dc)
                for dr, dc in [(-1, 0), (0, 1), (1, 0), (0, -1)]
                if row + dr in rows and col + dc in cols
            ]

        def backtrack():
            if len(path) == len(word):
                return True  # @solution
            for row, col in candidates():
                if (row, col) in visited:  # @visited
                    continue
                if board[row][col] != word[len(path)]:  # @letter
                    continue
                path.append((row, col))  # @place
                visited.add((row, col))  # @place
                if backtrack():  # @explore
                    return True
                path.pop()  # @backtrack
                visited.remove((row, col))  # @backtrack
            return False

        return backtrack()  # @start
