//! Solutions grouped by rotation and reflection.

use super::solve::Solutions;

/// Each row's column.
type Solution = Vec<usize>;

pub(crate) struct Families {
    solutions: Solutions,
    /// How many solutions have been sorted into families.
    pub sorted: u64,
    /// Each family's first member in search order.
    pub heads: Vec<Solution>,
}

impl Families {
    pub(crate) fn new(n: usize) -> Self {
        Self {
            solutions: Solutions::new(n),
            sorted: 0,
            heads: Vec::new(),
        }
    }

    /// Searches until `budget` is spent. True once every family is found.
    pub(crate) fn work(&mut self, budget: u64) -> bool {
        for _ in 0..budget / 4 {
            let Some(solved) = self.solutions.advance() else {
                return true;
            };
            if let Some(board) = solved {
                let solution: Solution = board.placed.iter().map(|queen| queen.col).collect();
                self.sorted += 1;
                if members(&solution)[0] == solution {
                    self.heads.push(solution);
                }
            }
        }
        false
    }
}

/// The distinct images of a solution under the square's eight symmetries, in search order.
pub(crate) fn members(solution: &[usize]) -> Vec<Solution> {
    let last = solution.len() - 1;
    let mut members: Vec<Solution> = Vec::new();
    let mut image = solution.to_vec();
    for _ in 0..4 {
        let mut turned = image.clone();
        for (row, &col) in image.iter().enumerate() {
            turned[col] = last - row;
        }
        let mirrored = turned.iter().map(|col| last - col).collect();
        for member in [turned.clone(), mirrored] {
            if let Err(position) = members.binary_search(&member) {
                members.insert(position, member);
            }
        }
        image = turned;
    }
    members
}
