use super::{Board, Output};
use crate::check::queens::assess::{Goal, assess};
use crate::search::Square;

const FIRST: [usize; 4] = [1, 3, 0, 2];
const SECOND: [usize; 4] = [2, 0, 3, 1];

/// Each row of a board, with `cell` for its squares and `row` around them.
fn grid(
    columns: &[usize],
    [blank, queen]: [&str; 2],
    row: impl Fn(usize, Vec<&str>) -> String,
) -> String {
    let cells =
        |at: usize| (0..columns.len()).map(move |col| if col == at { queen } else { blank });
    let rows = columns.iter().enumerate();
    rows.map(|(index, &at)| row(index, cells(at).collect()))
        .collect()
}

fn spaced(columns: &[usize]) -> String {
    grid(columns, [".", "Q"], |_, cells| cells.join(" ") + "\n") + "\n"
}

/// Every form in which a board is printed.
fn forms(columns: &[usize]) -> Vec<String> {
    let each = |piece: &dyn Fn(usize, usize) -> String| -> String {
        columns
            .iter()
            .enumerate()
            .map(|(row, &col)| piece(row, col))
            .collect()
    };
    let joined = |symbols, gap: &str| grid(columns, symbols, |_, cells| cells.join(gap) + "\n");
    let border = "+---".repeat(columns.len()) + "+\n";
    let from_one: Vec<usize> = columns.iter().map(|col| col + 1).collect();
    vec![
        spaced(columns),
        joined([".", "Q"], ""),
        joined(["0", "1"], " "),
        joined(["0", "1"], ""),
        joined(["1", "0"], "\t"),
        joined(["-", "Q"], "") + &"-".repeat(columns.len()) + "\n",
        joined(["O", "X"], ""),
        joined(["⬜", "👑"], ""),
        joined(["[ ]", "[Q]"], ""),
        joined(["_", "\x1b[31m*\x1b[0m"], " "),
        joined(["0", "1"], "\n"),
        grid(columns, ["False", "True"], |_, cells| {
            format!("[{}]\n", cells.join(", "))
        }),
        grid(columns, [" ", "Q"], |_, cells| format!("{cells:?}\n")),
        grid(columns, [" ", "Q"], |_, cells| {
            format!("['{}']\n", cells.concat())
        }),
        grid(columns, [".", "Q"], |row, cells| {
            format!("{} {}\n", row + 1, cells.join(" "))
        }) + "  a b c d\n",
        grid(columns, [" ", "♛"], |_, cells| {
            format!("{border}| {} |\n", cells.join(" | "))
        }) + &border,
        format!(
            "[{}]\n",
            grid(columns, [".", "Q"], |_, cells| cells.concat() + ", ")
        ),
        format!("{columns:?}\n"),
        format!("{from_one:?}\n"),
        format!(
            "[\n  {},\n  {},\n  {:?}\n",
            columns[0],
            columns[1],
            &columns[2..]
        )
        .replace("  [", "  "),
        each(&|_, col| format!("{}", col + 1)) + "\n",
        each(&|_, col| format!("{col} ")) + "\n",
        each(&|_, col| format!("{col}\n")),
        each(&|row, col| format!("({row},{col}) ")) + "\n",
        each(&|row, col| format!("{}:{} ", col + 1, row + 1)) + "\n",
        each(&|row, col| format!("{}{} ", &"abcdefgh"[row..=row], col + 1)) + "\n",
        each(&|row, col| format!("Queen {} is in column {}\n", row + 1, col + 1)),
        each(&|row, col| format!("Queen {}: row {row}, column {col}\n", row + 1)),
    ]
}

fn goals(text: &str, n: usize) -> Option<Vec<Goal>> {
    Some(assess(&Output::read(text, Some(n)), n)?.goals)
}

fn flaw(text: &str, n: usize) -> Option<String> {
    let assessment = assess(&Output::read(text, Some(n)), n)?;
    Some(
        assessment
            .flaw
            .filter(|_| assessment.goals.is_empty())?
            .summary,
    )
}

#[test]
fn boards_are_read_in_every_form_whatever_is_printed_around_them() {
    let mut expected = [FIRST, SECOND].map(|columns| Board::of_columns(&columns));
    expected.sort();
    for (first, second) in forms(&FIRST).into_iter().zip(forms(&SECOND)) {
        let texts = [
            format!("{first}{second}"),
            format!("Enter n: {first}{second}Total solutions: 2\nTook 0.0031 seconds\n"),
            format!("Soluciones para 4 reinas\nSolution 1:\n{first}Solution 2:\n{second}"),
        ];
        for (text, n) in texts
            .iter()
            .flat_map(|text| [(text, Some(4)), (text, None)])
        {
            let output = Output::read(text, n);
            let mut boards = output.boards.clone();
            boards.sort();
            assert_eq!(boards, expected, "n = {n:?}:\n{text}");
            assert!(
                assess(&output, 4).unwrap().goals.contains(&Goal::All),
                "{text}"
            );
        }
    }
}

#[test]
fn a_board_that_is_no_solution_is_never_read_as_one() {
    for text in forms(&[0, 2, 3, 1]).into_iter().chain(forms(&[1, 3, 1, 2])) {
        assert_eq!(goals(&text, 4).unwrap_or_default(), [], "{text}");
    }
    let summary = flaw(
        &(spaced(&FIRST) + &spaced(&[0, 2, 3, 1]) + &spaced(&SECOND)),
        4,
    );
    assert_eq!(summary.unwrap(), "it gives 1 wrong board");
}

