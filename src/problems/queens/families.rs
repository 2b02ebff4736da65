//! Solutions grouped by rotation and reflection.

use super::solve::solutions;

/// What sorting one solution costs, in a job's units.
const SORTING_COST: u64 = 500;

/// Each row's column.
type Solution = Vec<usize>;

pub(crate) struct Families {
    n: usize,
    solutions: Vec<u8>,
    /// How many solutions have been sorted into families.
    pub sorted: usize,
    /// Each family's first member in search order.
    pub heads: Vec<Solution>,
}

impl Families {
    pub(crate) fn new(n: usize) -> Self {
        Self {
            n,
            solutions: solutions(n),
            sorted: 0,
            heads: Vec::new(),
        }
    }

    /// Sorts until `budget` is spent. True once every family is found.
    pub(crate) fn work(&mut self, budget: u64) -> bool {
        let unsorted = self.solutions.chunks(self.n).skip(self.sorted);
        for columns in unsorted.take(budget.div_ceil(SORTING_COST) as usize) {
            let solution: Solution = columns.iter().map(|&col| col.into()).collect();
            self.sorted += 1;
            if members(&solution)[0] == solution {
                self.heads.push(solution);
            }
        }
        self.sorted * self.n == self.solutions.len()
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
