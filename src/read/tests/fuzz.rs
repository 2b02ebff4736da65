use fastrand::Rng;

use super::import::{QUEENS, SUM, WORDS};
use super::sudoku::{PUZZLE, draw};
use super::{items, letters, position, sudokus};
use crate::read::{self, Value};

const ROUNDS: usize = 10_000;
const PIECES: &[&str] = &[
    "0", "1", "2", "3", "4", "9", "10", "-1", ".", ".0", "e", "Q", "q", "x", "a", "b4", "null",
    "row", "items", "n", "word = ", "Input:", "Output\n", "sep=", "```", " ", "  ", "\t", "\n",
    "\r", ",", ", ", ";", ":", "=", "/", "//", "|", "-", "---", "+", "#", "# ab", "[", "]", "[ ][",
    "(", ")", "{", "}", "\"", "'", "\\", "\\u", "é", "−", "…", "“", "”", "│", "５", "♛", "👑",
    "\u{a0}", "\u{feff}", "\u{fe0f}", "\0",
];

fn noise(rng: &mut Rng, most: usize) -> String {
    (0..rng.usize(..=most))
        .map(|_| PIECES[rng.usize(..PIECES.len())])
        .collect()
}

fn mutate(rng: &mut Rng, text: &str) -> String {
    let mut marks: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..5) {
        let start = rng.usize(..=marks.len());
        let most = if rng.u8(..8) == 0 { 100 } else { 3 };
        let end = marks.len().min(start + rng.usize(..most));
        marks.splice(start..end, noise(rng, 2).chars());
    }
    marks.into_iter().collect()
}

fn check_readers(text: &str, n: usize) {
    let is_short = |message: String| assert!(message.chars().count() < 200, "{message}");
    for slots in [SUM, WORDS, QUEENS] {
        let told = read::import(text, slots, None, n).map(|imported| imported.summary());
        assert!(
            told.unwrap_or_else(|cause| cause).ends_with('.'),
            "{text:?}"
        );
    }
    match sudokus(text) {
        Ok(puzzles) => {
            assert!(!puzzles.is_empty(), "{text:?}");
            for cells in puzzles.into_iter().map(|puzzle| puzzle.cells) {
                let fits = |&digit: &u8| usize::from(digit) <= cells.len().isqrt();
                assert!(
                    matches!(cells.len(), 16 | 81) && cells.iter().all(fits),
                    "{text:?}"
                );
            }
        }
        Err(message) => is_short(message),
    }
    match letters(text) {
        Ok(grid) => {
            let width = grid[0].len();
            assert!(grid.len() <= 12 && (1..=12).contains(&width), "{text:?}");
            assert!(grid.iter().all(|row| row.len() == width), "{text:?}");
        }
        Err(message) => is_short(message),
    }
    match items(text) {
        Ok(list) => assert_eq!(items(&read::write_items(&list)), Ok(list), "{text:?}"),
        Err(message) => is_short(message),
    }
    match position(text, n) {
        Ok(read::Position { n, queens }) => {
            assert!(
                (1..=32).contains(&n) && queens.is_sorted_by(|a, b| a < b),
                "{text:?}"
            );
            assert!(
                queens.iter().all(|&(row, col)| row < n && col < n),
                "{text:?}"
            );
        }
        Err(message) => is_short(message),
    }
}

#[test]
fn whatever_is_accepted_is_well_formed() {
    let seeds: [&str; 17] = [
        "",
        PUZZLE,
        &draw(PUZZLE, "# ccccccccc", "."),
        &draw(PUZZLE, "| c c c | c c c | c c c |", " "),
        &draw(PUZZLE, "#,c,c,c,c,c,c,c,c,c", ""),
        "A,B,C,D\n1,,,4\n,,,\n2,,,3\n,3,,",
        "1..4\n.4..\n2..3\n.3..",
        "{\"board\": [[1,0,0,4],[0,4,0,0],[2,0,0,3],[0,3,0,0]]}",
        "Title here\n,1,2\n1,A,B\n2,C,D",
        "nums = [1, 'a', -2.5]",
        "3 . Q .\n2 . . .\n1 Q . .\n  a b c",
        ",Q,,\n,,,Q\nQ,,,\n,,Q,",
        "[[\".Q.\",\"...\",\"Q..\"]]",
        "(3,3) (4,1)",
        "Input: int a[] = {3,4}, target = 13\nOutput: []",
        "2Q1/Q3/4/1Q2 w",
        "2\n4 6\n1 2",
    ];
    let mut rng = Rng::with_seed(1);
    for round in 0..ROUNDS {
        let text = mutate(&mut rng, seeds[round % seeds.len()]);
        check_readers(&text, rng.usize(1..=32));
        check_readers(&noise(&mut rng, 20), rng.usize(1..=32));
        let text = noise(&mut rng, 4) + "\0";
        assert!(read::import_file(text.len(), &text, SUM, 8).is_err());
    }
}

#[test]
fn grids_survive_links_and_json() {
    let marks: Vec<char> = PIECES.concat().chars().collect();
    let mut rng = Rng::with_seed(2);
    for _ in 0..ROUNDS / 4 {
        let most = if rng.bool() { 3 } else { 12 };
        let (height, width) = (rng.usize(1..=most), rng.usize(1..=most));
        let mut row = |_| {
            (0..width)
                .map(|_| marks[rng.usize(..marks.len())])
                .collect()
        };
        let grid: Vec<Vec<char>> = (0..height).map(&mut row).collect();
        for text in [
            read::write_letters(&grid),
            serde_json::to_string(&grid).unwrap(),
        ] {
            assert_eq!(letters(&text).as_ref(), Ok(&grid), "{text:?}");
        }
    }
}

#[test]
fn items_survive_links_and_json() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..ROUNDS / 4 {
        let words: Vec<String> = (0..rng.usize(..4)).map(|_| noise(&mut rng, 4)).collect();
        let numbers = [
            f64::from_bits(rng.u64(..) & !(1 << 52)),
            rng.f64(),
            rng.i16(..).into(),
        ];
        let lists = [
            (
                serde_json::to_string(&words),
                words.into_iter().map(Value::Text).collect(),
            ),
            (
                serde_json::to_string(&numbers),
                numbers.map(Value::Number).to_vec(),
            ),
        ];
        for (json, list) in lists {
            for text in [read::write_items(&list), json.unwrap()] {
                assert_eq!(items(&text).as_ref(), Ok(&list), "{text:?}");
            }
        }
    }
}
