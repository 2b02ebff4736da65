mod file;
mod fuzz;
mod items;
mod layouts;
mod letters;
mod position;
mod sudoku;

/// Checks every case before failing. What is expected is the result, or, after a
/// `!`, a part of the message.
fn check(cases: &[(&str, &str)], read: impl Fn(&str) -> Result<String, String>) {
    let mut failures = String::new();
    for &(text, expected) in cases {
        let result = read(text);
        let passes = match (&result, expected.strip_prefix('!')) {
            (Ok(found), None) => found == expected,
            (Err(message), Some(part)) => message.contains(part),
            _ => false,
        };
        if !passes {
            failures += &format!("\n{text:?}\n  gave {result:?}\n  not {expected:?}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}
