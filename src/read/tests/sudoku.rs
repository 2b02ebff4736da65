use super::sudokus;

pub(super) const PUZZLE: &str =
    "1.3..6.8..5.7..1.37...2..5...4.6.8..56...1..4.9.2...6.3..6..9.2..8.1.3...1..4..78";
/// Its first and fifth rows and its last column are blank.
const SPARSE: &str =
    "..........5.7..1..7...2..5...4.6.8............9.2...6.3..6..9....8.1.3...1..4..7.";

fn check(cases: &[(&str, &str)]) {
    let mark = |&digit: &u8| char::from(b".123456789"[usize::from(digit)]);
    super::check(cases, |text| {
        let puzzles = sudokus(text)?;
        let lines = puzzles
            .iter()
            .map(|puzzle| puzzle.cells.iter().map(mark).collect());
        Ok(lines.collect::<Vec<String>>().join(" "))
    });
}

fn check_all(expected: &str, forms: &[String]) {
    check(
        &forms
            .iter()
            .map(|form| (form.as_str(), expected))
            .collect::<Vec<_>>(),
    );
}

/// Fills each `c` of `pattern` with a cell, a row a line, and `#` with the row's number.
pub(super) fn draw(puzzle: &str, pattern: &str, blank: &str) -> String {
    let mut text = String::new();
    for row in 0..9 {
        let mut line = pattern.replace('#', &(row + 1).to_string());
        for cell in puzzle[row * 9..][..9].chars() {
            line = line.replacen('c', &cell.to_string().replace('.', blank), 1);
        }
        text += &(line + "\n");
    }
    text
}

fn ruled(rows: &str, rule: &str) -> String {
    let rows: Vec<&str> = rows.lines().collect();
    let bands: Vec<String> = rows.chunks(3).map(|band| band.join("\n")).collect();
    format!("{rule}\n{}\n{rule}\n", bands.join(&format!("\n{rule}\n")))
}

const ROW: &str = "ccccccccc";
const CSV: &str = "c,c,c,c,c,c,c,c,c";
const BOXED: &str = "| c c c | c c c | c c c |";

#[test]
fn one_line_may_have_company() {
    let (zeros, full) = (PUZZLE.replace('.', "0"), "123456789".repeat(9));
    check_all(
        PUZZLE,
        &[
            format!("\u{feff}{PUZZLE}"),
            format!("{PUZZLE} 7.2/1.2/1.2 # hard"),
            format!("17 {zeros}\t3"),
            format!("quizzes,solutions\n{zeros},{full}"),
            format!("solution;puzzle\n\"{full}\";\"{zeros}\""),
            format!("https://example.com/?bd={zeros}"),
            PUZZLE.replace('.', " "),
            PUZZLE.replace("...", "…"),
            draw(PUZZLE, ROW, ".").trim().replace('\n', "/"),
            draw(PUZZLE, CSV, "").trim().replace('\n', ","),
        ],
    );
    check(&[
        ("1..4.4..2..3.3..", "1..4.4..2..3.3.."),
        ("1..4/.4../2..3/.3..", "1..4.4..2..3.3.."),
    ]);
}

#[test]
fn nine_lines_take_any_blank_rule_or_title() {
    for puzzle in [PUZZLE, SPARSE] {
        let plain = draw(puzzle, ROW, ".");
        let mut forms = vec![
            ruled(&draw(puzzle, BOXED, "."), "+-------+-------+-------+"),
            ruled(&draw(puzzle, BOXED, " "), "+-------+-------+-------+"),
            ruled(&draw(puzzle, BOXED, "-"), ".-------.-------.-------."),
            ruled(
                &draw(puzzle, "║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║", " "),
                "╠═══╪═══╬═══╣",
            ),
            ruled(&draw(puzzle, "ccc|ccc|ccc", "-"), "---+---+---"),
            ruled(&draw(puzzle, "|ccc|ccc|ccc|", "."), "*-----------*"),
            ruled(&plain, "---------"),
            ruled(&plain, "----------------"),
            ruled(&draw(puzzle, "c c c \tc c c \tc c c ", "0"), ""),
            format!(
                "  1 2 3 4 5 6 7 8 9\n{}",
                draw(puzzle, "# c c c c c c c c c", ".")
            ),
            format!(
                "  A B C D E F G H I\n{}",
                draw(puzzle, "# | ccc ccc ccc", ".")
            ),
            draw(puzzle, "Row #: ccccccccc", "0"),
            draw(puzzle, "ccc,ccc,ccc", "0"),
            format!(
                "#A Ann\n#B 01/02/2020\n[Puzzle]\n{plain}[State]\n{plain}[PencilMarks]\n,12,,3,,\n,,,1,,"
            ),
        ];
        forms.extend(
            [".", "0", "_", "-", "*", "x", "?", "·", " "].map(|blank| draw(puzzle, ROW, blank)),
        );
        let titles = [
            "Grid 01",
            "2024-01-15",
            "No. 123456",
            "Sudoku (easy)",
            "[Easy]",
            "7",
        ];
        forms.extend(titles.map(|title| format!("{title}\n{plain}{title}")));
        check_all(puzzle, &forms);
    }
}

