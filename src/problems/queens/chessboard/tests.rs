use super::pieces::QUEEN;
use super::*;
use crate::Search;
use crate::play::Source;
use crate::show::{Paint, Point, Shape};

fn picture(link: &str, step: u64, view: &View) -> Scene {
    let mut search = Search::new(link.parse().unwrap());
    search.seek(step).unwrap();
    search.moment().draw(view)
}

fn at(progress: f32) -> View {
    View {
        progress,
        ..View::default()
    }
}

fn queens(scene: &Scene) -> Vec<(Point, Paint)> {
    let queen = |(shape, paint): &(Shape, Paint)| match shape {
        Shape::Icon(outline, centre, _) if *outline == QUEEN => Some((*centre, *paint)),
        _ => None,
    };
    scene.shapes.iter().filter_map(queen).collect()
}

fn moving_queen(scene: &Scene, ink: Ink) -> Point {
    let queens = queens(scene);
    queens.iter().find(|(_, paint)| paint.ink == ink).unwrap().0
}

fn band(scene: &Scene) -> Point {
    let is_band = |paint: &Paint| paint.ink == Ink::Text && paint.stroke.is_some();
    match scene.shapes.iter().find(|(_, paint)| is_band(paint)) {
        Some((Shape::Rect(rect, _), _)) => rect.centre(),
        other => panic!("no band: {other:?}"),
    }
}

#[test]
fn only_the_rows_to_come_are_marked_and_counted() {
    let (view, n) = (at(1.0), 6);
    let grid = grid_for(&view, n);
    let mut search = Search::new("n=6".parse().unwrap());
    while let Some(step) = search.next() {
        let columns: Vec<usize> = search
            .snapshot()
            .queens
            .unwrap()
            .into_iter()
            .flatten()
            .collect();
        let is_safe = |row: usize, col: usize| {
            let spares = |(above, &other): (usize, &usize)| {
                other != col && other.abs_diff(col) != row - above
            };
            columns.iter().enumerate().all(spares)
        };
        let count = |row| (0..n).filter(|&col| is_safe(row, col)).count().to_string();
        let expected: Vec<String> = (columns.len()..n).map(count).collect();
        let mut counts = Vec::new();
        for (shape, paint) in search.moment().draw(&view).shapes {
            match shape {
                Shape::Text(text, at, _) if at.x > grid.whole().x + grid.whole().width => {
                    counts.push(text);
                }
                Shape::Circle(centre, _) if paint.ink == Ink::Place => {
                    let ringed = grid
                        .squares()
                        .find(|&at| grid.centre(at) == centre)
                        .unwrap();
                    assert!(ringed.row >= columns.len() && is_safe(ringed.row, ringed.col));
                }
                _ => {}
            }
        }
        counts.retain(|text| text != "safe");
        assert_eq!(counts, expected, "step {}", step.step);
    }
}

#[test]
fn a_candidate_slides_along_its_row() {
    let grid = grid_for(&at(0.0), 4);
    // Bitmask goes from (1,2) to (1,3) at step 4, and sets from (1,1) to (1,2).
    for (link, from, to) in [("method=bitmask", 2, 3), ("method=sets", 1, 2)] {
        let queen = |progress| moving_queen(&picture(link, 4, &at(progress)), Ink::Place);
        assert_eq!(queen(0.0), grid.centre(Square::new(1, from)));
        assert!(queen(0.0).x < queen(0.2).x && queen(0.2).x < queen(1.0).x);
        assert_eq!(queen(0.2).y, queen(0.0).y);
        assert_eq!(queen(1.0), grid.centre(Square::new(1, to)));
    }
}

