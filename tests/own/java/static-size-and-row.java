public class NQueens {
    private static final int N = 5;
    private static final int[] columns = new int[N];

    static boolean isSafe(int row, int col) {
        for (int above = 0; above < row; above++) {
            int gap = Math.abs(columns[above] - col);
            if (gap == 0 || gap == row - above) return false;
        }
        return true;
    }

    static void solveNQueens(int row) {
        if (row == N) {
            System.out.println(java.util.Arrays.toString(columns.clone()));
            return;
        }
        for (int col = 0; col < N; col++) {
            if (isSafe(row, col)) {
                columns[row] = col;
                solveNQueens(row + 1);
            }
        }
    }

    public static void main(String[] args) {
        solveNQueens(0);
    }
}
