class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        solutions = []
        path = []

        def backtrack(opened, closed):
            if closed == n:
                solutions.append("".join(path))  # @solution
                return
            if opened < n:  # @none-left
                path.append("(")  # @place
                backtrack(opened + 1, closed)  # @explore
                path.pop()  # @backtrack
            if closed < opened:  # @unmatched
                path.append(")")  # @place
                backtrack(opened, closed + 1)  # @explore
                path.pop()  # @backtrack

        backtrack(0, 0)  # @start
        return solutions
