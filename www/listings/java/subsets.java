import java.util.*;

class Solution {
    private int[] items;
    private List<List<Integer>> solutions;
    private List<Integer> path;

    public List<List<Integer>> subsets(int[] nums) {
        items = Arrays.stream(nums).sorted().toArray();
        solutions = new ArrayList<>();
        path = new ArrayList<>();
        backtrack(0); // @start
        return solutions;
    }

    private void backtrack(int start) {
        solutions.add(new ArrayList<>(path)); // @solution
        for (int i = start; i < items.length; i++) {
            path.add(items[i]); // @place
            backtrack(i + 1); // @explore
            path.remove(path.size() - 1); // @backtrack
        }
    }
}
