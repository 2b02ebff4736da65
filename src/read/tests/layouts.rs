//! Random puzzles and boards, in the common layouts, read back as they were drawn.

use fastrand::Rng;

use super::sudoku::draw;
use super::{position, sudokus};
use crate::read::Position;

#[test]
fn random_sudokus_read_back_in_every_layout() {
    let layouts = [
        ("ccccccccc", "0"),
        ("ccc ccc ccc", "-"),
        ("# | c c c | c c c | c c c", "."),
        ("| c c c | c c c | c c c |", " "),
        ("|c|c|c|c|c|c|c|c|c|", " "),
        ("c,c,c,c,c,c,c,c,c", ""),
        ("c;c;c;c;c;c;c;c;c;", "0"),
        ("c\tc\tc\tc\tc\tc\tc\tc\tc", ""),
        ("#,c,c,c,c,c,c,c,c,c", "0"),
        ("[c, c, c, c, c, c, c, c, c],", "0"),
    ];
    let mut rng = Rng::with_seed(4);
    for _ in 0..300 {
        let mut digits: Vec<u8> = (1..=9).collect();
        rng.shuffle(&mut digits);
        let share = rng.u8(1..=10);
        let cell = |index: usize| {
            let digit = digits[(index / 9 * 3 + index / 27 + index) % 9];
            if index == 40 || rng.u8(..10) < share {
                digit
            } else {
                0
            }
        };
        let cells: Vec<u8> = (0..81).map(cell).collect();
        let line: String = cells
            .iter()
            .map(|&digit| char::from(b".123456789"[usize::from(digit)]))
            .collect();
        for (pattern, blank) in layouts {
            let text = draw(&line, pattern, blank);
            assert_eq!(
                sudokus(&text).map(|read| read[0].cells.clone()),
                Ok(cells.clone()),
                "\n{text}"
            );
        }
    }
}

#[test]
fn random_boards_read_back_in_every_layout() {
    let layouts = [
        ("", "", "Q", ".", ""),
        ("", "", "Q", "-", ""),
        ("", "", "1", "0", ""),
        ("", " ", "1", "0", ""),
        ("", " ", "X", "_", ""),
        ("# ", " ", "Q", ".", " #"),
        ("# ", " ", "1", "0", ""),
        ("", ",", "Q", "", ""),
        ("#\t", "\t", "Q", "", ""),
        ("| ", " | ", "♛", " ", " |"),
        ("[", ", ", "1", "0", "],"),
        ("['", "', '", "Q", ".", "'],"),
    ];
    let mut rng = Rng::with_seed(5);
    for _ in 0..300 {
        let n = if rng.bool() {
            rng.usize(4..=8)
        } else {
            rng.usize(4..=32)
        };
        let mut queens: Vec<_> = (0..n).map(|row| (row, rng.usize(..n))).collect();
        rng.shuffle(&mut queens);
        queens.truncate(rng.usize(1..=n));
        queens.sort_unstable();
        let expected = Ok(Position {
            n,
            queens: queens.clone(),
        });
        for (before, between, queen, blank, after) in layouts {
            let row = |row| {
                let cells: Vec<_> = (0..n)
                    .map(|col| {
                        if queens.contains(&(row, col)) {
                            queen
                        } else {
                            blank
                        }
                    })
                    .collect();
                [before, &cells.join(between), after, "\n"]
                    .concat()
                    .replace('#', &(n - row).to_string())
            };
            let text: String = (0..n).map(row).collect();
            assert_eq!(position(&text, 8), expected, "\n{text}");
        }
        let link: Vec<_> = queens
            .iter()
            .map(|(row, col)| format!("{row}.{col}"))
            .collect();
        assert_eq!(position(&link.join(","), n), expected, "{link:?}");
        assert_eq!(
            position(&serde_json::to_string(&queens).unwrap(), n),
            expected
        );
    }
}
