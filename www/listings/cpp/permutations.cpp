#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        items = nums;
        sort(items.begin(), items.end());
        solutions.clear();
        used.assign(items.size(), false);
        backtrack(); // @start
        return solutions;
    }

private:
    vector<int> items, path;
    vector<vector<int>> solutions;
    vector<bool> used;

    void backtrack() {
        if (path.size() == items.size()) {
            solutions.push_back(path); // @solution
            return;
        }
        for (size_t i = 0; i < items.size(); i++) {
            if (used[i]) continue; // @used
            path.push_back(items[i]); // @place
            used[i] = true; // @place
            backtrack(); // @explore
            path.pop_back(); // @backtrack
            used[i] = false; // @backtrack
        }
    }
};
