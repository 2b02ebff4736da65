//! Defaults, links, limits, and what is said of bad input.

use queenstep::{Search, Setup};
use serde_json::{Value, json};

use crate::numbers;

fn solutions(link: &str) -> Value {
    let steps = Search::new(link.parse().unwrap());
    steps
        .filter_map(|step| step.solution)
        .map(|answer| json!(answer))
        .collect()
}

#[track_caller]
fn assert_refused(link: &str, parts: &[&str]) {
    let message = link.parse::<Setup>().unwrap_err().to_string();
    for part in parts {
        assert!(message.contains(part), "{message:?} lacks {part:?}");
    }
}

#[test]
fn the_defaults_give_their_known_answers() {
    let sudoku =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    assert_eq!(solutions("problem=sudoku"), json!([sudoku]));
    assert_eq!(
        solutions("problem=word-search"),
        json!([[[0, 0], [0, 1], [1, 1], [2, 1], [2, 2]]])
    );
    assert_eq!(solutions("problem=permutations")[5], json!([3.0, 2.0, 1.0]));
    assert_eq!(solutions("problem=subsets")[3], json!([1.0, 2.0, 3.0]));
    assert_eq!(
        solutions("problem=combination-sum"),
        json!([[2.0, 2.0, 2.0, 2.0], [2.0, 3.0, 3.0], [3.0, 5.0]])
    );
    assert_eq!(
        solutions("problem=parentheses"),
        json!(["((()))", "(()())", "(())()", "()(())", "()()()"])
    );
}

#[test]
fn links_come_back_as_they_were_written() {
    for link in [
        "problem=sudoku",
        "problem=sudoku&grid=1.../..2./.3../...4&method=fewest&goal=all",
        "problem=word-search",
        "problem=word-search&grid=ab/cd&word=abd&goal=all",
        "problem=permutations",
        "problem=permutations&items=b,a,b&goal=first",
        "problem=subsets",
        "problem=subsets&items=",
        "problem=combination-sum",
        "problem=combination-sum&items=7,2,2&target=500",
        "problem=parentheses&n=12",
    ] {
        assert_eq!(link.parse::<Setup>().unwrap().to_string(), link);
    }
}

#[test]
fn no_items_have_one_empty_answer() {
    assert_eq!(solutions("problem=permutations&items="), json!([[]]));
    assert_eq!(solutions("problem=subsets&items="), json!([[]]));
}

#[test]
fn case_is_ignored_unless_the_grid_mixes_cases() {
    let found = |grid, word| {
        solutions(&format!("problem=word-search&grid={grid}&word={word}")) != json!([])
    };
    assert!(found("AÉ/CD", "aé"));
    assert!(found("ab/cd", "Ab"));
    assert!(found("Ab/cd", "Ab"));
    assert!(!found("Ab/cd", "ab"));
}

#[test]
fn a_word_may_be_quoted_or_longer_than_the_grid() {
    assert_eq!(
        solutions("problem=word-search&grid=AB/CD&word=+\"AC\""),
        json!([[[0, 0], [1, 0]]])
    );
    assert_eq!(
        solutions("problem=word-search&grid=AA/AA&word=AAAAA"),
        json!([])
    );
}

#[test]
fn an_item_too_large_for_a_machine_word_overshoots() {
    let link = format!("problem=combination-sum&items=4,1{}", "0".repeat(20));
    assert_eq!(solutions(&link), json!([[4.0, 4.0]]));
}

#[test]
fn clashing_clues_are_named() {
    for (grid, clash) in [
        (
            "..../3..3/..../....",
            "row 1 has 3 twice, at (1,0) and (1,3)",
        ),
        (
            "..2./..../..../..2.",
            "column 2 has 2 twice, at (0,2) and (3,2)",
        ),
        (
            "..../..../..4./...4",
            "box 3 has 4 twice, at (2,2) and (3,3)",
        ),
    ] {
        assert_refused(
            &format!("problem=sudoku&grid={grid}"),
            &["grid: ", clash, "counting from 0"],
        );
    }
}

#[test]
fn a_clue_too_large_for_its_grid_is_refused() {
    assert_refused(
        "problem=sudoku&grid=..../.7../..../....",
        &["grid: ", "has a 7", "takes 1 to 4"],
    );
}

#[test]
fn a_sum_takes_only_positive_whole_numbers() {
    for (items, cause) in [
        ("2,0", "0 is zero"),
        ("2,-3", "-3 is negative"),
        ("2,2.5", "2.5 is a fraction"),
        ("2,two", "\"two\" is not a number"),
        ("2,2.5,two", "\"two\" is not a number"),
        ("", "at least one"),
    ] {
        assert_refused(
            &format!("problem=combination-sum&items={items}"),
            &["items: ", "positive whole number", cause],
        );
    }
}

#[test]
fn each_limit_is_allowed_and_one_more_is_refused() {
    let check = |field: &str, most: usize, link: &dyn Fn(usize) -> String| {
        assert!(link(most).parse::<Setup>().is_ok(), "{}", link(most));
        let (field, more) = (format!("{field}: "), most + 1);
        assert_refused(&link(more), &[&field, &most.to_string()]);
    };
    for (problem, most) in [
        ("permutations", 10),
        ("subsets", 20),
        ("combination-sum", 20),
    ] {
        check("items", most, &|count| {
            format!("problem={problem}&items={}", numbers(count))
        });
    }
    check("target", 500, &|target| {
        format!("problem=combination-sum&target={target}")
    });
    check("n", 12, &|n| format!("problem=parentheses&n={n}"));
    check("word", 144, &|length| {
        format!("problem=word-search&word={}", "A".repeat(length))
    });
    check("grid", 12, &|cols| {
        format!("problem=word-search&grid={0}/{0}", "A".repeat(cols))
    });
    check("grid", 12, &|rows| {
        format!("problem=word-search&grid={}", vec!["AB"; rows].join("/"))
    });
    assert_refused("problem=word-search&grid=", &["grid: ", "no letters"]);
    assert_refused("problem=word-search&word=+", &["word: ", "1 to 144"]);
}

#[test]
fn a_second_argument_must_agree_with_the_setup() {
    let example = "problem=combination-sum&items=candidates+%3D+[3,4,9],+target+%3D+13";
    assert_refused(example, &["items: ", "target = 13", "target is 8"]);
    assert_eq!(
        solutions(&format!("{example}&target=13"))[1],
        json!([4.0, 9.0])
    );
    assert_refused(
        "problem=subsets&items=nums+%3D+[1,2],+k+%3D+2",
        &["\"k = 2\" has no field"],
    );
}

#[test]
fn what_a_link_wrote_is_never_taken_for_an_example() {
    for link in [
        "problem=permutations&items=XYZ",
        "problem=permutations&items=%5B%22a,b%22,%22c%20Output%3A%22%5D",
        "problem=permutations&items=s%3D%22XYZ%22",
        "problem=permutations&items=1,2,3%5D",
        "problem=permutations&items=th%EF%BF%BD,b",
        "problem=word-search&grid=s%3DA/BCD&word=word%20%3D%20%22TEA",
    ] {
        assert_eq!(link.parse::<Setup>().unwrap().to_string(), link);
    }
}

#[test]
fn given_queens_may_be_written_as_the_narration_writes_them() {
    let setup: Setup = "n=8&given=(1,3),+(4,1)+(7,0)".parse().unwrap();
    assert_eq!(setup.to_string(), "n=8&given=1.3,4.1,7.0");
}
