class Solution {
    private static final int[][] MOVES =
            {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    private char[][] board;
    private String word;
    private int rows, cols;
    private boolean[][] visited;

    public boolean exist(char[][] board, String word) {
        this.board = board;
        this.word = word;
        rows = board.length;
        cols = board[0].length;
        visited = new boolean[rows][cols];
        for (int row = 0; row < rows; row++) // @shown
            for (int col = 0; col < cols; col++)
                if (dfs(row, col, 0)) return true; // @start
        return false;
    }

    private boolean dfs(int row, int col, int i) {
        if (row < 0 || row >= rows || col < 0 || col >= cols) // @skip
            return false;
        if (visited[row][col]) return false; // @visited
        if (board[row][col] != word.charAt(i)) return false; // @letter
        visited[row][col] = true; // @place
        if (i == word.length() - 1) return true; // @solution
        for (int[] d : MOVES) {
            if (dfs(row + d[0], col + d[1], i + 1)) return true; // @explore
        }
        visited[row][col] = false; // @backtrack
        return false;
    }
}
