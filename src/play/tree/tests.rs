use std::collections::BTreeMap;

use super::Tree;
use super::figure::{Mark, Tense};
use super::outline::Node;
use crate::play::{Search, Source, Target};
use crate::problems::AnyWalk;
use crate::search::{Event, Goal};
use crate::show::{Ink, Shape, View};

const LINKS: [&str; 17] = [
    "n=4",
    "n=9&method=forward",
    "n=10&method=fewest&given=4.4",
    "n=8",
    "n=9&method=bitmask",
    "n=9&goal=first",
    "n=10&given=4.4",
    "problem=sudoku",
    "problem=sudoku&method=fewest",
    "problem=word-search",
    "problem=word-search&grid=AAAA/AAAA/AAAB&word=AAAAAAAB&goal=all",
    "problem=permutations&items=1,2,2,3,4,5,6,7",
    "problem=subsets&items=1,2,2,3,4,5,6,7,8,9,10,11,12,13",
    "problem=combination-sum&items=2,3,5,7&target=61",
    "problem=combination-sum&items=1,1,2,3,3,4,5,6,7,8,9,9&target=30&reuse=off",
    "problem=parentheses&n=9",
    "problem=parentheses",
];

fn search(link: &str, step: u64) -> Search {
    let mut search = Search::new(link.parse().unwrap());
    search.seek(step).unwrap();
    search
}

impl Tree {
    /// Laid out to the end.
    pub(crate) fn of(source: &dyn Source, width: f32, height: f32) -> Self {
        let mut tree = Self::new(source);
        tree.resize(width, height);
        tree.settle();
        tree
    }

    fn settle(&mut self) {
        while !self.work(50_000) {}
        self.present(1.0);
    }

    fn marks(&self) -> BTreeMap<Vec<usize>, Mark> {
        let marks = self.figure.marks.iter().cloned().enumerate();
        let entry = |(index, mark)| (self.figure.path_to(index), mark);
        marks.map(entry).collect()
    }

    fn texts(&self) -> Vec<String> {
        let text = |(shape, _)| match shape {
            Shape::Text(text, ..) => Some(text),
            _ => None,
        };
        let shapes = self.draw(&self.view(), None).shapes;
        shapes.into_iter().filter_map(text).collect()
    }

    fn view(&self) -> View {
        View {
            width: self.width,
            height: self.height,
            ..View::default()
        }
    }
}

/// A node as a plain recursion finds it, with the steps at which things happen to it.
#[derive(Debug, Default)]
struct Truth {
    refused: bool,
    reached: u64,
    left: Option<u64>,
    solved: Option<u64>,
    solutions: u64,
}

#[derive(Default)]
struct Recursion {
    nodes: BTreeMap<Vec<usize>, Truth>,
    steps: u64,
    solutions: u64,
}

impl Recursion {
    fn of(link: &str) -> Self {
        let mut recursion = Self::default();
        recursion.explore(search(link, 0).walk, Vec::new());
        recursion
    }

    fn step(&mut self) -> u64 {
        self.steps += 1;
        self.steps
    }

    fn explore(&mut self, node: Box<dyn AnyWalk>, path: Vec<usize>) {
        let is_over = |all: &Self| node.at().goal == Goal::First && all.solutions > 0;
        let before = self.solutions;
        let mut truth = Truth {
            refused: matches!(node.at().event, Event::Conflict(_)),
            reached: self.steps,
            ..Truth::default()
        };
        if truth.refused {
            truth.left = Some(self.steps);
            self.nodes.insert(path, truth);
            return;
        }
        if node.problem().solved() {
            truth.solved = Some(self.step());
            self.solutions += 1;
        }
        for candidate in node.offered() {
            if !is_over(self) {
                let mut child = node.clone();
                child.visit(candidate);
                self.step();
                self.explore(child, [&path, &[candidate][..]].concat());
            }
        }
        truth.left = (!is_over(self) && !path.is_empty()).then(|| self.step());
        truth.solutions = self.solutions - before;
        self.nodes.insert(path, truth);
    }

    fn check(&self, tree: &Tree, step: u64, case: &str) {
        let marks = tree.marks();
        assert!(marks.contains_key(&tree.current()), "{case}");
        for (path, mark) in marks {
            let truth = &self.nodes[&path];
            let tense = match truth.left {
                _ if truth.reached > step => Tense::Future,
                Some(left) if left <= step => Tense::Past,
                _ => Tense::Present,
            };
            let case = format!("{case}: {path:?}, {mark:?}, {truth:?}");
            assert_eq!((mark.tense, mark.refused), (tense, truth.refused), "{case}");
            let is_fruitful = tense == Tense::Past && truth.solutions > 0;
            assert_eq!(mark.fruitful, is_fruitful, "{case}");
            if let Some(tally) = mark.tally {
                assert_eq!(
                    Some(truth.reached + tally.steps() - 1),
                    truth.left,
                    "{case}"
                );
            }
            let mut below = self.nodes.range(path.clone()..);
            let (_, end) = below.find(|(end, _)| end.len() == mark.reach).unwrap();
            if mark.reach == mark.depth {
                let is_found = end.solved.is_some_and(|solved| solved <= step);
                assert_eq!(mark.starred, is_found, "{case}");
            } else {
                assert_eq!(mark.starred, is_fruitful, "{case}");
            }
        }
    }
}

