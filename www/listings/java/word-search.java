import java.util.*;

class Solution {
    private static final int[][] MOVES =
            {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    private char[][] board;
    private String word;
    private Deque<int[]> path;
    private boolean[][] visited;

    public boolean exist(char[][] board, String word) {
        this.board = board;
        this.word = word;
        path = new ArrayDeque<>();
        visited = new boolean[board.length][board[0].length];
        return backtrack(); // @start
    }

    private boolean backtrack() {
        if (path.size() == word.length()) return true; // @solution
        char letter = word.charAt(path.size());
        for (int[] cell : candidates()) {
            int row = cell[0], col = cell[1];
            if (visited[row][col]) continue; // @visited
            if (board[row][col] != letter) continue; // @letter
            path.addLast(cell); // @place
            visited[row][col] = true; // @place
            if (backtrack()) return true; // @explore
            path.removeLast(); // @backtrack
            visited[row][col] = false; // @backtrack
        }
        return false;
    }

    private List<int[]> candidates() {
        int rows = board.length, cols = board[0].length;
        List<int[]> cells = new ArrayList<>();
        if (path.isEmpty()) {
            for (int r = 0; r < rows; r++)
                for (int c = 0; c < cols; c++)
                    cells.add(new int[] {r, c});
            return cells;
        }
        for (int[] move : MOVES) {
            int r = path.getLast()[0] + move[0];
            int c = path.getLast()[1] + move[1];
            if (r >= 0 && r < rows && c >= 0 && c < cols)
                cells.add(new int[] {r, c});
        }
        return cells;
    }
}
