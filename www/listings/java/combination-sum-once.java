import java.util.*;

class Solution {
    private int[] items;
    private int target;
    private List<List<Integer>> solutions;
    private List<Integer> path;

    public List<List<Integer>> subsetsWithSum(
            int[] candidates, int target) {
        items = Arrays.stream(candidates).sorted().toArray();
        this.target = target;
        solutions = new ArrayList<>();
        path = new ArrayList<>();
        backtrack(0, 0); // @start
        return solutions;
    }

    private void backtrack(int start, int total) {
        if (total == target) {
            solutions.add(new ArrayList<>(path)); // @solution
            return;
        }
        for (int i = start; i < items.length; i++) {
            if (total + items[i] > target) continue; // @overshoot
            path.add(items[i]); // @place
            backtrack(i + 1, total + items[i]); // @explore
            path.remove(path.size() - 1); // @backtrack
        }
    }
}
