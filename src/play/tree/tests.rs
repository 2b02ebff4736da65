use super::Tree;
use crate::play::seek::CountingSeek;
use crate::play::{Search, Target};
use crate::search::Counts;
use crate::show::{Spot, View};

fn search(link: &str, step: u64) -> Search {
    let mut search = Search::new(link.parse().unwrap());
    search.seek(step).unwrap();
    search
}

fn nodes(tree: &Tree, width: f32, height: f32) -> Vec<Vec<usize>> {
    let view = View {
        width,
        height,
        ..View::default()
    };
    let path = |(_, spot)| match spot {
        Spot::Node(path) => path,
        Spot::Square(_) => panic!("a tree has no squares"),
    };
    tree.draw(&view, None).spots.into_iter().map(path).collect()
}

#[test]
fn four_queens_are_drawn_whole() {
    // The root, 16 places and 44 conflicts.
    assert_eq!(nodes(&Tree::new(&search("n=4", 0)), 450.0, 200.0).len(), 61);
}

#[test]
fn the_folded_subtrees_and_the_path_add_up_to_the_counters() {
    let mut rng = fastrand::Rng::with_seed(6);
    for link in [
        "n=9",
        "n=13&given=4.4",
        "problem=sudoku",
        "problem=permutations&items=1,2,2,3,4,5",
    ] {
        let mut search = search(link, 0);
        let (mut tree, total) = (Tree::new(&search), search.total_steps().unwrap());
        for _ in 0..40 {
            search.seek(rng.u64(..total)).unwrap();
            tree.follow(&search);
            while !tree.measure(&mut 500) {}
            let tallies = nodes(&tree, 600.0, 9_000.0)
                .into_iter()
                .filter_map(|node| tree.tally_of(&node));
            let (folded, at) = (
                tallies.fold(Counts::default(), Counts::plus),
                search.walk.at(),
            );
            assert_eq!(folded.backtracks, at.counts.backtracks, "{search:?}");
            assert_eq!(
                folded.places + at.path.len() as u64,
                at.counts.places,
                "{search:?}"
            );
        }
    }
}

#[test]
fn going_to_a_node_makes_it_the_current_one() {
    for (link, step) in [("n=4", 30), ("n=10", 200_000), ("problem=subsets", 5)] {
        let search = search(link, step);
        let tree = Tree::new(&search);
        let nodes = nodes(&tree, 600.0, 600.0);
        assert!(nodes.contains(&tree.current()), "{link}");
        for node in nodes {
            let landed = CountingSeek::new(&search, Target::Node(node.clone())).finish();
            assert_eq!(Tree::new(&landed).current(), node);
        }
    }
}

#[test]
fn any_size_of_view_can_be_drawn() {
    for link in [
        "n=1",
        "n=32",
        "problem=combination-sum&items=1&target=500",
        "problem=subsets&items=[]",
    ] {
        let mut search = search(link, 0);
        search.advance(400);
        let tree = Tree::new(&search);
        for (width, height) in [(0.0, 0.0), (3.0, 900.0), (900.0, 3.0)] {
            let view = View {
                width,
                height,
                ..View::default()
            };
            let shapes = format!("{:?}", tree.draw(&view, None).shapes);
            assert!(!shapes.contains("NaN") && !shapes.contains("inf"), "{link}");
        }
    }
}
