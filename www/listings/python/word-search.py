class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])
        moves = [(-1, 0), (0, 1), (1, 0), (0, -1)]
        visited = set()

        def dfs(row, col, i):
            if not (0 <= row < rows and 0 <= col < cols):  # @skip
                return False
            if (row, col) in visited:  # @visited
                return False
            if board[row][col] != word[i]:  # @letter
                return False
            visited.add((row, col))  # @place
            if i == len(word) - 1:
                return True  # @solution
            for dr, dc in moves:
                if dfs(row + dr, col + dc, i + 1):  # @explore
                    return True
            visited.remove((row, col))  # @backtrack
            return False

        for row in range(rows):  # @shown
            for col in range(cols):
                if dfs(row, col, 0):  # @start
                    return True
        return False
