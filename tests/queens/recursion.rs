//! The textbook solver, which writes down its steps. It shares nothing with the engine.

use serde_json::{Value, json};

type Square = (usize, usize);

pub fn line(queen: Square, square: Square) -> Option<&'static str> {
    if queen.0 == square.0 {
        Some("row")
    } else if queen.1 == square.1 {
        Some("column")
    } else if queen.0 + square.1 == square.0 + queen.1 {
        Some("diagonal")
    } else if queen.0 + queen.1 == square.0 + square.1 {
        Some("antidiagonal")
    } else {
        None
    }
}

fn backtrack(n: usize, row: usize, queens: &mut Vec<Square>, steps: &mut Vec<Value>) {
    queens.sort();
    if row == n {
        let text = |&(_, col): &Square| format!("{}Q{}", ".".repeat(col), ".".repeat(n - 1 - col));
        let solution: Vec<String> = queens.iter().map(text).collect();
        return steps.push(json!({ "kind": "solution", "solution": solution }));
    }
    if queens.iter().any(|queen| queen.0 == row) {
        return backtrack(n, row + 1, queens, steps);
    }
    for col in 0..n {
        let attacker = |&queen: &Square| {
            line(queen, (row, col))
                .map(|line| json!({ "row": queen.0, "col": queen.1, "line": line }))
        };
        let attackers: Vec<Value> = queens.iter().filter_map(attacker).collect();
        if !attackers.is_empty() {
            steps.push(
                json!({ "kind": "conflict", "row": row, "col": col, "attackers": attackers }),
            );
            continue;
        }
        queens.push((row, col));
        steps.push(json!({ "kind": "place", "row": row, "col": col }));
        backtrack(n, row + 1, queens, steps);
        queens.retain(|queen| queen.0 != row);
        steps.push(json!({ "kind": "backtrack", "row": row, "col": col }));
    }
}

pub fn steps(n: usize, method: &str, goal: &str, given: &[Square]) -> Vec<Value> {
    let mut steps = Vec::new();
    backtrack(n, 0, &mut given.to_vec(), &mut steps);
    steps.retain(|step| method != "bitmask" || step["kind"] != "conflict");
    if let ("first", Some(first)) = (
        goal,
        steps.iter().position(|step| step["kind"] == "solution"),
    ) {
        steps.truncate(first + 1);
    }
    for (index, step) in steps.iter_mut().enumerate() {
        step["step"] = json!(index + 1);
    }
    steps
}