#[test]
fn spreadsheets_keep_their_empty_cells_in_place() {
    for puzzle in [PUZZLE, SPARSE] {
        let csv = draw(puzzle, CSV, "");
        check_all(
            puzzle,
            &[
                csv.clone(),
                csv.replace(',', "\t"),
                format!("sep=;\n{}", csv.replace(',', "; ")),
                format!("Puzzle,7,,,,,,,\n{csv}"),
                format!(
                    "A,B,C,D,E,F,G,H,I,n\n{}",
                    draw(puzzle, &format!("{CSV},3"), "")
                ),
                format!("0,1,2,3,4,5,6,7,8\n{csv}"),
                format!(
                    ",1,2,3,4,5,6,7,8,9\n{}",
                    draw(puzzle, &format!("#,{CSV}"), "")
                ),
                draw(puzzle, &format!("r#,{CSV},seen"), ""),
                draw(puzzle, &format!(",,{CSV},45"), "0"),
                draw(puzzle, &CSV.replace('c', "\"c\""), ""),
                draw(puzzle, &CSV.replace('c', "c.0"), "0"),
                ruled(&draw(puzzle, CSV, "0"), ",,,,,,,,"),
            ],
        );
    }
    let csv = draw(PUZZLE, CSV, "");
    check_all(
        PUZZLE,
        &[
            format!("Daily,,,,,,,,\n,,,,,,,,\n{csv},,,,,,,,\n"),
            ruled(&csv, ",,,,,,,,"),
        ],
    );
    check(&[("1,,,4\n,,,\n2,,,3\n,3,,", "1..4....2..3.3..")]);
}

#[test]
fn lists_are_read_from_json_and_from_code() {
    let list = |pattern: &str, blank| format!("[\n{}]", draw(PUZZLE, pattern, blank));
    let rows = list(&format!("[{CSV}],"), "null");
    check_all(
        PUZZLE,
        &[
            list("\"ccccccccc\",", "."),
            list("'ccccccccc',", " "),
            list(&format!("[{}],", CSV.replace('c', "\"c\"")), ""),
            list(&format!("{CSV},"), "0"),
            list(" [c c c c c c c c c]", "0"),
            draw(PUZZLE, &format!("[{CSV}]"), "None"),
            format!(
                "int[][] board = {};",
                rows.replace('[', "{").replace(']', "}")
            ),
            format!(
                "{{\"solution\": \"{}\", \"board\": {rows}}}",
                "1".repeat(81)
            ),
            format!("{{\"data\": {{\"grids\": [{{\"value\": {rows}, \"level\": \"Hard\"}}]}}}}"),
            format!("[\"{PUZZLE}\"]"),
        ],
    );
}

#[test]
fn many_puzzles_keep_their_order_and_titles() {
    let each = |pattern, blank, gap: &str| {
        [PUZZLE, PUZZLE]
            .map(|puzzle| draw(puzzle, pattern, blank))
            .join(gap)
    };
    let forms = [
        each(ROW, ".", ""),
        each(CSV, "", ",,,,,,,,\n"),
        format!("[\"{PUZZLE}\", \"{PUZZLE}\"]"),
    ];
    check_all(&format!("{PUZZLE} {PUZZLE}"), &forms);
    let plain = draw(PUZZLE, ROW, "0");
    let text = format!("Grid 01\n{plain}#D Gentle\n#A Ann\n{plain}{plain}{PUZZLE} # Hard one");
    let titles: Vec<_> = sudokus(&text)
        .unwrap()
        .into_iter()
        .map(|puzzle| puzzle.title)
        .collect();
    assert_eq!(
        titles,
        [Some("Grid 01"), Some("Gentle"), None, Some("Hard one")]
            .map(|title| title.map(String::from))
    );
}

