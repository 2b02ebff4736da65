class Solution:
    def combinationSum2(
        self, items: list[int], target: int
    ) -> list[list[int]]:
        items = sorted(items)
        solutions = []
        path = []

        def backtrack(start, total):
            if total == target:
                solutions.append(path[:])  # @solution
                return
            for i in range(start, len(items)):
                if i > start and items[i] == items[i - 1]:  # @duplicate
                    continue
                if total + items[i] > target:  # @overshoot
                    continue
                path.append(items[i])  # @place
                backtrack(i + 1, total + items[i])  # @explore
                path.pop()  # @backtrack

        backtrack(0, 0)  # @start
        return solutions
