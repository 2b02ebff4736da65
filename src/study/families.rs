//! Solutions grouped by rotation and reflection.

use crate::error::Error;
use crate::run::{Run, Until};
use crate::setup::Setup;
use crate::walk::Event;

/// Each row's column.
type Solution = Vec<usize>;

pub(crate) struct Families {
    run: Box<dyn Run>,
    /// Each family's first member in search order.
    pub heads: Vec<Solution>,
}

impl Families {
    pub(crate) fn new(n: usize) -> Result<Self, Error> {
        Ok(Self {
            run: format!("n={n}&method=bitmask").parse::<Setup>()?.start,
            heads: Vec::new(),
        })
    }

    /// How many solutions have been sorted into families.
    pub(crate) fn solutions(&self) -> u64 {
        self.run.at().counts.solutions
    }

    /// Searches until `budget` is spent. True once every family is found.
    pub(crate) fn work(&mut self, budget: u64) -> bool {
        for _ in 0..budget / 4 {
            if self.run.advance(1, Until::End) == 0 {
                return true;
            }
            let at = self.run.at();
            if at.event == Event::Solution && members(&at.path)[0] == at.path {
                self.heads.push(at.path.clone());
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
