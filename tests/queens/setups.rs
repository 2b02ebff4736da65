use queenstep::{Search, Setup, solve_n_queens};

fn refusal(link: &str) -> String {
    link.parse::<Setup>().unwrap_err().to_string()
}

#[test]
fn bad_input_names_its_field_and_what_is_allowed() {
    for n in [
        "0",
        "33",
        "4.5",
        "eight",
        "-1",
        "",
        "99999999999999999999999",
    ] {
        assert!(refusal(&format!("n={n}")).starts_with("n: expected a whole number from 1 to 32"));
    }
    for (link, message) in [
        (
            "method=fast",
            "method: expected one of scan, sets, arrays, bitmask, forward, fewest",
        ),
        ("goal=some", "goal: expected one of all, first"),
        ("problem=chess", "problem: expected one of queens, sudoku"),
        (
            "given=0.0,2.2",
            "given: the queens at (0,0) and (2,2) attack each other along their diagonal",
        ),
        (
            "given=1.0,1.3",
            "given: the queens at (1,0) and (1,3) attack each other along their row",
        ),
        ("given=1.1,1.1", "given: (1,1) is listed twice"),
        ("given=4.0", "given: (4,0) is off the board"),
        ("given=b4", "given: expected squares"),
        ("n=%E0%A4", "link: expected whole % escapes"),
        ("v=2", "v: expected link version 1"),
    ] {
        assert!(
            refusal(link).starts_with(message),
            "{link} gave {}",
            refusal(link)
        );
    }
}

#[test]
fn limits_are_refused_with_a_way_forward() {
    assert!(
        solve_n_queens(14)
            .unwrap_err()
            .to_string()
            .contains("use Search")
    );
    let endless = Search::new(Setup::queens(17).unwrap()).total_steps();
    assert!(
        endless
            .unwrap_err()
            .to_string()
            .starts_with("n: expected 1 to 16")
    );
}

#[test]
fn a_link_ignores_unknown_keys_and_writes_only_what_it_needs() {
    let setup: Setup = "#step=9&word=x&given=4.1,3.3&method=sets&n=8&v=1&&junk"
        .parse()
        .unwrap();
    assert_eq!(setup.to_string(), "n=8&given=3.3,4.1");
}

#[test]
fn any_link_is_refused_or_reads_back_the_same() {
    let pieces: Vec<&str> = "& & = , . / % %2 %C3 %2C + # [ ] \" - é ♛ 0 1 3 8 32 33 4.5 1e9 a Q \
        &n= &given= &given=0.1 &method= &goal=first &items= &grid= &word= &target= &v= \
        &problem=sudoku &problem=word-search &problem=subsets &problem=permutations \
        &problem=combination-sum &problem=parentheses"
        .split(' ')
        .collect();
    let mut rng = fastrand::Rng::with_seed(5);
    let mut accepted = 0;
    for _ in 0..40_000 {
        let link: String = (0..rng.usize(..9))
            .map(|_| pieces[rng.usize(..pieces.len())])
            .collect();
        let Ok(setup) = link.parse::<Setup>() else {
            continue;
        };
        accepted += 1;
        let again: Setup = setup.to_string().parse().expect(&link);
        assert_eq!(again.to_string(), setup.to_string(), "{link}");
        assert!(
            Search::new(again).take(12).eq(Search::new(setup).take(12)),
            "{link}"
        );
    }
    assert!(accepted > 5_000);
}
