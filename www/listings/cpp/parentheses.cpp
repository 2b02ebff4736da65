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
        for (char bracket : {'(', ')'}) {
            int opens = bracket == '(' ? 1 : 0;
            int closes = 1 - opens;
            if (opened + opens > n) continue; // @none-left
            if (closed + closes > opened) continue; // @unmatched
            path.push_back(bracket); // @place
            backtrack(opened + opens, closed + closes); // @explore
            path.pop_back(); // @backtrack
        }
    }
};
