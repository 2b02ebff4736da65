use super::items;
use crate::read::{Value, write_items};

fn check(cases: &[(&str, &str)]) {
    let show = |item: &Value| match item {
        Value::Number(number) => number.to_string(),
        Value::Text(text) => format!("<{text}>"),
    };
    super::check(cases, |text| {
        Ok(items(text)?.iter().map(show).collect::<Vec<_>>().join(" "))
    });
}

#[test]
fn a_list_of_numbers_has_many_spellings() {
    let forms = [
        "[3,1,2]",
        "3 1 2",
        "3\n3 1 2",
        "3, 1, 2,",
        "3;1;2",
        "3\t1\t2\r\n",
        "3\r1\r\r2",
        "(3, 1, 2)",
        "{3, 1, 2}",
        "[3 1 2]",
        "[[3,1,2]]",
        "３，１，２",
        "3\u{a0}1\u{a0}2",
        "\"3\",\"1\",\"2\"",
        "3.0,1E+00,+2",
        "3, 1,\n2",
        "- 3\n- 1\n- 2",
        "nums = [3,1,2]",
        "nums=3,1,2",
        "Items: 3 1 2",
        "items\n3\n1\n2",
        "Input: candidates = [3,1,2], target = 7",
        "int[] a = new int[]{3, 1, 2};",
        "np.array([3, 1, 2])",
        "```json\n// saved\n[3, 1, 2,]\n```",
        "My list,,\n,,\n3,1,2",
        "{\"target\": 7, \"items\": [3, 1, 2]}",
        "My report\n\"\"\nitems\n3\n1\n2",
        "items\n-\n3\n1\n2",
        "id,value\n-,-\n1,3\n2,1\n3,2",
        "3,Notes\n1,small\n2,",
        "Weight,Notes\n3,\"big,\nred\"\n1,small\n2,",
        "id,value\n1,3\n2,1\n3,2",
    ];
    check(&forms.map(|form| (form, "3 1 2")));
    check(&[
        ("−1, -2.5, .5, -0", "-1 -2.5 0.5 0"),
        ("", ""),
        ("[ ]", ""),
        ("100,200", "100 200"),
    ]);
}

#[test]
fn one_word_makes_every_item_text_as_typed() {
    check(&[
        ("a, b, c", "<a> <b> <c>"),
        ("fig,Remarks\nNew York,seen", "<fig> <New York>"),
        ("fig,notes", "<fig> <notes>"),
        ("set\nlist\nmap", "<set> <list> <map>"),
        ("items\n-\n+", "<-> <+>"),
        ("a b c", "<a> <b> <c>"),
        ("fig\npear,plum", "<fig> <pear> <plum>"),
        ("1.50, b, 007", "<1.50> <b> <007>"),
        ("New York, Paris", "<New York> <Paris>"),
        ("New York\nParis", "<New York> <Paris>"),
        ("\"New York\" Paris", "<New York> <Paris>"),
        ("[New York, 9:30]", "<New York> <9:30>"),
        ("['a,b', “c”, don't]", "<a,b> <c> <don't>"),
        ("a=1, b=2", "<a=1> <b=2>"),
        (
            r#"["1", "", " x", "\"\u00e9\ud83d\ude00"]"#,
            "<1> <> < x> <\"é😀>",
        ),
    ]);
}

#[test]
fn unclear_lists_are_refused_with_the_cause() {
    check(&[
        (
            "9007199254740993",
            "!\"9007199254740993\" cannot be kept exactly",
        ),
        ("1e-999", "!cannot be kept exactly"),
        ("1, 1e999", "!\"1e999\" is not a finite number"),
        ("[1, NaN]", "!\"NaN\" is not a finite number"),
        ("[1, null]", "!\"null\""),
        ("1,5;2,5", "!\"1,5\" could be one number or two"),
        ("1,5 2,5", "!\"1,5\" could be one number or two"),
        ("1,200, 300", "!\"1,200\" could be one number or two"),
        ("1,5\n2,5", "!Line 1 has several values"),
        ("4\n10 20 30", "!could be its length or an item"),
        ("1 2\n3 4", "!Line 1 has several values"),
        ("list\nset\nmap", "!could be a heading or an item"),
        (
            "items;notes\n9,5;a\n10;b",
            "!\"9,5\" could be one number or two",
        ),
        ("Weight;notes\n9,5;a\n10;b", "!could be one number or two"),
        ("weight\n1\n2", "!could be a heading or an item"),
        ("Fruit,Notes\nFig,ripe", "!could be a heading or an item"),
        ("[1, 2", "!never closed"),
        ("[[1], [2]]", "!holds other lists"),
        ("[1]\n2", "!after the closing bracket"),
        (&"x".repeat(41), "!at most 40 characters"),
        (&"1 ".repeat(1001), "!more than 1,000"),
        ("\"a\nb\"", "!never closed"),
        (&format!("[{}]", "1,".repeat(3000)), "!more than 1,000"),
    ]);
}

#[test]
fn links_are_plain_unless_that_would_change_the_items() {
    let text = |words: &[&str]| {
        write_items(
            &words
                .iter()
                .map(|&word| Value::Text(word.into()))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(
        write_items(&[1.0, -2.5, 1e300].map(Value::Number)),
        "1,-2.5,1e300"
    );
    assert_eq!(text(&["a", "b"]), "a,b");
    assert_eq!(text(&["1", "2"]), r#"["1","2"]"#);
    assert_eq!(text(&["a,b"]), r#"["a,b"]"#);
}

#[test]
fn either_shortest_spelling_of_a_number_is_exact() {
    for text in ["0.5000076293945312", "0.5000076293945313"] {
        assert_eq!(items(text).unwrap(), [Value::Number(0.5 + 0.5f64.powi(17))]);
    }
}
