class FirstBoard {
    public static void main(String[] args) {
        final int n = 5;
        int[] queen = new int[n];
        java.util.Arrays.fill(queen, -1);
        int row = 0;
        while (row >= 0) {
            do {
                queen[row]++;
            } while (queen[row] < n && clashes(queen, row));
            if (queen[row] == n) {
                queen[row--] = -1;
            } else if (++row == n) {
                System.out.println(java.util.Arrays.toString(queen));
                System.exit(0);
            }
        }
    }

    static boolean clashes(int[] queen, int row) {
        for (int above = 0; above < row; above++) {
            int gap = Math.abs(queen[above] - queen[row]);
            if (gap == 0 || gap == row - above) return true;
        }
        return false;
    }
}
