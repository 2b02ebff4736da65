class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        place(n, new ArrayList<>(), boards);
        return boards;
    }

    private void place(int n, List<Integer> path, List<List<String>> boards) {
        if (path.size() == n) {
            boards.add(path.stream()
                .map(c -> ".".repeat(c) + "Q" + ".".repeat(n - c - 1))
                .collect(Collectors.toList()));
            return;
        }
        candidates:
        for (int col = 0; col < n; col++) {
            for (int row = 0; row < path.size(); row++) {
                int gap = Math.abs(path.get(row) - col);
                if (gap == 0 || gap == path.size() - row) continue candidates;
            }
            path.add(col);
            place(n, path, boards);
            path.remove(path.size() - 1);
        }
    }
}
