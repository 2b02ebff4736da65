#include <cstdio>
#include <cstdlib>

// Rows and columns count from 1, and a global has a name that <algorithm> has too.
int count = 0;

int fits(int at[], int row) {
    for (int above = 1; above < row; above++)
        if (at[above] == at[row] || abs(at[above] - at[row]) == row - above) return 0;
    return 1;
}

void place(int at[], int row, int n) {
    for (int col = 1; col <= n; col++) {
        at[row] = col;
        if (!fits(at, row)) continue;
        if (row == n) count++;
        else place(at, row + 1, n);
    }
}

int main(int argc, char* argv[]) {
    int n = argc > 1 ? atoi(argv[1]) : 8;
    int at[n + 1];
    place(at, 1, n);
    printf("%d\n", count);
}
