use crate::read::{Input, Slot, import};

pub(super) const SUM: &[Slot] = &[("items", Input::Items), ("target", Input::Whole)];
pub(super) const WORDS: &[Slot] = &[("grid", Input::Letters), ("word", Input::Word)];
pub(super) const QUEENS: &[Slot] = &[("n", Input::Whole), ("given", Input::Squares)];
const PERMUTE: &[Slot] = &[("items", Input::Items)];
const SUDOKU: &[Slot] = &[("grid", Input::Sudoku)];

fn fields(text: &str, slots: &[Slot], chosen: Option<Slot>) -> Result<String, String> {
    let fields = import(text, slots, chosen, 8)?.fields;
    let fields: Vec<String> = fields
        .iter()
        .map(|(key, value)| format!("{key}={value}"))
        .collect();
    Ok(fields.join(" "))
}

/// Each text gives the same with no field chosen, and in each of them.
fn check(slots: &[Slot], cases: &[(&str, &str)]) {
    for chosen in slots.iter().copied().map(Some).chain([None]) {
        super::check(cases, |text| fields(text, slots, chosen));
    }
}

#[test]
fn an_example_fills_the_items_and_the_target() {
    let forms = [
        "Input: candidates = [3,4,9], target = 13",
        "Example 1:\n\nInput: candidates = [3,4,9], target = 13\nOutput: [[3,3,3,4],[4,9]]\nExplanation:\n4 + 9 = 13.",
        "Input: candidates = [3,4,9], target = 13 Output: [[4,9]]",
        "**Input:** `candidates = [3,4,9]`, `target = 13`\n**Output:** [[4,9]]",
        "Input\ncandidates =\n[3,4,9]\ntarget =\n13\nOutput\n[[4,9]]",
        "[3,4,9]\n13",
        "[3,4,9], 13",
        "target = 13\n[3,4,9]",
        "nums = [3,4,9], target = 13 // the sum",
        "```json\n{\n  \"id\": 7,\n  \"list\": [3, 4, 9],\n  \"target\": 13\n}\n```",
        "target = 13, nums = [3, 4, 9]",
        "Input: N = 3, arr[] = {3, 4, 9}, B = 13",
        "A = [3, 4, 9]\r\nB = 13\r\n",
        "arr[] = 3 4 9, sum = 13",
        "```java\nint[] candidates = new int[]{3, 4, 9};\nint target = 13;\n```",
        "vector<int> v = {3, 4, 9}; int x = 13;",
        "3, 4, 9\ntarget: 13",
        r#"{"target": 13, "candidates": [3, 4, 9]}"#,
    ];
    check(SUM, &forms.map(|form| (form, "items=3,4,9 target=13")));
    check(
        SUM,
        &[
            ("target = 7", "target=7"),
            ("k = 3, n = 7", "!fits no field"),
            ("nums = [2]", "items=2"),
            ("j = [2], k = [1]", "!fits no field"),
        ],
    );
}

#[test]
fn an_example_fills_the_grid_and_the_word() {
    let forms = [
        r#"board = [["M","O"],["N","O"]], word = "MOON""#,
        "Input: mat[][] = {{'M','O'},{'N','O'}}, word = \"MOON\"\nOutput: true",
        "[[\"M\",\"O\"],[\"N\",\"O\"]]\n\"MOON\"",
        "MO\nNO\nword: MOON",
        "grid = [“MO”, “NO”], w = “MOON”",
        r#"{"word": "MOON", "grid": "MO/NO"}"#,
    ];
    check(WORDS, &forms.map(|form| (form, "grid=MO/NO word=MOON")));
    check(
        WORDS,
        &[("word = \"TEA\"", "word=TEA"), ("TE\nAT", "grid=TE/AT")],
    );
}

#[test]
fn a_bare_value_goes_to_the_chosen_field_or_the_likeliest() {
    assert_eq!(fields("13", SUM, None).unwrap(), "target=13");
    assert_eq!(fields("13", SUM, Some(SUM[0])).unwrap(), "items=13");
    assert_eq!(fields("B = 13", SUM, Some(SUM[1])).unwrap(), "target=13");
    assert_eq!(fields("MOON", WORDS, None).unwrap(), "word=MOON");
    assert_eq!(fields("A/B", WORDS, Some(WORDS[1])).unwrap(), "word=A/B");
    assert_eq!(fields("6", QUEENS, None).unwrap(), "n=6");
}

