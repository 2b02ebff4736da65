//! Plain recursive solvers that write down their steps. They share no code with the crate.

use serde_json::{Value, json};

/// A solver returns `Err(Stop)` to unwind when its goal is met.
pub struct Stop;
pub type Outcome = Result<(), Stop>;

pub struct Trace {
    pub steps: Vec<Value>,
    stops_at_first: bool,
}

impl Trace {
    pub fn new(stops_at_first: bool) -> Self {
        let steps = Vec::new();
        Self {
            steps,
            stops_at_first,
        }
    }

    fn write(&mut self, mut step: Value) {
        step["step"] = json!(self.steps.len() + 1);
        self.steps.push(step);
    }

    fn solution(&mut self, solution: Value) -> Outcome {
        self.write(json!({ "kind": "solution", "solution": solution }));
        if self.stops_at_first {
            Err(Stop)
        } else {
            Ok(())
        }
    }

    /// Refuses the choice for the first rule that it breaks, or else explores it.
    fn attempt(
        &mut self,
        choice: Value,
        rules: &[(&str, bool)],
        explore: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        if let Some((reason, _)) = rules.iter().find(|(_, broken)| *broken) {
            self.write(json!({ "kind": "conflict", "choice": choice, "reason": reason }));
            return Ok(());
        }
        self.write(json!({ "kind": "place", "choice": choice }));
        explore(self)?;
        self.write(json!({ "kind": "backtrack", "choice": choice }));
        Ok(())
    }
}

fn with<T: Clone>(path: &[T], last: T) -> Vec<T> {
    [path, &[last]].concat()
}

pub fn sudoku(trace: &mut Trace, cells: &[u8], fewest: bool) -> Outcome {
    let n = cells.len().isqrt();
    let block = |cell: usize| (cell / n / n.isqrt(), cell % n / n.isqrt());
    let rules = |cell: usize, digit: u8| {
        let holders = || (0..n * n).filter(|&other| cells[other] == digit);
        [
            ("row", holders().any(|other| other / n == cell / n)),
            ("column", holders().any(|other| other % n == cell % n)),
            ("box", holders().any(|other| block(other) == block(cell))),
        ]
    };
    let count_legal = |&cell: &usize| {
        let is_legal = |&digit: &u8| rules(cell, digit).iter().all(|(_, broken)| !broken);
        (1..=n as u8).filter(is_legal).count()
    };
    let mut empty = (0..n * n).filter(|&cell| cells[cell] == 0);
    let cell = if fewest {
        empty.min_by_key(count_legal)
    } else {
        empty.next()
    };
    let Some(cell) = cell else {
        return trace.solution(json!(cells.iter().map(u8::to_string).collect::<String>()));
    };
    for digit in 1..=n as u8 {
        let choice = json!({ "row": cell / n, "col": cell % n, "digit": digit });
        let mut next = cells.to_vec();
        next[cell] = digit;
        trace.attempt(choice, &rules(cell, digit), |trace| {
            sudoku(trace, &next, fewest)
        })?;
    }
    Ok(())
}

pub fn word_search(
    trace: &mut Trace,
    grid: &[String],
    word: &[u8],
    path: &[(i32, i32)],
) -> Outcome {
    if path.len() == word.len() {
        return trace.solution(json!(path));
    }
    let (rows, cols) = (grid.len() as i32, grid[0].len() as i32);
    let candidates = match path.last() {
        None => (0..rows * cols)
            .map(|cell| (cell / cols, cell % cols))
            .collect(),
        Some(&(row, col)) => vec![
            (row - 1, col),
            (row, col + 1),
            (row + 1, col),
            (row, col - 1),
        ],
    };
    for (row, col) in candidates {
        if (0..rows).contains(&row) && (0..cols).contains(&col) {
            let letter = grid[row as usize].as_bytes()[col as usize];
            let rules = [
                ("visited", path.contains(&(row, col))),
                ("letter", letter != word[path.len()]),
            ];
            trace.attempt(json!({ "row": row, "col": col }), &rules, |trace| {
                word_search(trace, grid, word, &with(path, (row, col)))
            })?;
        }
    }
    Ok(())
}

fn item(items: &[Value], index: usize) -> Value {
    json!({ "index": index, "item": items[index] })
}

fn picked(items: &[Value], path: &[usize]) -> Value {
    path.iter().map(|&index| items[index].clone()).collect()
}

pub fn permutations(trace: &mut Trace, items: &[Value], path: &[usize]) -> Outcome {
    if path.len() == items.len() {
        return trace.solution(picked(items, path));
    }
    for index in 0..items.len() {
        let twin = index > 0 && items[index] == items[index - 1];
        let rules = [
            ("used", path.contains(&index)),
            ("duplicate", twin && !path.contains(&(index - 1))),
        ];
        trace.attempt(item(items, index), &rules, |trace| {
            permutations(trace, items, &with(path, index))
        })?;
    }
    Ok(())
}

pub fn subsets(trace: &mut Trace, items: &[Value], start: usize, path: &[usize]) -> Outcome {
    trace.solution(picked(items, path))?;
    for index in start..items.len() {
        let rules = [(
            "duplicate",
            index > start && items[index] == items[index - 1],
        )];
        trace.attempt(item(items, index), &rules, |trace| {
            subsets(trace, items, index + 1, &with(path, index))
        })?;
    }
    Ok(())
}

pub fn combination_sum(trace: &mut Trace, items: &[Value], left: f64, path: &[usize]) -> Outcome {
    if left == 0.0 {
        return trace.solution(picked(items, path));
    }
    for index in path.last().copied().unwrap_or(0)..items.len() {
        let size = items[index].as_f64().unwrap();
        trace.attempt(item(items, index), &[("overshoot", size > left)], |trace| {
            combination_sum(trace, items, left - size, &with(path, index))
        })?;
    }
    Ok(())
}

/// The candidates are `start` and the items after it.
pub fn sum_of_each_once(
    trace: &mut Trace,
    items: &[Value],
    left: f64,
    start: usize,
    path: &[usize],
) -> Outcome {
    if left == 0.0 {
        return trace.solution(picked(items, path));
    }
    for index in start..items.len() {
        let size = items[index].as_f64().unwrap();
        let rules = [
            ("duplicate", items[start..index].contains(&items[index])),
            ("overshoot", size > left),
        ];
        trace.attempt(item(items, index), &rules, |trace| {
            sum_of_each_once(trace, items, left - size, index + 1, &with(path, index))
        })?;
    }
    Ok(())
}

pub fn parentheses(trace: &mut Trace, n: usize, path: &str) -> Outcome {
    if path.len() == 2 * n {
        return trace.solution(json!(path));
    }
    for bracket in ['(', ')'] {
        let next = format!("{path}{bracket}");
        let (opened, closed) = (next.matches('(').count(), next.matches(')').count());
        let rules = [("none-left", opened > n), ("unmatched", closed > opened)];
        trace.attempt(json!({ "bracket": bracket }), &rules, |trace| {
            parentheses(trace, n, &next)
        })?;
    }
    Ok(())
}
