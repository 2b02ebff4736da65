class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        solutions = []
        path = []

        def backtrack(opened, closed):
            if closed == n:
                solutions.append("".join(path))  # @solution
                return
            for bracket in "()":
                opens = 1 if bracket == "(" else 0
                closes = 1 - opens
                if opened + opens > n:  # @none-left
                    continue
                if closed + closes > opened:  # @unmatched
                    continue
                path.append(bracket)  # @place
                backtrack(opened + opens, closed + closes)  # @explore
                path.pop()  # @backtrack

        backtrack(0, 0)  # @start
        return solutions