#[test]
fn a_faulty_puzzle_is_refused_with_the_cause() {
    let (plain, csv) = (draw(PUZZLE, ROW, "."), draw(PUZZLE, CSV, "0"));
    check(&[
        ("", "!no Sudoku"),
        ("hello", "!no Sudoku"),
        (&PUZZLE[1..], "!Line 1 has 80 cells"),
        (&format!("{PUZZLE}\n{PUZZLE}1 easy"), "!Line 2 has 82 cells"),
        (&PUZZLE.replacen('6', "a", 1), "!Line 1 has \"a\""),
        (
            &plain.replace("..4.6.8..", "..4.6.8."),
            "!Line 4 has 8 cells",
        ),
        (
            &plain.replace("..4.6.8..", "..4.b.8.."),
            "!Line 4 has \"b\"",
        ),
        (
            &plain
                .replace("..4.6.8..\n", "..4.6.8.\n.")
                .trim()
                .replace('\n', "/"),
            "!Row 4 has 8 cells",
        ),
        (&plain[1..], "!Line 1 has 8 cells"),
        (&plain[10..], "!has 8 rows"),
        (
            &ruled(&plain, "---------").replace("..4.6.8..\n", ""),
            "!has 8 rows",
        ),
        (&csv.replace("0,0,4,0,6", "0,4,0,6"), "!Line 4 has 8 cells"),
        (
            &csv.replace("0,0,4,0,6", "0,0,0,4,0,6"),
            "!Line 4 has 10 cells",
        ),
        (
            &csv.replace("0,0,4,0,6", "0,0,44,0,6"),
            "!Line 4 has \"44\"",
        ),
        (&draw(PUZZLE, &format!("{CSV},3"), "0"), "!10 columns"),
        (
            &format!("{},,,,,,,,", draw(SPARSE, CSV, "")),
            "!edge is unclear",
        ),
        ("id,puzzle\n1,1.03006E+80", "!a spreadsheet rounded"),
        (
            "[[1,0,0,4],[0,4,0],[2,0,0,3],[0,3,0,0]]",
            "!Row 2 has 3 cells",
        ),
        ("1..5/.4../2..3/.3..", "!Row 1 has a 5"),
    ]);
}

#[test]
fn a_short_row_is_never_padded() {
    let sheet = draw(PUZZLE, CSV, "").replace(',', "\t");
    let trimmed = |trim: fn(&str) -> &str| sheet.lines().map(trim).collect::<Vec<_>>().join("\n");
    for text in [trimmed(str::trim_start), trimmed(str::trim_end)] {
        check(&[(&text, "!some empty ones were lost")]);
    }
}

#[test]
fn pencil_marks_are_named() {
    for (pattern, cell, marked) in [
        (CSV, ",9,.,", ",9,148,"),
        (CSV, ",9,.,", ",9,1 4 8,"),
        (BOXED, ". 9 .", ". 9 148"),
        (BOXED, ". 9 .", ". 9 {1,4}"),
        (ROW, ".9.2", ".9[14]2"),
        ("[c,c,c,c,c,c,c,c,c]", ",9,.,", ",9,[1,4],"),
    ] {
        let text = draw(PUZZLE, pattern, ".").replacen(cell, marked, 1);
        check(&[(&text, "!6 has pencil marks")]);
    }
}

#[test]
fn units_and_long_notes_are_no_rows() {
    let header = "A,B,C,D,E,F,G,H,I,note\n";
    let dashes = "-,-,-,-,-,-,-,-,-,\n";
    for puzzle in [PUZZLE, SPARSE] {
        let noted = draw(puzzle, "c,c,c,c,c,c,c,c,c,\"a \"\"long\"\",\r\n1,2\"", "");
        check_all(
            puzzle,
            &[
                format!("{header}{dashes}{}", draw(puzzle, CSV, "")),
                format!("{header}{dashes}{}", draw(puzzle, CSV, "0")),
                format!("{header}{}", draw(puzzle, CSV, "-")),
                format!("{header}{noted}"),
            ],
        );
    }
    check(&[(
        "A,B,C,D,note\n1,,,4,\"two\nlines\"\n,4,z,\n2,,,3\n,3,,",
        "!Line 4 has \"z\"",
    )]);
}
