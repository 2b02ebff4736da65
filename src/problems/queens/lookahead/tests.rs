//! What the board and the sentence say of looking ahead.

use crate::Search;
use crate::play::Source;
use crate::show::{Ink, Shape, View};

fn at(link: &str, step: u64) -> Search {
    let mut search = Search::new(link.parse().unwrap());
    search.seek(step).unwrap();
    search
}

fn texts(search: &Search, ink: Ink) -> Vec<String> {
    let text = |(shape, _)| match shape {
        Shape::Text(text, ..) => Some(text),
        _ => None,
    };
    let shapes = search.moment().draw(&View::default()).shapes.into_iter();
    shapes
        .filter(|(_, paint)| paint.ink == ink)
        .filter_map(text)
        .collect()
}

/// A cross is two strokes, and so is a ray.
fn crosses_and_rays(search: &Search, ink: Ink) -> usize {
    let shapes = search.moment().draw(&View::default()).shapes.into_iter();
    let strokes =
        shapes.filter(|(shape, paint)| matches!(shape, Shape::Poly(_)) && paint.ink == ink);
    strokes.count() / 2
}

#[test]
fn a_place_crosses_out_the_safe_squares_that_it_takes() {
    // (0,0) takes its column and its diagonal. Of what is left, (1,3) takes (2,3) and (3,1).
    for (step, taken) in [(1, 6), (3, 2)] {
        let search = at("method=forward", step);
        assert_eq!(crosses_and_rays(&search, Ink::Place), taken);
        assert!(
            search
                .moment()
                .narrate()
                .contains(&format!("takes {taken} safe squares"))
        );
    }
}

#[test]
fn a_wipeout_shows_the_row_that_it_would_empty() {
    let search = at("method=forward", 2);
    assert_eq!(
        search.moment().narrate(),
        "Conflict at (1,2): a queen there would take (2,1) and (2,3), the last safe squares of \
         row 2. That is a wipeout."
    );
    assert_eq!(crosses_and_rays(&search, Ink::Conflict), 2);
    assert_eq!(texts(&search, Ink::Conflict), ["0"]);
    assert_eq!(texts(&search, Ink::Paper), ["Wipeout"]);
}

#[test]
fn fewest_says_why_its_row_is_next() {
    // Queens at (0,0), (1,2) and (2,4) leave row 5 only (5,3).
    let search = at("n=8&method=fewest", 3);
    let sentence = search.moment().narrate();
    assert!(
        sentence.ends_with("Row 5 is next, with the fewest left, 1."),
        "{sentence}"
    );
    // That count, the queens' numbers, and the badge.
    assert_eq!(texts(&search, Ink::Paper), ["1", "1", "2", "3", "Fewest"]);
    let tied = at("n=8&method=fewest", 1).moment().narrate();
    assert!(
        tied.ends_with("Row 1 is next, the top one of 7 with the fewest left, 6."),
        "{tied}"
    );
}
