#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> generateParenthesis(int n) {
        this->n = n;
        solutions.clear();
        backtrack(0, 0); // @start
        return solutions;
    }

private:
    int n = 0;
    vector<string> solutions;
    string path;

    void backtrack(int opened, int closed) {
        if (closed == n) {
            solutions.push_back(path); // @solution
            return;
        }
        if (opened < n) { // @none-left
            path.push_back('('); // @place
            backtrack(opened + 1, closed); // @explore
            path.pop_back(); // @backtrack
        }
        if (closed < opened) { // @unmatched
            path.push_back(')'); // @place
            backtrack(opened, closed + 1); // @explore
            path.pop_back(); // @backtrack
        }
    }
};
