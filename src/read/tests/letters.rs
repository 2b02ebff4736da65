use super::letters;
use crate::read::write_letters;

fn check(cases: &[(&str, &str)]) {
    super::check(cases, |text| Ok(write_letters(&letters(text)?)));
}

#[test]
fn a_grid_has_many_spellings() {
    let forms = [
        "QUEA/UEXT/SENS",
        "QUEA / UEXT / SENS",
        "QUEA UEXT SENS",
        "QUEA, UEXT, SENS",
        "QUEA\r\nUEXT \r\n\r\nSENS\r\n",
        "Q U E A\nU E X T\nS E N S",
        "Q U E A/U E X T/S E N S",
        "Q;U;E;A;\nU;E;X;T;\nS;E;N;S;\n;;;;",
        "Word search,,,\n,,,\nQ,U,E,A\nU,E,X,T\nS,E,N,S",
        "\t0\t1\t2\t3\n0\tQ\tU\tE\tA\n1\tU\tE\tX\tT\n2\tS\tE\tN\tS",
        "  A B C D\n1 Q U E A\n2 U E X T\n3 S E N S",
        "c1,c2,c3,c4,notes\nQ,U,E,A,seen\nU,E,X,T,\nS,E,N,S,seen",
        "+---+---+---+---+\n| Q | U | E | A |\n| U | E | X | T |\n| S | E | N | S |",
        "c4,c3,c2,c1\nA,E,U,Q\nT,X,E,U\nS,N,E,S",
        "  D C B A\n1 A E U Q\n2 T X E U\n3 S N E S",
        "QUEA,Remarks\nUEXT,checked\nSENS,done",
        "QUEA,OK\nUEXT\nSENS",
        "grid,notes\nQUEA,\"top\nrow\"\nUEXT,\nSENS,last row",
        "| Q U E A |\n| U E X T |\n| S E N S |",
        "Puzzle 1\nQUEA\nUEXT\nSENS\nFind: QUEEN",
        "Royalty\n\nQUEA\nUEXT\nSENS",
        "grid = ['QUEA', 'UEXT', 'SENS']",
        r#"board = [["Q","U","E","A"],["U","E","X","T"],["S","E","N","S"]], word = "QUEEN""#,
        r#"{"word": "QUEEN", "grid": "QUEA/UEXT/SENS"}"#,
    ];
    check(&forms.map(|form| (form, "QUEA/UEXT/SENS")));
    check(&[
        ("aÉ/1ß", "aÉ/1ß"),
        ("A", "A"),
        ("A,\"\nB,\"", "A\"/B\""),
        ("A B", "AB"),
        ("Map 1\nA B C D\nE F G H", "ABCD/EFGH"),
        ("A\nB", "A/B"),
        ("12/34", "12/34"),
    ]);
}

#[test]
fn json_cells_hold_any_character() {
    check(&[(r#"[["/"," "],["\"","\n"]]"#, r#"["/ ","\"\u000a"]"#)]);
}

#[test]
fn a_faulty_grid_is_refused_with_the_cause() {
    check(&[
        ("", "!no letters"),
        ("[[]]", "!no letters"),
        ("QUEA/UEX/SENS", "!Row 2 has 3 letters, but row 1 has 4"),
        ("QU EA\nUEXT\nSENS", "!Row 1 has \"QU\""),
        ("QU,E,A\nU,E,X", "!Row 1 has \"QU\""),
        ("QU,EA\nUE,XT", "!Row 1 has \"QU\""),
        ("A B C\nD E F\nGH I", "!\"GH I\" is not a row"),
        ("A B\nand then\nC D", "!\"and then\" is not a row"),
        ("Q,U,E\nU,,X", "!Row 2 has an empty cell"),
        ("[[\"A\", null]]", "!Row 1 has \"null\""),
        ("ABCDEFGHIJKLM", "!more than 12 columns"),
        (&"A\n".repeat(13), "!more than 12 rows"),
    ]);
}