#[test]
fn a_ray_arrives_before_the_cross() {
    let victim = grid_for(&at(0.0), 4).centre(Square::new(1, 1));
    let mut seen = Vec::new();
    for hundredth in 0..=100 {
        let scene = picture("n=4", 3, &at(hundredth as f32 / 100.0));
        let has = |wanted: &dyn Fn(&Shape) -> bool| {
            let mut red = scene
                .shapes
                .iter()
                .filter(|(_, paint)| paint.ink == Ink::Conflict);
            red.any(|(shape, _)| wanted(shape))
        };
        let arrived = has(&|shape| matches!(shape, Shape::Poly(ray) if ray[1] == victim));
        let crossed = has(&|shape| matches!(shape, Shape::Circle(at, _) if *at == victim));
        assert!(arrived || !crossed);
        seen.push(crossed);
    }
    assert_eq!((seen[0], seen[100]), (false, true));
}

#[test]
fn a_backtrack_lifts_the_queen_while_the_band_climbs() {
    let grid = grid_for(&at(0.0), 4);
    let [start, middle, end] = [0.0, 0.5, 1.0].map(|progress| picture("n=4", 9, &at(progress)));
    assert!(moving_queen(&middle, Ink::Backtrack).y < moving_queen(&start, Ink::Backtrack).y);
    assert_eq!(queens(&end).len(), 1);
    assert_eq!(band(&start), grid.row(2).centre());
    assert!(band(&end).y < band(&middle).y && band(&middle).y < band(&start).y);
    assert_eq!(band(&end), grid.row(1).centre());
}

#[test]
fn fast_play_slides_solid_queens_and_never_two_in_a_row() {
    let mut search = Search::new("n=8".parse().unwrap());
    while !search.snapshot().done {
        let before = search.snapshot().queens;
        search.advance(97);
        for progress in [0.0, 0.3, 0.7, 1.0] {
            let view = View {
                calm: true,
                before: before.clone(),
                ..at(progress)
            };
            let queens = queens(&search.moment().draw(&view));
            assert!(queens.iter().all(|(_, paint)| *paint == Ink::Text.fill()));
            assert!(queens.windows(2).all(|pair| pair[0].0.y < pair[1].0.y));
            assert!(progress < 1.0 || queens.len() == search.snapshot().path.len());
        }
    }
}

fn is_label((shape, _): &(Shape, Paint)) -> bool {
    matches!(shape, Shape::Text(text, ..) if text == "Dead end")
}

#[test]
fn a_very_small_board_has_no_dead_end_label() {
    let mut search = Search::new("n=4".parse().unwrap());
    search.seek(8).unwrap();
    for (side, is_labelled) in [(150.0, false), (350.0, true)] {
        let view = View {
            width: side,
            height: side,
            ..at(1.0)
        };
        let shapes = search.moment().draw(&view).shapes;
        assert_eq!(shapes.iter().any(is_label), is_labelled, "{side}");
    }
}

#[test]
fn the_dead_end_label_covers_no_safe_square() {
    for (link, quiz) in [("n=8&method=fewest", true), ("n=8&goal=first", false)] {
        let view = View { quiz, ..at(1.0) };
        let grid = grid_for(&view, 8);
        let mut search = Search::new(link.parse().unwrap());
        let mut labels = 0;
        while search.next().is_some() {
            let shapes = search.moment().draw(&view).shapes;
            let Some(index) = shapes.iter().position(is_label) else {
                continue;
            };
            let Shape::Rect(label, _) = shapes[index - 1].0 else {
                panic!("the label has no background");
            };
            let columns = search.snapshot().queens.unwrap().into_iter().enumerate();
            let queens: Vec<Square> = columns
                .filter_map(|(row, col)| Some(Square::new(row, col?)))
                .collect();
            let is_safe = |at: &Square| {
                queens
                    .iter()
                    .all(|queen| queen.row != at.row && queen.line_to(*at).is_none())
            };
            // As far as a square's mark reaches from its middle.
            let near = label.inset(-0.25 * grid.cell);
            let covered = grid
                .squares()
                .filter(is_safe)
                .find(|&at| near.contains(grid.centre(at)));
            assert_eq!(covered, None, "{search:?}");
            labels += 1;
        }
        assert!(labels > 0, "{link}");
    }
}
