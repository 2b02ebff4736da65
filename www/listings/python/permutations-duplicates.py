class Solution:
    def permuteUnique(
        self, items: list[int]
    ) -> list[list[int]]:
        items = sorted(items)
        solutions = []
        path = []
        used = [False] * len(items)

        def backtrack():
            if len(path) == len(items):
                solutions.append(path[:])  # @solution
                return
            for i, item in enumerate(items):
                if used[i]:  # @used
                    continue
                twin = i > 0 and item == items[i - 1]
                if twin and not used[i - 1]:  # @duplicate
                    continue
                path.append(item)  # @place
                used[i] = True  # @place
                backtrack()  # @explore
                path.pop()  # @backtrack
                used[i] = False  # @backtrack

        backtrack()  # @start
        return solutions
