package week4.homework;

import java.util.Scanner;

public class EightQueens {
    static int size;
    static boolean board[][];

    public static void main(String args[]) {
        try (Scanner in = new Scanner(System.in)) {
            System.out.print("Size? ");
            size = in.nextInt();
        }
        board = new boolean[size][size];
        System.out.printf("%d ways%n", fill(0));
    }

    static int fill(int row) {
        if (row == size) return 1;
        int ways = 0;
        for (int col = 0; col < size; col++) {
            if (isFree(row, col)) {
                board[row][col] = true;
                ways += fill(row + 1);
                board[row][col] = false;
            }
        }
        return ways;
    }

    static boolean isFree(int row, int col) {
        for (int r = row - 1, d = 1; r >= 0; r--, d++) {
            if (board[r][col]) return false;
            if (col - d >= 0 && board[r][col - d]) return false;
            if (col + d < size && board[r][col + d]) return false;
        }
        return true;
    }
}