#[test]
fn a_named_string_is_its_letters() {
    check(
        PERMUTE,
        &[
            ("s = \"XYZ\"", "items=X,Y,Z"),
            ("Input: S = 'XYZ'\nOutput: [\"XYZ\"]", "items=X,Y,Z"),
            ("str = XYZ", "items=X,Y,Z"),
            ("XYZ", "items=XYZ"),
            ("a=1, b=2", "items=a=1,b=2"),
            ("input\noutput\nerror", "items=input,output,error"),
            ("n = 3", "items=3"),
        ],
    );
}

#[test]
fn stray_marks_do_not_turn_numbers_into_text() {
    let forms = [
        "1,2,3]",
        "a, b}",
        "[1,2,3] and more",
        "$5, $10",
        "1, 2, 3...",
        "1,2,3\"",
    ];
    check(PERMUTE, &forms.map(|form| (form, "!has a stray mark")));
    check(
        PERMUTE,
        &[
            (r#"["3]", "$5"]"#, "items=3],$5"),
            ("f(x), )", "items=f(x),)"),
        ],
    );
}

#[test]
fn a_position_brings_its_size() {
    check(
        QUEENS,
        &[
            ("n = 4", "n=4"),
            (
                "Input: n = 4\nOutput: [[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]",
                "n=4",
            ),
            ("n = 6, queens = [[0,1],[1,3]]", "n=6 given=0.1,1.3"),
            ("queens = [(0,1), (1,3)]; N = 6", "n=6 given=0.1,1.3"),
            ("(0,1) (1,3)\nn = 6", "n=6 given=0.1,1.3"),
            (r#"{"n": 6, "queens": [[0,1],[1,3]]}"#, "n=6 given=0.1,1.3"),
            (
                "n = 6\n.Q..\n....\n....\n....",
                "!says n = 6, but its board has 4 rows",
            ),
            ("1\n4 6", "n=8 given=4.6"),
            ("8\n4 6\n1 2", "!not the number of queens"),
            ("8/2Q5/8/8/6Q1/8/8/Q7 w - - 0 1", "n=8 given=1.2,4.6,7.0"),
            ("8/2Q5/8/8/6k1/8/8/Q7", "!other pieces"),
            ("8/2Q4/8/8/6Q1/8/8/Q7", "!Row 2 has 7 squares"),
            ("(1,3)", "n=8 given=1.3"),
        ],
    );
}

#[test]
fn the_summary_says_what_was_read_and_what_was_not() {
    let summary = |slots, cases: &[(&str, &str)]| {
        super::check(cases, |text| Ok(import(text, slots, None, 8)?.summary()));
    };
    summary(
        SUM,
        &[
            (
                "Input: N = 2, arr = [3,4], B = 7\nOutput: [[3,4]]",
                r#"Read 2 items and target = 7. Took "B" for the target. Left out: the example's answer, "N = 2"."#,
            ),
            (
                "4\n10 20 30 50",
                "Read 4 items. Took the first line, 4, for the length.",
            ),
            (
                "id,items\n1,fig",
                r#"Read 1 item as text. Left out: "id,items", other columns."#,
            ),
        ],
    );
    summary(
        PERMUTE,
        &[("nums = [1,2], k = 2", r#"Read 2 items. Left out: "k = 2"."#)],
    );
    summary(
        QUEENS,
        &[
            (
                ".*..\n....\n....\n....",
                "Read 1 queen on the 4x4 board. Took each * for a queen.",
            ),
            (
                ".*..\n....\nQ...\n....",
                "Read 1 queen on the 4x4 board. Took each * for an empty square.",
            ),
        ],
    );
    summary(
        SUDOKU,
        &[
            (
                "Easy\n,A,B,C,D,note\n1,1,,,4,seen\n2,,,,,\n3,,,,,\n4,,3,,,\nGood luck",
                r#"Read a Sudoku, "Easy", with 3 clues. Left out: notes, row labels, column labels, "Good luck"."#,
            ),
            (
                "Input: board = [\"1...\",\"....\",\"....\",\"....\"]\nOutput: [\"1234\",\"3412\",\"2143\",\"4321\"]",
                "Read a Sudoku with 1 clue. Left out: the example's answer.",
            ),
        ],
    );
}
