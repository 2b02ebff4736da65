//! Finding the board: every reading is tried, and the one with the most legal positions is kept.

use std::cmp::Reverse;

use super::moves::{Move, moves, score, sweep_of};
use super::reading::{Coding, Reading, Shape, Token, Turn};
use super::{Course, Followed, Sweep, board, cursor};
use crate::problems::queens::MAX_N;
use crate::search::{Kind, Square};
use crate::study::own::code::Code;
use crate::study::own::trace::{Local, Trace, Value};

/// Readings are compared on this much of a run, which at n = 8 is past the first solution.
const COMPARED_BEATS: usize = 30_000;
const MAX_SIZES: usize = 5;
const MAX_TOKENS: usize = 5;
/// How many of the best readings are followed in full, and offered.
const MAX_FINALISTS: usize = 6;

/// What is known beforehand.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Sought {
    /// The size that the program was given.
    pub n: Option<usize>,
    /// Whether it may have gone by another size.
    pub is_size_doubtful: bool,
    /// The first board that it returned, which shows how it holds its rows and columns.
    pub first_answer: Option<Vec<Square>>,
    /// The user's own choice.
    pub reading: Option<String>,
}

#[derive(Clone, Copy)]
struct Entrant {
    reading: Reading,
    n: usize,
    score: usize,
}

pub(crate) fn find_board(trace: &Trace, code: &Code, sought: &Sought) -> Option<Course> {
    let early = trace.beats.len().min(COMPARED_BEATS);
    let finalists = finalists(trace, sought, early);
    let best = finalists.first()?;
    // Two queens on their first squares could be anything.
    if best.score < [1, 1, 2, 5, 10][best.n.min(4)] {
        return None;
    }
    let tied = finalists
        .iter()
        .filter(|each| (each.score, each.n) == (best.score, best.n));
    let mut winner = *tied.min_by_key(|each| {
        let counts = follow(trace, code, each, early).counts();
        (counts.places, Reverse(counts.conflicts))
    })?;
    winner.reading.turn = turn_of_answer(trace, code, winner, sought, early);

    let turned = Turn::ALL.map(|turn| with_turn(winner, turn));
    let others = finalists
        .iter()
        .filter(|each| each.reading.id(trace) != turned[0].reading.id(trace));
    let offered: Vec<Entrant> = turned.iter().chain(others).copied().collect();
    let is_chosen = |each: &&Entrant| Some(each.reading.id(trace)) == sought.reading;
    let chosen = offered.iter().find(is_chosen).unwrap_or(&winner);
    let mut course = follow(trace, code, chosen, trace.beats.len());
    let choice = |each: &Entrant| (each.reading.id(trace), each.reading.label(trace));
    course.board.as_mut()?.choices = offered.iter().map(choice).collect();
    Some(course)
}

fn with_turn(mut entrant: Entrant, turn: Turn) -> Entrant {
    entrant.reading.turn = turn;
    entrant
}

fn turn_of_answer(
    trace: &Trace,
    code: &Code,
    winner: Entrant,
    sought: &Sought,
    early: usize,
) -> Turn {
    let course = follow(trace, code, &winner, early);
    let solution = course.of_kind(Kind::Solution).next();
    let (Some(answer), Some(step)) = (&sought.first_answer, solution) else {
        return Turn::Upright;
    };
    let queens = course.queens(course.node(step));
    let gives = |turn: &Turn| {
        queens
            .iter()
            .all(|&at| answer.contains(&turn.apply(at, winner.n)))
    };
    let is_grid = matches!(winner.reading.shape, Shape::Grid(_));
    let turn = Turn::ALL.into_iter().find(gives).filter(|_| !is_grid);
    turn.unwrap_or(Turn::Upright)
}

fn follow(
    trace: &Trace,
    code: &Code,
    &Entrant { reading, n, .. }: &Entrant,
    until: usize,
) -> Course {
    let moves = moves(trace, &reading, n, until);
    let sweep = sweep_of(&moves, n);
    let tries = sweep.and_then(|sweep| cursor::find(trace, &reading, &moves, (n, sweep), until));
    let is_hasty = |pair: &[Move]| pair[0].is_put && pair[1].is_put && pair[0].beat == pair[1].beat;
    let lines = (n, sweep.unwrap_or(Sweep::DOWN));
    let steps = board::steps(
        (trace, code),
        &moves,
        &tries.unwrap_or_default(),
        lines,
        until,
    );
    let followed = Followed {
        n,
        sweep,
        is_orderly: !moves.windows(2).any(is_hasty),
        reading: reading.id(trace),
        choices: Vec::new(),
    };
    Course::new(steps, Some(followed))
}

