// As much of the language as a learner might use. With probes it must print what it does without.
#include <bits/stdc++.h>
using namespace std;
#define each(i, to) for (__typeof(to) i = 0; i < (to); ++i) /* over
   two lines */
#pragma GCC optimize("O3")

const int N = 4;
constexpr int STEPS[] = {1, 2};
int open[N], grid[N][N], *cursor = open;
vector<int> sized(N), filled(3, 7);
vector<vector<char>> letters(N, vector<char>(N, '.'));
enum class Colour { white, black };
enum Side { LEFT, RIGHT };
union Either { int whole; char parts[4]; };
typedef struct { int row, col; } Cell;
struct Packed { unsigned low : 3, high : 5; union { int one; float other; }; };
struct Link { int value; Link* next; Link* back; };
int later(int, int = 2);
auto twice = [](int value) { return 2 * value; };

constexpr int squared(int value) { return value * value; }
template <class T, class... Rest> T sum(T first, Rest... rest) { return (first + ... + rest); }
template <int size> struct Row { array<int, size> cells{}; int& at(int index) { return cells[index]; } };

class Shape {
protected:
    string name;
    static int made;
    static const int MOST = 9;

public:
    Shape(string name) : name(name) { made++; }
    Shape(const Shape& other) : name(other.name) {}
    virtual ~Shape() { cout << "~" << name; };
    virtual int sides() const = 0;
    static int count();
    static int most() { return MOST; }
    bool operator<(const Shape& other) const { return name < other.name; }
    explicit operator bool() const { return true; }
    friend ostream& operator<<(ostream& out, const Shape& shape) { return out << shape.name; }
    friend int lengthOf(const Shape& shape) { return shape.name.size(); }
};
int Shape::made = 0;
int Shape::count() { return made; }

struct Square final : Shape {
    Square() : Shape("square") {}
    int sides() const override { return 4; }
    int operator()(int k) { return k ? (*this)(k - 1) + 1 : 0; }
    int operator[](int index) const { return -index; }
};

void place(Cell cell) { cout << cell.row; }
Cell corner() { return Cell{7, 7}; }
int later(int one, int other) { return one * other; }
Link* nowhere(bool really) { if (really) return NULL; return 0; }
pair<int, string> paired() { return {1, "one"}; }
unique_ptr<int> boxed() { auto box = make_unique<int>(5); return box; }
const string& longer(const string& one, const string& other) { return one.size() > other.size() ? one : other; }
void nothing(void) { return; }
void forwarded() { return nothing(); }
int total(int (&row)[N], int (*rows)[N], vector<int> more = {}) { return row[1] + rows[1][1] + more.size(); }
int ticket() { static int next; return ++next; }
int apply(int (*function)(int, int)) { return function(2, 3); }

void arrays(int n) {
    int square[n][n], line[n], last = n - 1;
    each(i, n) each(j, n) square[i][j] = line[j] = i * j;
    for (auto& row : square) cout << row[last];
    auto pick = [&](int at) { return line[at]; };
    int** rows = new int*[n];
    rows[0] = new int[n]();
    int* end = &line[n];
    vector<int> lists[2], copy(line, line + n);
    lists[1].push_back(end[-1]);
    char word[8] = "abc";
    string text(n, 'x');
    cout << pick(2) << rows[0][1] << lists[1][0] << word[1] << "Q."[1] << int(text[n]) << copy[1];
    delete[] rows[0];
    delete[] rows;
    auto block = (long*)calloc(2, sizeof(long));
    block = (long*)realloc(block, 4 * sizeof block[0]);
    block[3] = 8;
    cout << block[3] << total(open, grid) << cursor[1] << sized[0] << letters[1][1] << STEPS[1];
    free(block);
}

void containers() {
    map<pair<int, int>, string> names;
    names[{1, 2}] = "a";
    unordered_map<string, vector<int>> lists;
    lists["far"].push_back(100);
    map<int, int> sparse;
    sparse[1000]++;
    stack<Cell> cells;
    cells.push({1, 2});
    priority_queue<int, vector<int>, greater<int>> heap;
    heap.push(3);
    deque<tuple<int, char, double>> tuples{{1, 'c', 0.5}};
    vector<bool> flags(3);
    flags[1] = not flags[0] and true;
    optional<int> maybe = 4;
    variant<int, string> either = 5;
    stringstream stream("6 7");
    int six, seven;
    stream >> six >> seven;
    for (const auto& [key, name] : names) cout << key.first << name;
    auto [number, spelt] = paired();
    sort(filled.begin(), filled.end(), [](int one, int other) { return one > other; });
    cout << lists["far"][0] << cells.top().col << flags[1] << *maybe << six << seven << number << spelt;
}

void control(int n) {
    switch (n) {
    case 1: cout << "one"; break;
    case 3: { int inner = 2; cout << inner; }
    default: cout << "more";
    }
    if (int half = n / 2; half > 5) cout << "big";
    else if (half) cout << half;
    else cout << "none";
    if constexpr (STEPS[0] == 1) cout << "constant";
    int left = n;
    while (int now = left--) cout << now;
    do left++; while (left < 2);
    for (;;) if (++left > 4) break;
    for (int i = 0, j = 3; i < n && j > 0; i++, j--) { int i2 = i; if (!i2) continue; cout << j; }
    for (left = 0; left < 3; left++);
again:
    if (left--) goto again;
    try { vector<int>(1).at(n); } catch (const out_of_range& error) { cout << "caught"; } catch (...) {}
    function<int(int)> down = [&](int k) -> int { return k ? down(k - 1) + n : 0; };
    struct Local { int value; int get() { return value; } } local{3};
    volatile unsigned long long big = 1ULL << 40;
    cout << down(2) << local.get() << big << R"(raw "text")" << "é♛" << 1'000 << unsigned(n);
}

signed main() {
    arrays(3);
    containers();
    control(3);
    Square square;
    Row<squared(2)> row;
    row.at(1) = 5;
    Link ring{1, &ring, &ring};
    Packed packed{1, 2};
    Colour colour = Colour::black;
    Side side = RIGHT;
    forwarded();
    place(corner());
    assert(row.cells[1] == 5);
    cout << square << square(2) << square[-4] << lengthOf(square) << Shape::count() << Shape::most();
    cout << row.cells[1] << ring.next->value << packed.high << int(colour) << side << later(4) << sum(1, 2, 3);
    cout << !nowhere(true) << *boxed() << longer("a", "bc") << ticket() << ticket() << ::apply(later) << twice(4);
    printf("%d\n", __LINE__);
}
