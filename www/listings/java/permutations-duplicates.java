import java.util.*;

class Solution {
    private int[] items;
    private List<List<Integer>> solutions;
    private List<Integer> path;
    private boolean[] used;

    public List<List<Integer>> permuteUnique(int[] nums) {
        items = Arrays.stream(nums).sorted().toArray();
        solutions = new ArrayList<>();
        path = new ArrayList<>();
        used = new boolean[items.length];
        backtrack(); // @start
        return solutions;
    }

    private void backtrack() {
        if (path.size() == items.length) {
            solutions.add(new ArrayList<>(path)); // @solution
            return;
        }
        for (int i = 0; i < items.length; i++) {
            if (used[i]) continue; // @used
            boolean twin = i > 0 && items[i] == items[i - 1];
            if (twin && !used[i - 1]) continue; // @duplicate
            path.add(items[i]); // @place
            used[i] = true; // @place
            backtrack(); // @explore
            path.remove(path.size() - 1); // @backtrack
            used[i] = false; // @backtrack
        }
    }
}