#[test]
fn what_is_drawn_is_what_a_plain_recursion_finds() {
    let mut rng = fastrand::Rng::with_seed(6);
    for link in LINKS {
        let recursion = Recursion::of(link);
        let mut search = search(link, 0);
        let mut tree = Tree::new(&search);
        let random = (0..25).map(|_| rng.u64(..recursion.steps));
        let steps: Vec<_> = random.chain([0, recursion.steps]).collect();
        for step in steps {
            search.seek(step).unwrap();
            tree.follow(&search);
            tree.resize(rng.u16(280..1100).into(), rng.u16(170..800).into());
            tree.zoom(rng.isize(-4..4));
            tree.settle();
            recursion.check(&tree, step, &format!("{link}&step={step}"));
        }
    }
}

#[test]
fn six_and_eight_queens_are_drawn_whole_even_on_a_phone() {
    for (link, step) in [("n=6", 586), ("n=8", 0), ("n=8", 7_479)] {
        let mut expected = Recursion::of(link).nodes;
        expected.retain(|_, truth| !truth.refused);
        let mut drawn = Tree::of(&search(link, step), 280.0, 170.0).marks();
        drawn.retain(|_, mark| !mark.refused);
        assert!(drawn.keys().eq(expected.keys()), "{link}");
    }
}

#[test]
fn conflicts_are_drawn_where_there_is_room() {
    let conflicts = |link, step| {
        let marks = Tree::of(&search(link, step), 600.0, 400.0).marks();
        marks.values().filter(|mark| mark.refused).count()
    };
    assert_eq!(conflicts("n=4", 0), 44);
    // Only the six of row 4, where the search is.
    assert_eq!(conflicts("n=8", 7_479), 6);
}

#[test]
fn a_node_is_as_wide_as_its_subtree() {
    // At step 0 the lens is spread over the whole tree.
    let marks = Tree::of(&search("problem=subsets&items=1,2,3,4,5", 0), 900.0, 400.0).marks();
    let leaf = marks[&vec![4]].width;
    for (first, leaves) in [8.0, 4.0, 2.0, 1.0].into_iter().enumerate() {
        assert!((marks[&vec![first]].width - leaves * leaf).abs() < 0.01);
    }
}

#[test]
fn a_step_moves_nothing_outside_the_branch_that_it_is_in() {
    for (link, from) in [("n=6", 10), ("n=8", 7_000), ("n=12", 5_000_000)] {
        let mut search = search(link, from);
        let mut tree = Tree::of(&search, 600.0, 400.0);
        for _ in 0..300 {
            let (before, old) = (tree.marks(), search.at().clone());
            search.next();
            tree.follow(&search);
            tree.settle();
            let new = search.at();
            let branch = &old.path[..old.path.len().min(new.path.len())];
            let is_same_row = matches!(new.event, Event::Conflict(_)) && branch == old.path;
            for (path, mark) in tree.marks() {
                let moved = before.get(&path).map_or(0.0, |old| (old.x - mark.x).abs());
                let may_move = path.starts_with(branch) && path != branch && !is_same_row;
                assert!(may_move || moved < 0.01, "{search:?}: {path:?} by {moved}");
            }
        }
    }
}

#[test]
fn a_motion_starts_where_the_last_picture_was() {
    let mut search = search("n=6", 583);
    let mut tree = Tree::of(&search, 600.0, 400.0);
    let before = tree.marks();
    search.advance(40);
    tree.follow(&search);
    while !tree.work(50_000) {}
    assert!(tree.present(1.0));
    for (index, start) in tree.motion.points(&tree.figure, 0.0).iter().enumerate() {
        let mark = before.get(&tree.figure.path_to(index));
        assert!(mark.is_none_or(|mark| (mark.x - start.x).abs() < 0.01));
    }
}

#[test]
fn sixteen_queens_zoom_down_to_one_step_and_back() {
    let search = search("n=16", 100_000);
    let mut tree = Tree::new(&search);
    tree.resize(600.0, 400.0);
    assert!(!tree.is_zoomed() && tree.window.rows == 16);
    tree.zoom(isize::MAX);
    tree.settle();
    assert!(!tree.can_zoom_in() && tree.window.rows == 2);
    let (marks, at) = (tree.marks(), search.at());
    for col in 0..16 {
        assert!(marks[&[&at.path, &[col][..]].concat()].width >= 7.0);
    }
    assert!(tree.texts().contains(&format!("row {}", at.path.len())));
    tree.zoom(isize::MIN);
    assert!(!tree.is_zoomed() && tree.window.rows == 16 && tree.window.top == 0);
}

