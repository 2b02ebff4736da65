//! The textbook solvers, which write down their steps. They share nothing with the engine.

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

fn solution(n: usize, queens: &[Square]) -> Value {
    let text = |&(_, col): &Square| format!("{}Q{}", ".".repeat(col), ".".repeat(n - 1 - col));
    json!({ "kind": "solution", "solution": queens.iter().map(text).collect::<Vec<_>>() })
}

fn backtrack(n: usize, row: usize, queens: &mut Vec<Square>, steps: &mut Vec<Value>) {
    queens.sort();
    if row == n {
        return steps.push(solution(n, queens));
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

/// Each empty row with its safe columns, from the top.
fn safe_squares(n: usize, queens: &[Square]) -> Vec<(usize, Vec<usize>)> {
    let is_safe = |square| queens.iter().all(|&queen| line(queen, square).is_none());
    let empty = (0..n).filter(|&row| queens.iter().all(|queen| queen.0 != row));
    empty
        .map(|row| (row, (0..n).filter(|&col| is_safe((row, col))).collect()))
        .collect()
}

fn look_ahead(n: usize, fewest: bool, queens: &[Square], steps: &mut Vec<Value>) {
    let mut rows = safe_squares(n, queens);
    if fewest {
        rows.sort_by_key(|(row, safe)| (safe.len(), *row));
    }
    let Some((row, safe)) = rows.first() else {
        return steps.push(solution(n, queens));
    };
    for col in safe {
        let mut more = [queens, &[(*row, *col)]].concat();
        more.sort();
        if let Some((emptied, _)) = safe_squares(n, &more)
            .iter()
            .find(|(_, safe)| safe.is_empty())
        {
            steps.push(json!({
                "kind": "conflict", "row": row, "col": col,
                "attackers": [], "reason": "wipeout", "emptied": emptied,
            }));
            continue;
        }
        steps.push(json!({ "kind": "place", "row": row, "col": col }));
        look_ahead(n, fewest, &more, steps);
        steps.push(json!({ "kind": "backtrack", "row": row, "col": col }));
    }
}

pub fn steps(n: usize, method: &str, goal: &str, given: &[Square]) -> Vec<Value> {
    let mut steps = Vec::new();
    let mut queens = given.to_vec();
    queens.sort();
    match method {
        "forward" | "fewest" => look_ahead(n, method == "fewest", &queens, &mut steps),
        _ => backtrack(n, 0, &mut queens, &mut steps),
    }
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
