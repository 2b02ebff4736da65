import java.util.ArrayDeque;
import java.util.Deque;

public final class Queens {
    record Queen(int row, int col) {
        boolean attacks(Queen other) {
            return col == other.col || Math.abs(col - other.col) == Math.abs(row - other.row);
        }
    }

    private static class Solver {
        private final int n;
        private final Deque<Queen> placed = new ArrayDeque<>();

        Solver(int n) {
            this.n = n;
        }

        void search(int row) {
            if (row == n) {
                System.out.println(placed);
                return;
            }
            for (int col = 0; col < n; col++) {
                var queen = new Queen(row, col);
                if (placed.stream().anyMatch(queen::attacks)) continue;
                placed.push(queen);
                search(row + 1);
                placed.pop();
            }
        }
    }

    public static void main(String[] args) {
        new Solver(args.length > 0 ? Integer.parseInt(args[0]) : 8).search(0);
    }
}
