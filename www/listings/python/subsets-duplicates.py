class Solution:
    def subsetsWithDup(
        self, items: list[int]
    ) -> list[list[int]]:
        items = sorted(items)
        solutions = []
        path = []

        def backtrack(start):
            solutions.append(path[:])  # @solution
            for i in range(start, len(items)):
                if i > start and items[i] == items[i - 1]:  # @duplicate
                    continue
                path.append(items[i])  # @place
                backtrack(i + 1)  # @explore
                path.pop()  # @backtrack

        backtrack(0)  # @start
        return solutions
