public class Puzzle {
    final int N = 5;

    boolean isOpen(int[][] grid, int row, int col) {
        int i, j;
        for (j = 0; j < col; j++)
            for (i = 0; i < N; i++)
                if (grid[i][j] == 1 && (i == row || Math.abs(i - row) == col - j))
                    return false;
        return true;
    }

    boolean extend(int[][] grid, int col) {
        if (col >= N)
            return true;
        for (int row = 0; row < N; row++) {
            if (!isOpen(grid, row, col))
                continue;
            grid[row][col] = 1;
            if (extend(grid, col + 1))
                return true;
            grid[row][col] = 0;
        }
        return false;
    }

    public static void main(String[] args) {
        int[][] grid = new int[5][5];
        if (new Puzzle().extend(grid, 0))
            System.out.println(java.util.Arrays.deepToString(grid));
    }
}
