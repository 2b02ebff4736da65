#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        items = nums;
        sort(items.begin(), items.end());
        solutions.clear();
        backtrack(0); // @start
        return solutions;
    }

private:
    vector<int> items, path;
    vector<vector<int>> solutions;

    void backtrack(size_t start) {
        solutions.push_back(path); // @solution
        for (size_t i = start; i < items.size(); i++) {
            path.push_back(items[i]); // @place
            backtrack(i + 1); // @explore
            path.pop_back(); // @backtrack
        }
    }
};
