//! N-Queens through the public API, against a plain recursion and published figures.

mod published;
mod recursion;
mod seeking;
mod setups;
mod stepping;

use queenstep::Search;

const METHODS: [&str; 6] = ["scan", "sets", "arrays", "bitmask", "forward", "fewest"];

fn search(link: &str) -> Search {
    Search::new(link.parse().unwrap())
}

/// Up to `count` queens that do not attack each other.
fn random_given(rng: &mut fastrand::Rng, n: usize, count: usize) -> Vec<(usize, usize)> {
    let mut given = Vec::new();
    for _ in 0..count {
        let square = (rng.usize(..n), rng.usize(..n));
        if given
            .iter()
            .all(|&queen| recursion::line(queen, square).is_none())
        {
            given.push(square);
        }
    }
    given
}

fn link(n: usize, method: &str, goal: &str, given: &[(usize, usize)]) -> String {
    let given: Vec<String> = given
        .iter()
        .map(|(row, col)| format!("{row}.{col}"))
        .collect();
    format!(
        "n={n}&method={method}&goal={goal}&given={}",
        given.join(",")
    )
}
