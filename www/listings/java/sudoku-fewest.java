class Solution {
    private char[][] board;
    private int n, side;

    public void solveSudoku(char[][] board) {
        this.board = board;
        n = board.length;
        side = (int) Math.sqrt(n);
        backtrack(); // @start
    }

    private boolean backtrack() {
        int cell = nextCell();
        if (cell < 0) return true; // @solution
        int row = cell / n, col = cell % n;
        for (char digit = '1'; digit < '1' + n; digit++) {
            if (inRow(row, digit)) continue; // @row
            if (inColumn(col, digit)) continue; // @column
            if (inBox(row, col, digit)) continue; // @box
            board[row][col] = digit; // @place
            if (backtrack()) return true; // @explore
            board[row][col] = '.'; // @backtrack
        }
        return false;
    }

    private int nextCell() {
        int best = -1, fewest = n + 1;
        for (int cell = 0; cell < n * n; cell++) {
            if (board[cell / n][cell % n] != '.') continue;
            int legal = countLegal(cell / n, cell % n);
            if (legal >= fewest) continue;
            best = cell;
            fewest = legal;
        }
        return best;
    }

    private int countLegal(int row, int col) {
        int legal = 0;
        for (char digit = '1'; digit < '1' + n; digit++)
            if (!inRow(row, digit) && !inColumn(col, digit)
                    && !inBox(row, col, digit)) legal++;
        return legal;
    }

    private boolean inRow(int row, char digit) {
        for (char c : board[row])
            if (c == digit) return true;
        return false;
    }

    private boolean inColumn(int col, char digit) {
        for (char[] r : board)
            if (r[col] == digit) return true;
        return false;
    }

    private boolean inBox(int row, int col, char digit) {
        int top = row - row % side, left = col - col % side;
        for (int r = top; r < top + side; r++)
            for (int c = left; c < left + side; c++)
                if (board[r][c] == digit) return true;
        return false;
    }
}
