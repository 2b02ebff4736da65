//! A word search's steps in plain sentences.

use super::WordSearch;
use crate::search::{Event, Problem, Square};
use crate::show::clipped;

pub(super) fn narrate(search: &WordSearch, event: Event) -> String {
    let word: String = search.word.iter().map(|letter| letter.shown).collect();
    let word = clipped(&word, 24);
    match (event, search.touched(event)) {
        (Event::Place(_), Some(square)) => place(search, square),
        (Event::Conflict(_), Some(square)) => conflict(search, square),
        (Event::Backtrack(candidate), Some(square)) => backtrack(search, candidate, square),
        (Event::Solution, _) => format!("Solution: the path spells \"{word}\"."),
        _ => format!("Spell \"{word}\" along neighbouring cells, using no cell twice."),
    }
}

fn place(search: &WordSearch, square: Square) -> String {
    let outcome = match search.word.get(search.path.len()) {
        Some(next) => format!("so the search moves on to look for {}", next.shown),
        None => "and that completes the word".into(),
    };
    let letter = search.letter(square).shown;
    format!("Place {square} on the path: it holds {letter}, {outcome}.")
}

fn conflict(search: &WordSearch, square: Square) -> String {
    if search.is_visited(square) {
        return format!("Conflict at {square}: the path has already visited that cell.");
    }
    let (found, wanted) = (search.letter(square), search.word[search.path.len()]);
    let (found, wanted) = (found.shown, wanted.shown);
    format!("Conflict at {square}: it holds {found}, and the word needs {wanted}.")
}

fn backtrack(search: &WordSearch, candidate: usize, square: Square) -> String {
    let mut with_cell = search.clone();
    with_cell.place(candidate);
    let reason = match search.word.get(with_cell.path.len()) {
        None => "the solution is recorded".into(),
        Some(next) if with_cell.is_stuck() => format!("no free neighbour holds {}", next.shown),
        Some(_) => "every neighbour has been tried".to_string(),
    };
    format!("Backtrack from {square}: {reason}, so the cell leaves the path.")
}

pub(super) fn describe(search: &WordSearch) -> Vec<String> {
    let word = |square: Square| {
        let letter = search.letter(square).shown;
        match search.path.iter().position(|&at| at == square) {
            Some(index) => format!("{letter} (letter {index} of the path)"),
            None => letter.to_string(),
        }
    };
    let words: Vec<String> = Square::all(search.rows, search.cols).map(word).collect();
    let line = |(row, words): (usize, &[String])| format!("Row {row}: {}.", words.join(", "));
    words.chunks(search.cols).enumerate().map(line).collect()
}
