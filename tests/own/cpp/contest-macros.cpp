#include <bits/stdc++.h>
using namespace std;
#define int long long
#define each(i, count) \
    for (int i = 0; i < (count); i++)
#define fast ios::sync_with_stdio(false), cin.tie(nullptr)

int n, ways;
bitset<32> column, rising, falling;

void search(int row) {
    if (row == n) { ways++; return; }
    each(col, n) {
        if (column[col] || rising[row + col] || falling[row - col + n]) continue;
        column[col] = rising[row + col] = falling[row - col + n] = 1;
        search(row + 1);
        column[col] = rising[row + col] = falling[row - col + n] = 0;
    }
}

signed main() {
    fast;
    freopen("queens.in", "r", stdin);
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> n;
        ways = 0;
        search(0);
        cout << ways << "\n";
    }
}
