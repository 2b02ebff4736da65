#include <iostream>

static bool attacked(char** board, int n, int row, int col) {
    for (int up = 1; up <= row; ++up) {
        const char* above = board[row - up];
        if (above[col] == 'Q') return true;
        if (col - up >= 0 && above[col - up] == 'Q') return true;
        if (col + up < n && above[col + up] == 'Q') return true;
    }
    return false;
}

static void queens(char** board, int n, int row, int* found) {
    if (row == n) {
        ++*found;
        return;
    }
    for (int col = 0; col < n; ++col) {
        if (attacked(board, n, row, col)) continue;
        board[row][col] = 'Q';
        queens(board, n, row + 1, found);
        board[row][col] = '-';
    }
}

int main() {
    int n, found = 0;
    std::cout << "Size: ";
    std::cin >> n;
    char** board = new char*[n];
    for (int row = 0; row < n; ++row) {
        board[row] = new char[n];
        for (int col = 0; col < n; ++col) board[row][col] = '-';
    }
    queens(board, n, 0, &found);
    std::cout << found << std::endl;
    for (int row = 0; row < n; ++row) delete[] board[row];
    delete[] board;
}
