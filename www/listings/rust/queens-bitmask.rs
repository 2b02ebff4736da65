pub struct Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            n,
            solutions: Vec::new(),
            board: vec![vec!['.'; n]; n],
        };
        search.backtrack(0, [0, 0, 0]); // @start
        search.solutions
    }
}

struct Search {
    n: usize,
    solutions: Vec<Vec<String>>,
    board: Vec<Vec<char>>,
}

impl Search {
    fn backtrack(&mut self, row: usize, masks: [u64; 3]) {
        if row == self.n {
            let rows = self.board.iter();
            let rows = rows.map(String::from_iter);
            self.solutions.push(rows.collect()); // @solution
            return;
        }
        let [cols, diagonals, antidiagonals] = masks;
        let attacked = cols | diagonals | antidiagonals;
        let mut available = !attacked & ((1 << self.n) - 1);
        while available != 0 {
            let col = available.trailing_zeros() as usize;
            let bit = 1 << col; // @place
            self.board[row][col] = 'Q'; // @place
            let down = cols | bit;
            let right = (diagonals | bit) << 1;
            let left = (antidiagonals | bit) >> 1;
            self.backtrack(row + 1, [down, right, left]); // @explore
            self.board[row][col] = '.'; // @backtrack
            available ^= bit; // @backtrack
        }
    }
}