#[test]
fn a_list_may_have_an_unused_first_slot() {
    assert_eq!(
        Output::read("[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]", None).sizes(),
        [4]
    );
    assert_eq!(Output::read("[0, 4, 7, 5, 2, 6, 1, 3]", None).sizes(), [8]);
}

#[test]
fn a_count_is_found_among_prompts_sizes_and_timings() {
    let captions = [
        "#",
        "Enter the size (4-20): #",
        "How many queens? Total: #",
        "Size: #",
        "There are # solutions for 6 queens.",
        "6x6 board\nNumber of solutions for n = 6: #\nSteps: 894\nTime: 4 ms",
    ];
    for caption in captions {
        assert_eq!(
            goals(&caption.replace('#', "4"), 6).unwrap(),
            [Goal::All],
            "{caption}"
        );
        let summary = flaw(&caption.replace('#', "0"), 6);
        assert_eq!(
            summary.unwrap(),
            "it counts 0, and there are 4 solutions",
            "{caption}"
        );
    }
    assert_eq!(goals("共有4种解法", 6).unwrap(), [Goal::All]);
}

#[test]
fn a_number_that_is_not_said_to_be_the_count_accuses_no_one() {
    for text in [
        "Steps: 894",
        "Size? 2 ways\n10 ways\n40 ways",
        "Partial solutions tried: 153",
        "Solution 1\nSolution 2\nSolution 3",
    ] {
        assert_eq!(
            flaw(text, 6).filter(|summary| summary.contains("counts")),
            None,
            "{text}"
        );
    }
    for caption in ["Count: 26", "26", "Solutions found: 1"] {
        assert!(
            goals(&(spaced(&FIRST) + caption), 4)
                .unwrap()
                .contains(&Goal::One),
            "{caption}"
        );
    }
}

#[test]
fn right_boards_do_not_excuse_a_false_count_or_a_false_denial() {
    let boards = spaced(&FIRST) + &spaced(&SECOND);
    assert_eq!(
        flaw(&(boards + "Total: 0"), 4).unwrap(),
        "it counts 0, and there are 2 solutions"
    );
    let none = "it gives no board";
    assert_eq!(flaw("Solution does not exist", 4).unwrap(), none);
}

#[test]
fn the_boards_that_a_search_passes_through_are_not_its_answers() {
    let steps = [[1, 9, 9, 9], [1, 3, 9, 9], [1, 3, 0, 9], FIRST].map(|columns| spaced(&columns));
    assert!(goals(&steps.concat(), 4).unwrap().contains(&Goal::One));
    assert_eq!(goals(&(spaced(&[0, 0, 3, 1]) + &spaced(&FIRST)), 4), None);
}

#[test]
fn a_queen_off_the_board_is_not_taken_for_a_step_of_the_search() {
    let summary = flaw("[0, 2, 4, 1] [1, 3, 0, 2] [2, 0, 3, 1] [2, 4, 1, 3]", 4);
    assert_eq!(summary.unwrap(), "it gives 2 wrong boards");
}

#[test]
fn one_of_each_symmetry_class_is_right_and_other_parts_are_not() {
    assert!(
        goals("[0, 2, 4, 1, 3] [1, 4, 2, 0, 3]", 5)
            .unwrap()
            .contains(&Goal::Classes)
    );
    assert_eq!(
        goals("[0, 2, 4, 1, 3] [0, 3, 1, 4, 2]", 5).unwrap(),
        [Goal::First(2)]
    );
    let summary = flaw(
        "[0, 2, 4, 1, 3] [1, 3, 0, 2, 4] [2, 4, 1, 3, 0] [3, 0, 2, 4, 1] [4, 1, 3, 0, 2]",
        5,
    );
    assert_eq!(summary.unwrap(), "5 of the 10 boards are missing");
}

#[test]
fn no_text_panics_the_reader() {
    let pieces = [
        "0",
        "1",
        "2",
        "3",
        "4",
        "99999999999999999999",
        "-1",
        "-9223372036854775808",
        "Q",
        ".",
        ".Q..",
        " ",
        " ",
        " ",
        "\n",
        "\n",
        ",",
        "[",
        "]",
        "[]",
        "|",
        "'",
        ":",
        "é",
        "♛",
        "b3",
        "é3",
        "\x1b",
        "total",
        "n",
    ];
    let mut random = fastrand::Rng::with_seed(23);
    for _ in 0..3_000 {
        let kinds: Vec<&str> = (0..6).filter_map(|_| random.choice(pieces)).collect();
        let text: String = (0..random.usize(..120))
            .filter_map(|_| random.choice(&kinds).copied())
            .collect();
        let output = Output::read(
            &text,
            random.choice([None, Some(1), Some(4), Some(5)]).flatten(),
        );
        let is_on = |board: &Board| board.queens.iter().all(|at| *at < Square::new(board.n, 0));
        assert!(output.boards.iter().all(is_on), "{text}");
        for n in output.sizes().into_iter().filter(|&n| n < 9) {
            assess(&output, n);
        }
    }
}
