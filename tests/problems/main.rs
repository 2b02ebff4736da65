//! The six problems beside N-Queens, through the public API.

mod input;
mod solvers;
mod steps;

/// The items from 1 to `count`, as a link writes them.
fn numbers(count: usize) -> String {
    let numbers: Vec<String> = (1..=count).map(|number| number.to_string()).collect();
    numbers.join(",")
}
