// A right method for each exercise. Most try everything, or fill a table, where ours backtrack.
// So they are also an independent check of the answers.
const sudoku = (digits, empty) => `
def solveSudoku(self, board: List[List[Any]]) -> None:
    def options(r, c):
        box = [board[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] for i in range(9)]
        return set(${digits}) - {*board[r], *(row[c] for row in board), *box}

    free = [(r, c) for r, c in product(range(9), repeat=2) if board[r][c] == ${empty}]
    if not free:
        return True
    r, c = min(free, key=lambda cell: len(options(*cell)))
    for board[r][c] in options(r, c):
        if self.solveSudoku(board):
            return True
    board[r][c] = ${empty}`;

const QUEENS = `
    boards = [[]]
    for row in range(n):
        boards = [b + [c] for b in boards for c in range(n)
                  if c not in b and all(abs(c - q) != row - r for r, q in enumerate(b))]`;

/** Goes through the sets of numbers that can fill one group after another. */
const groups = (nums, k) => `
    target, spare = divmod(sum(${nums}), ${k})
    filled = {0: 0}
    for _ in ${nums}:
        filled = {used | 1 << i: (part + x) % target for used, part in filled.items()
                  for i, x in enumerate(${nums}) if not used >> i & 1 and part + x <= target}
    return not spare and bool(filled)`;

