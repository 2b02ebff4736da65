use fastrand::Rng;
use wide::{u16x8, u32x4};

use super::{Nodes, OpenRow, batch, count, quick_rows, scalar};

/// The textbook search, which compares each square with each queen.
fn search(rows: &[OpenRow], queens: &mut Vec<(u32, u32)>, nodes: &mut Nodes) {
    let Some((&OpenRow { row, free }, below)) = rows.split_first() else {
        nodes.solutions += 1;
        return;
    };
    for col in (0..u32::BITS).filter(|col| free & (1 << col) != 0) {
        let attacks = |&(queen_row, queen_col): &(u32, u32)| {
            col == queen_col || col.abs_diff(queen_col) == row - queen_row
        };
        if !queens.iter().any(attacks) {
            nodes.places += 1;
            queens.push((row, col));
            search(below, queens, nodes);
            queens.pop();
        }
    }
}

/// Calls the batches directly too, since `count` skips them on some processors.
fn assert_every_kernel_counts(rows: &[OpenRow], expected: Nodes) {
    assert_eq!(count(rows), expected, "{rows:?}");
    assert_eq!(scalar::count(rows), expected, "scalar: {rows:?}");
    if let Some(nodes) = batch::count::<u16x8>(rows) {
        assert_eq!(nodes, expected, "16-bit lanes: {rows:?}");
    }
    if rows.len() > 1 {
        let nodes = batch::count::<u32x4>(rows);
        assert_eq!(nodes, Some(expected), "32-bit lanes: {rows:?}");
    }
}

fn assert_equals_the_search(rows: &[OpenRow]) {
    let mut expected = Nodes::default();
    search(rows, &mut Vec::new(), &mut expected);
    assert_every_kernel_counts(rows, expected);
}

fn open_rows(rows: impl IntoIterator<Item = u32>, free: u32) -> Vec<OpenRow> {
    rows.into_iter().map(|row| OpenRow { row, free }).collect()
}

/// Some of the rows of a board, each with a few squares free.
fn random_rows(rng: &mut Rng, height: u32, width: u32) -> Vec<OpenRow> {
    let len = rng.usize(1..=quick_rows(16));
    let mut rows = rng.choose_multiple(0..height, len);
    rows.sort_unstable();
    let most_squares = 36 / rows.len() + 1;
    let open_row = |row| {
        let squares = 0..rng.usize(1..=most_squares);
        let free = squares.fold(0, |free, _| free | (1 << rng.u32(0..width)));
        OpenRow { row, free }
    };
    rows.into_iter().map(open_row).collect()
}

/// Solutions are OEIS A000170, and places are A319283.
#[test]
fn whole_boards_have_the_published_totals() {
    let places = [
        1, 2, 5, 16, 53, 152, 551, 2056, 8393, 35538, 166_925, 856_188,
    ];
    let solutions = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200];
    for (n, (places, solutions)) in (1..).zip(places.into_iter().zip(solutions)) {
        assert_every_kernel_counts(&open_rows(0..n, (1 << n) - 1), Nodes { places, solutions });
    }
}

#[test]
fn no_rows_is_one_solution() {
    assert_every_kernel_counts(
        &[],
        Nodes {
            places: 0,
            solutions: 1,
        },
    );
}

#[test]
fn random_positions_equal_the_search() {
    let mut rng = Rng::with_seed(1);
    for (height, width) in [(8, 8), (12, 16), (16, 16), (32, 16), (17, 17), (32, 32)] {
        for _ in 0..150 {
            assert_equals_the_search(&random_rows(&mut rng, height, width));
        }
    }
}

#[test]
fn a_row_with_no_free_square_ends_the_search() {
    for blocked in 0..8 {
        let mut rows = open_rows(0..8, 0xff);
        rows[blocked].free = 0;
        assert_equals_the_search(&rows);
    }
}

#[test]
fn diagonals_cross_every_gap() {
    for gap in 1..=30 {
        for free in [0xffff, u32::MAX] {
            assert_equals_the_search(&open_rows([0, gap], free));
        }
        assert_equals_the_search(&open_rows([0, 1, gap + 1], 0xc183));
    }
    assert_equals_the_search(&open_rows([0, 31], u32::MAX));
}

#[test]
fn wide_open_rows_do_not_overflow_a_queue() {
    assert_equals_the_search(&open_rows(0..5, 0xffff));
    assert_equals_the_search(&open_rows([0, 15, 16, 31], 0xffff));
    assert_equals_the_search(&open_rows([0, 10, 20, 31], 0xffff_f00f));
}

#[test]
fn every_row_of_the_largest_board_may_be_open() {
    // Each row keeps only its square of a solution for n=32.
    let top = (1..32).step_by(2);
    let bottom = [2, 0].into_iter().chain((6..32).step_by(2)).chain([4]);
    let only_square = |(row, col): (u32, u32)| OpenRow {
        row,
        free: 1 << col,
    };
    let rows: Vec<_> = (0..).zip(top.chain(bottom)).map(only_square).collect();
    assert_every_kernel_counts(
        &rows,
        Nodes {
            places: 32,
            solutions: 1,
        },
    );
}

#[test]
fn narrow_lanes_take_exactly_the_rows_that_fit() {
    let takes = |rows, free| batch::count::<u16x8>(&open_rows(rows, free)).is_some();
    assert!(takes([0, 15], 0xffff));
    assert!(!takes([0, 16], 0xffff));
    assert!(!takes([0, 15], 0x1_0000));
}
