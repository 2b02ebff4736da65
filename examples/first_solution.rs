//! Walks to a board's first solution, steps back from it, and seeks to the end of the search.
//!
//! `cargo run --example first_solution -- 8`

use std::error::Error;

use queenstep::{Answer, Kind, Search, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let n = std::env::args().nth(1).map_or(Ok(8), |n| n.parse())?;
    let mut search = Search::new(Setup::queens(n)?);

    if let Some(first) = search.find(|step| step.kind == Kind::Solution) {
        println!("The first solution is step {}:", first.step);
        if let Some(Answer::Board(rows)) = first.solution {
            println!("{}", rows.join("\n"));
        }
        search.back();
        let backtracks = search.snapshot().counts.backtracks;
        println!("{backtracks} queens were taken back on the way.");
    }

    let last = search.total_steps()?;
    search.seek(last)?;
    let solutions = search.snapshot().counts.solutions;
    println!("The whole search finds {solutions} solutions in {last} steps.");
    Ok(())
}