export const PYTHON = {
  "combination-sum": `
def combinationSum(self, candidates: List[int], target: int) -> List[List[int]]:
    ways = [[[]]] + [[] for _ in range(target)]
    for x in candidates:
        for total in range(x, target + 1):
            ways[total] += [way + [x] for way in ways[total - x]]
    return ways[target]`,
  "combination-sum-with-repeats": `
def combinationSum2(self, candidates: List[int], target: int) -> List[List[int]]:
    ways = {()}
    for x in sorted(candidates):
        ways |= {way + (x,) for way in ways if sum(way) + x <= target}
    return [list(way) for way in ways if sum(way) == target]`,
  combinations: `
def combine(self, n: int, k: int) -> List[List[int]]:
    return list(combinations(range(1, n + 1), k))`,
  "digits-with-sum": `
def combinationSum3(self, k: int, n: int) -> List[List[int]]:
    return [c for c in combinations(range(1, 10), k) if sum(c) == n]`,
  "equal-sums": `
def canPartitionKSubsets(self, nums: List[int], k: int) -> bool:${groups("nums", "k")}`,
  "graph-colouring": `
def colors_of_graph(self, n: int, edges: List[List[int]], k: int) -> List[int]:
    tried = ((k, *rest) for rest in product(range(k, 0, -1), repeat=n - 1))
    return next((c for c in tried if all(c[a] != c[b] for a, b in edges)), [])`,
  "ip-addresses": `
def restoreIpAddresses(self, s: str) -> List[str]:
    parts = {str(x) for x in range(256)}
    cut = ((s[:a], s[a:b], s[b:c], s[c:]) for a, b, c in combinations(range(1, len(s)), 3))
    return [".".join(four) for four in cut if parts.issuperset(four)]`,
  "knights-tour": `
def tourOfKnight(self, m: int, n: int, r: int, c: int) -> List[List[int]]:
    squares = list(product(range(m), range(n)))
    jumps = {a: [b for b in squares if abs((a[0] - b[0]) * (a[1] - b[1])) == 2] for a in squares}
    stack = [[(r, c)]]
    while len(path := stack.pop()) < m * n:
        stack += [path + [b] for b in jumps[path[-1]] if b not in path]
    return [[path.index((i, j)) for j in range(n)] for i in range(m)]`,
  "letter-cases": `
def letterCasePermutation(self, s: str) -> List[str]:
    return list(map("".join, product(*({c, c.swapcase()} for c in s))))`,
  matchsticks: `
def makesquare(self, matchsticks: List[int]) -> bool:${groups("matchsticks", 4)}`,
  "n-queens": `
def solveNQueens(self, n: int) -> List[List[str]]:${QUEENS}
    return [["".join(".Q"[c == q] for c in range(n)) for q in b] for b in boards]`,
  "n-queens-count": `
def totalNQueens(self, n: int) -> int:${QUEENS}
    return len(boards)`,
  "palindrome-partitions": `
def partition(self, s: str) -> List[List[str]]:
    ways = [[[]]]
    for end in range(1, len(s) + 1):
        pieces = [s[start:end] for start in range(end)]
        ways.append([w + [p] for p, before in zip(pieces, ways) if p == p[::-1] for w in before])
    return ways[-1]`,
  parentheses: `
def generateParenthesis(self, n: int) -> List[str]:
    texts = {""}
    for _ in range(n):
        texts = {t[:i] + "()" + t[i:] for t in texts for i in range(len(t) + 1)}
    return list(texts)`,
  permutations: `
def permute(self, nums: List[int]) -> List[List[int]]:
    return list(permutations(nums))`,
  "permutations-with-repeats": `
def permuteUnique(self, nums: List[int]) -> List[List[int]]:
    return list(set(permutations(nums)))`,
  "phone-letters": `
def letterCombinations(self, digits: str) -> List[str]:
    keys = "- - abc def ghi jkl mno pqrs tuv wxyz".split()
    return ["".join(p) for p in product(*(keys[int(d)] for d in digits))]`,
  "rat-in-a-maze": `
def rat_routes(self, maze: List[List[int]]) -> List[str]:
    open_cells = {complex(r, c) for r, row in enumerate(maze) for c, x in enumerate(row) if x}
    queue = [("", [0])]
    for route, cells in queue:
        for move, step in zip("DURL", (1, -1, 1j, -1j)):
            if cells[-1] + step in open_cells.difference(cells):
                queue.append((route + move, cells + [cells[-1] + step]))
    return [route for route, cells in queue if cells[-1] == (len(maze) - 1) * (1 + 1j)]`,
  subsets: `
def subsets(self, nums: List[int]) -> List[List[int]]:
    return [[x for i, x in enumerate(nums) if mask >> i & 1] for mask in range(1 << len(nums))]`,
  "subsets-with-repeats": `
def subsetsWithDup(self, nums: List[int]) -> List[List[int]]:
    return list({c for k in range(len(nums) + 1) for c in combinations(sorted(nums), k)})`,
  "subsets-with-sum": `
def subsetsWithSum(self, items: List[int], target: int) -> List[List[int]]:
    return [c for k in range(len(items) + 1) for c in combinations(items, k) if sum(c) == target]`,
  sudoku: sudoku('"123456789"', '"."'),
  "sudoku-of-numbers": sudoku("range(1, 10)", 0),
  "unique-paths": `
def uniquePathsIII(self, grid: List[List[int]]) -> int:
    cells = {complex(r, c): x for r, row in enumerate(grid) for c, x in enumerate(row) if x >= 0}
    paths = [[z] for z in cells if cells[z] == 1]
    for _ in range(len(cells) - 1):
        paths = [p + [z] for p in paths for step in (1, -1, 1j, -1j)
                 if (z := p[-1] + step) in cells and z not in p]
    return sum(cells[p[-1]] == 2 for p in paths)`,
  "word-break": `
def wordBreak(self, s: str, wordDict: List[str]) -> bool:
    return bool(re.fullmatch(f"({'|'.join(wordDict)})+", s))`,
  "word-break-sentences": `
def wordBreak(self, s: str, wordDict: List[str]) -> List[str]:
    ways = [[[]]]
    for end in range(1, len(s) + 1):
        ways.append([w + [s[i:end]] for i in range(end) if s[i:end] in wordDict for w in ways[i]])
    return [" ".join(way) for way in ways[-1]]`,
  "word-search": `
def exist(self, board: List[List[str]], word: str) -> bool:
    cells = {complex(r, c): x for r, row in enumerate(board) for c, x in enumerate(row)}
    paths = [[z] for z in cells if cells[z] == word[0]]
    for letter in word[1:]:
        paths = [p + [z] for p in paths for step in (1, -1, 1j, -1j)
                 if cells.get(z := p[-1] + step) == letter and z not in p]
    return bool(paths)`,
};
