use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            n,
            solutions: Vec::new(),
            board: vec![vec!['.'; n]; n],
            cols: HashSet::new(),
            diagonals: HashSet::new(),
            antidiagonals: HashSet::new(),
        };
        search.backtrack(0); // @start
        search.solutions
    }
}

struct Search {
    n: usize,
    solutions: Vec<Vec<String>>,
    board: Vec<Vec<char>>,
    cols: HashSet<usize>,
    diagonals: HashSet<isize>,
    antidiagonals: HashSet<usize>,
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
            let diagonal = row as isize - col as isize;
            if self.cols.contains(&col) {
                // @column
                continue;
            }
            if self.diagonals.contains(&diagonal) {
                // @diagonal
                continue;
            }
            if self.antidiagonals.contains(&(row + col)) {
                // @antidiagonal
                continue;
            }
            self.board[row][col] = 'Q'; // @place
            self.cols.insert(col); // @place
            self.diagonals.insert(diagonal); // @place
            self.antidiagonals.insert(row + col); // @place
            self.backtrack(row + 1); // @explore
            self.board[row][col] = '.'; // @backtrack
            self.cols.remove(&col); // @backtrack
            self.diagonals.remove(&diagonal); // @backtrack
            self.antidiagonals.remove(&(row + col)); // @backtrack
        }
    }
}
