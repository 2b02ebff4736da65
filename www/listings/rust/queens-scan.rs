pub struct Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            n,
            solutions: Vec::new(),
            board: vec![vec!['.'; n]; n],
        };
        search.backtrack(0); // @start
        search.solutions
    }
}

struct Search {
    n: usize,
    solutions: Vec<Vec<String>>,
    board: Vec<Vec<char>>,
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
            if !self.is_safe(row, col) {
                continue;
            }
            self.board[row][col] = 'Q'; // @place
            self.backtrack(row + 1); // @explore
            self.board[row][col] = '.'; // @backtrack
        }
    }

    fn is_safe(&self, row: usize, col: usize) -> bool {
        for d in 1..=row {
            if self.board[row - d][col] == 'Q' {
                // @column
                return false;
            }
        }
        for d in 1..=row.min(col) {
            if self.board[row - d][col - d] == 'Q' {
                // @diagonal
                return false;
            }
        }
        for d in 1..=row.min(self.n - 1 - col) {
            if self.board[row - d][col + d] == 'Q' {
                // @antidiagonal
                return false;
            }
        }
        true
    }
}
