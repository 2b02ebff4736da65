import java.util.*;

class QueenBoards {
    private final StringBuilder[] rows;
    private final BitSet taken = new BitSet();
    private final List<List<String>> found = new ArrayList<>();

    QueenBoards(int n) {
        rows = new StringBuilder[n];
        for (int r = 0; r < n; r++) rows[r] = new StringBuilder(".".repeat(n));
    }

    List<List<String>> solve() {
        visit(0, rows.length);
        return found;
    }

    private void visit(int r, int n) {
        if (r == n) found.add(Arrays.stream(rows).map(String::valueOf).toList());
        else for (int c = 0; c < n; c++) {
            int[] lines = {c, n + r + c, 4 * n + r - c};
            if (taken.get(lines[0]) || taken.get(lines[1]) || taken.get(lines[2])) continue;
            for (int line : lines) taken.set(line);
            rows[r].setCharAt(c, 'Q');
            visit(r + 1, n);
            rows[r].setCharAt(c, '.');
            for (int line : lines) taken.clear(line);
        }
    }
}
