use crate::{METHODS, search};

/// OEIS A000170, from n = 1.
const SOLUTIONS: [u64; 12] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2_680, 14_200];
/// OEIS A319283, from n = 1: the nodes of the search tree, which are the places and the root.
const NODES: [u64; 12] = [
    2, 3, 6, 17, 54, 153, 552, 2_057, 8_394, 35_539, 166_926, 856_189,
];

#[test]
fn totals_are_the_published_ones() {
    for (index, (solutions, nodes)) in SOLUTIONS.into_iter().zip(NODES).enumerate() {
        for method in METHODS {
            let mut search = search(&format!("n={}&method={method}", index + 1));
            search.seek(search.total_steps().unwrap()).unwrap();
            let counts = search.snapshot().counts;
            assert_eq!(counts.solutions, solutions, "{search:?}");
            let looks_ahead = ["forward", "fewest"].contains(&method);
            assert!(looks_ahead || counts.places + 1 == nodes, "{search:?}");
        }
    }
}

/// OEIS A140450: the textbook's 876 counts squares tried, not queens placed.
#[test]
fn the_first_solution_of_eight_takes_876_tries() {
    let mut search = search("n=8&goal=first");
    search.by_ref().for_each(drop);
    let counts = search.snapshot().counts;
    assert_eq!(counts.places + counts.conflicts, 876);
}

/// These figures are not published: a plain recursion gave them.
#[test]
fn looking_ahead_keeps_the_step_numbers_that_links_hold() {
    for (method, totals, firsts) in [
        (
            "forward",
            (1_164, 560),
            &[(4, 11), (8, 134), (20, 229_532)][..],
        ),
        (
            "fewest",
            (1_068, 292),
            &[(4, 11), (8, 120), (20, 238), (32, 136)],
        ),
    ] {
        assert_eq!(
            search(&format!("n=4&method={method}")).total_steps(),
            Ok(30)
        );
        let mut eight = search(&format!("n=8&method={method}"));
        eight.by_ref().for_each(drop);
        let counts = eight.snapshot().counts;
        assert_eq!((counts.places, counts.conflicts), totals);
        for &(n, step) in firsts {
            let first = search(&format!("n={n}&method={method}&goal=first"));
            assert_eq!(first.total_steps(), Ok(step), "{first:?}");
        }
    }
}
