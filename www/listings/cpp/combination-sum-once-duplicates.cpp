#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> combinationSum2(
            vector<int>& candidates, int target) {
        items = candidates;
        sort(items.begin(), items.end());
        this->target = target;
        solutions.clear();
        backtrack(0, 0); // @start
        return solutions;
    }

private:
    vector<int> items, path;
    int target = 0;
    vector<vector<int>> solutions;

    void backtrack(size_t start, int total) {
        if (total == target) {
            solutions.push_back(path); // @solution
            return;
        }
        for (size_t i = start; i < items.size(); i++) {
            if (i > start && items[i] == items[i - 1]) // @duplicate
                continue;
            if (total + items[i] > target) continue; // @overshoot
            path.push_back(items[i]); // @place
            backtrack(i + 1, total + items[i]); // @explore
            path.pop_back(); // @backtrack
        }
    }
};
