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
        for (char bracket : "()".toCharArray()) {
            int opens = bracket == '(' ? 1 : 0;
            int closes = 1 - opens;
            if (opened + opens > n) continue; // @none-left
            if (closed + closes > opened) continue; // @unmatched
            path.append(bracket); // @place
            backtrack(opened + opens, closed + closes); // @explore
            path.setLength(path.length() - 1); // @backtrack
        }
    }
}