/// The best readings, best first, and the best one only of each id.
fn finalists(trace: &Trace, sought: &Sought, until: usize) -> Vec<Entrant> {
    let mut finalists: Vec<Entrant> = Vec::new();
    let readings = readings(trace, until);
    for n in sizes(trace, sought, until) {
        for &reading in &readings {
            let score = score(&moves(trace, &reading, n, until), n);
            let at = finalists.partition_point(|other| other.score >= score);
            let is_twin = |other: &Entrant| other.reading.id(trace) == reading.id(trace);
            if score > 0 && at < MAX_FINALISTS && !finalists[..at].iter().any(is_twin) {
                finalists.retain(|other| !is_twin(other));
                finalists.insert(at, Entrant { reading, n, score });
                finalists.truncate(MAX_FINALISTS);
            }
        }
    }
    finalists
}

/// The size given, then the numbers and lengths that the program starts with, smallest first.
fn sizes(trace: &Trace, sought: &Sought, until: usize) -> Vec<usize> {
    let mut sizes = Vec::from_iter(sought.n);
    if sought.n.is_some() && !sought.is_size_doubtful {
        return sizes;
    }
    let mut seen = [false; MAX_N + 1];
    let mut note = |size: usize| seen.get_mut(size).map(|seen| *seen = true);
    for local in trace.locals(until) {
        let sets = trace.assignments(local, until);
        let values = || sets.iter().map(|set| trace.values.get(set.1));
        let numbers = || values().filter_map(Value::number);
        // A constant, or the end of a count that starts from 0.
        match (numbers().min(), numbers().max()) {
            (Some(least), Some(most)) if least == most => note(most as usize),
            (Some(0 | 1), Some(most)) => note(most as usize).and(note(most as usize + 1)),
            _ => values().next().and_then(|value| note(value.length())),
        };
    }
    sizes.extend(
        (4..=MAX_N)
            .filter(|&n| seen[n] && Some(n) != sought.n)
            .take(MAX_SIZES),
    );
    sizes
}

/// Every reading that the variables' values allow, in order of preference.
fn readings(trace: &Trace, until: usize) -> Vec<Reading> {
    let locals = trace.locals(until);
    let depths: Vec<Local> = locals
        .iter()
        .copied()
        .filter(|&local| is_depth(trace, local, until))
        .collect();
    let mut by_shape: [Vec<Reading>; 5] = Default::default();
    for &local in &locals {
        let sets = trace.assignments(local, until);
        let values: Vec<Value> = sets
            .iter()
            .take(40)
            .map(|set| trace.values.get(set.1))
            .collect();
        let members = || values.iter().flat_map(|value| value.members());
        let mut add = |rank: usize, shape, codings: &[Coding], firsts: usize| {
            for (&coding, first) in codings
                .iter()
                .flat_map(|each| (0..firsts).map(move |first| (each, first)))
            {
                let turn = Turn::Upright;
                by_shape[rank].push(Reading {
                    local,
                    shape,
                    coding,
                    first,
                    turn,
                });
            }
        };
        let is_list = values.len() > 1 && values.iter().any(|value| value.is_sequence());
        for token in tokens(members()).into_iter().filter(|_| is_list) {
            add(0, Shape::Grid(token), &Coding::ALL[..1], 2);
        }
        if members().any(Value::is_container) || values.iter().any(|value| value.is_map()) {
            add(1, Shape::Pairs, &Coding::ALL[..2], 1);
        }
        if is_list && members().any(|member| member.number().is_some()) {
            add(2, Shape::Columns, &Coding::ALL, 2);
            for &depth in &depths {
                add(4, Shape::Cut(depth), &Coding::ALL[..2], 2);
            }
        }
        let recurses = trace
            .calls_of(local.function, until)
            .any(|call| call.outer.is_some());
        if recurses && values.iter().any(|value| value.number().is_some()) {
            add(3, Shape::Stack, &Coding::ALL, 1);
        }
    }
    by_shape.concat()
}

/// What the cells of these rows hold.
fn tokens<'a>(rows: impl Iterator<Item = Value<'a>>) -> Vec<Token> {
    let mut tokens = Vec::new();
    for token in rows.flat_map(Token::in_row).flatten() {
        let token = match token {
            Token::Number(3..) => Token::Positive,
            other => other,
        };
        if tokens.len() < MAX_TOKENS && !tokens.contains(&token) {
            tokens.push(token);
        }
    }
    tokens
}

/// Whether a variable goes up and down one at a time, as the row being filled does.
fn is_depth(trace: &Trace, local: Local, until: usize) -> bool {
    let timeline = trace.timeline(local, until).into_iter();
    let numbers: Vec<i32> = timeline
        .filter_map(|at| trace.values.get(at.1).number())
        .collect();
    let gaps = || numbers.windows(2).map(|pair| pair[0].abs_diff(pair[1]));
    let (steps, jumps) = (
        gaps().filter(|&gap| gap == 1),
        gaps().filter(|&gap| gap > 1),
    );
    steps.count() > 20 * jumps.count() && numbers.iter().all(|&row| row <= MAX_N as i32 + 1)
}