#[test]
fn a_search_that_cannot_be_counted_has_a_tree_of_bounded_size() {
    fn held(node: &Node) -> usize {
        1 + node.children.iter().flatten().map(held).sum::<usize>()
    }
    for link in [
        "n=32",
        "problem=combination-sum&items=1,2,3,4,5,6&target=500",
    ] {
        let mut search = search(link, 0);
        let mut tree = Tree::of(&search, 1100.0, 800.0);
        for _ in 0..10 {
            search.advance(19_999);
            tree.follow(&search);
            tree.settle();
            let marks = tree.marks();
            assert!(marks.contains_key(&tree.current()), "{link}");
            assert!((100..15_000).contains(&marks.len()), "{}", marks.len());
            assert!(held(&tree.top) < 20_000, "{link}: {}", held(&tree.top));
        }
    }
}

#[test]
fn large_subtrees_that_the_search_has_left_account_for_its_solutions() {
    let blank = ["........."; 9].join("/");
    let search = search(&format!("problem=sudoku&grid={blank}&goal=all"), 2_000_000);
    let marks = Tree::of(&search, 1100.0, 800.0).figure.marks;
    let is_beside_path = |mark: &&Mark| marks[mark.parent].tense == Tense::Present;
    let tallies = marks
        .iter()
        .filter(is_beside_path)
        .filter_map(|it| it.tally);
    let solutions: Vec<_> = tallies.map(|tally| tally.solutions).collect();
    let found = search.at().counts.solutions;
    assert!(solutions.iter().sum::<u64>() > found / 2, "{solutions:?}");
}

#[test]
fn work_stops_at_its_budget_and_ends_in_the_same_picture() {
    let search = search("n=11", 900_000);
    let mut sliced = Tree::new(&search);
    sliced.resize(600.0, 400.0);
    let slices = (1..).find(|_| sliced.work(2_000)).unwrap();
    sliced.present(1.0);
    assert!(slices > 50, "{slices}");
    let drawn = |tree: Tree| tree.draw(&tree.view(), None).shapes;
    assert!(drawn(sliced) == drawn(Tree::of(&search, 600.0, 400.0)));
}

#[test]
fn every_level_has_a_name() {
    for link in LINKS {
        let deepest = Recursion::of(link).nodes.keys().map(Vec::len).max();
        assert!(deepest <= Some(search(link, 0).levels().len()), "{link}");
    }
    let names = |link| Tree::of(&search(link, 0), 600.0, 400.0).texts();
    assert_eq!(names("n=4&given=1.3")[..3], ["row 0", "row 2", "row 3"]);
    assert_eq!(names("problem=word-search")[..2], ["letter Q", "letter U"]);
    assert_eq!(names("problem=sudoku")[0], "cell (0,2)");
}

#[test]
fn a_label_is_whole_or_ends_in_an_ellipsis() {
    let items = ["100", "1000", "1001", "12345678901234"];
    let search = search(&format!("problem=subsets&items={}", items.join(",")), 40);
    let mut labels = Vec::new();
    for width in (280..1200).step_by(40) {
        labels.extend(Tree::of(&search, width as f32, 400.0).texts());
    }
    labels.retain(|text| !text.starts_with("size"));
    let is_whole = |label: &String| items.contains(&label.as_str());
    assert!(labels.iter().all(|it| is_whole(it) || it.ends_with('…')));
    let roomy = Tree::of(&search, 1200.0, 500.0).texts();
    let count = |item| roomy.iter().filter(|label| *label == item).count();
    assert_eq!(["100", "1000", "1001"].map(count), [1, 2, 4]);
}

#[test]
fn nothing_is_green_before_the_first_solution() {
    let is_green = |step| {
        let tree = Tree::of(&search("n=8", step), 600.0, 400.0);
        let shapes = tree.draw(&tree.view(), None).shapes;
        shapes.iter().any(|(_, paint)| paint.ink == Ink::Solution)
    };
    assert_eq!([0, 981, 982].map(is_green), [false, false, true]);
}

#[test]
fn going_to_a_node_makes_it_the_current_one() {
    for (link, step) in [("n=4", 30), ("n=9", 20_000), ("problem=word-search", 5)] {
        let search = search(link, step).fork();
        for node in Tree::of(&*search, 600.0, 600.0).marks().into_keys() {
            let landed = search.at_target(Target::Node(node.clone()));
            assert_eq!(Tree::new(&*landed).current(), node);
        }
    }
}

#[test]
fn any_size_of_view_can_be_drawn() {
    for link in [
        "n=1",
        "n=1&given=0.0",
        "n=20",
        "problem=combination-sum&items=1&target=500",
        "problem=combination-sum&items=9&target=1",
        "problem=subsets&items=[]",
    ] {
        let mut search = search(link, 0);
        search.advance(400);
        for (width, height) in [(0.0, 0.0), (3.0, 900.0), (900.0, 3.0), (4000.0, 4000.0)] {
            let tree = Tree::of(&search, width, height);
            let shapes = format!("{:?}", tree.draw(&tree.view(), None).shapes);
            assert!(!shapes.contains("NaN") && !shapes.contains("inf"), "{link}");
        }
    }
}
