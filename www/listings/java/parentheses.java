import java.util.*;

class Solution {
    private int n;
    private List<String> solutions;
    private StringBuilder path;

    public List<String> generateParenthesis(int n) {
        this.n = n;
        solutions = new ArrayList<>();
        path = new StringBuilder();
        backtrack(0, 0); // @start
        return solutions;
    }

    private void backtrack(int opened, int closed) {
        if (closed == n) {
            solutions.add(path.toString()); // @solution
            return;
        }
        if (opened < n) { // @none-left
            path.append('('); // @place
            backtrack(opened + 1, closed); // @explore
            path.setLength(path.length() - 1); // @backtrack
        }
        if (closed < opened) { // @unmatched
            path.append(')'); // @place
            backtrack(opened, closed + 1); // @explore
            path.setLength(path.length() - 1); // @backtrack
        }
    }
}
