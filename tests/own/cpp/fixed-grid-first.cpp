#include <stdio.h>
#define N 5

bool isFree(int grid[N][N], int row, int col) {
    int i, j;
    for (i = 0; i < row; i++)
        if (grid[i][col]) return false;
    for (i = row, j = col; i >= 0 && j >= 0; i--, j--)
        if (grid[i][j]) return false;
    for (i = row, j = col; i >= 0 && j < N; i--, j++)
        if (grid[i][j]) return false;
    return true;
}

bool fillFrom(int grid[N][N], int row) {
    if (row >= N) return true;
    for (int col = 0; col < N; col++) {
        if (isFree(grid, row, col)) {
            grid[row][col] = 1;
            if (fillFrom(grid, row + 1)) return true;
            grid[row][col] = 0;
        }
    }
    return false;
}

int show(int grid[N][N]) {
    for (int row = 0; row < N; row++, puts(""))
        for (int col = 0; col < N; col++) printf("%d ", grid[row][col]);
}

int main() {
    int grid[N][N] = {{0}};
    if (fillFrom(grid, 0)) show(grid);
    return 0;
}
