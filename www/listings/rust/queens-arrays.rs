pub struct Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            n,
            solutions: Vec::new(),
            board: vec![vec!['.'; n]; n],
            cols: vec![false; n],
            diagonals: vec![false; 2 * n - 1],
            antidiagonals: vec![false; 2 * n - 1],
        };
        search.backtrack(0); // @start
        search.solutions
    }
}

struct Search {
    n: usize,
    solutions: Vec<Vec<String>>,
    board: Vec<Vec<char>>,
    cols: Vec<bool>,
    diagonals: Vec<bool>,
    antidiagonals: Vec<bool>,
}

impl Search {
    fn backtrack(&mut self, row: usize) {
        if row == self.n {
            let rows = self.board.iter();
            let rows = rows.map(String::from_iter);
            self.solutions.push(rows.collect()); // @solution
            return;
        }
        for col in 0..self.n {
            // Adding first keeps the usize from underflowing.
            let diagonal = row + self.n - 1 - col;
            if self.cols[col] {
                // @column
                continue;
            }
            if self.diagonals[diagonal] {
                // @diagonal
                continue;
            }
            if self.antidiagonals[row + col] {
                // @antidiagonal
                continue;
            }
            self.board[row][col] = 'Q'; // @place
            self.cols[col] = true; // @place
            self.diagonals[diagonal] = true; // @place
            self.antidiagonals[row + col] = true; // @place
            self.backtrack(row + 1); // @explore
            self.board[row][col] = '.'; // @backtrack
            self.cols[col] = false; // @backtrack
            self.diagonals[diagonal] = false; // @backtrack
            self.antidiagonals[row + col] = false; // @backtrack
        }
    }
}
