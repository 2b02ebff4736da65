#include <algorithm>
#include <iostream>
#include <vector>

namespace chess {

struct Queen {
    int row, col;
};

class Puzzle {
    const int size;
    std::vector<Queen> queens;
    bool isSafe(Queen next) const;

public:
    explicit Puzzle(int size) : size(size) {}
    int solve(int row = 0);
};

bool Puzzle::isSafe(Queen next) const {
    return std::none_of(queens.begin(), queens.end(), [next](const Queen& other) {
        return other.col == next.col || std::abs(other.col - next.col) == next.row - other.row;
    });
}

int Puzzle::solve(int row) {
    if (row == size) return 1;
    int total = 0;
    for (int col = 0; col < size; col++) {
        if (!isSafe({row, col})) continue;
        queens.push_back({row, col});
        total += solve(row + 1);
        queens.pop_back();
    }
    return total;
}

} // namespace chess

int main() {
    int size;
    std::cin >> size;
    std::cout << chess::Puzzle(size).solve() << '\n';
}
