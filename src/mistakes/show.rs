//! A faulty program in words and pictures. They tell what it did and never why, so they also
//! serve when the bug is the learner's to find.

use super::program::Program;
use crate::counts::Kind;
use crate::inspect::{Cell, Layout, Light, Variable};
use crate::problems::queens::methods::NAMES;
use crate::scene::chessboard::{Chessboard, Happening, clashes};
use crate::square::{LINES, Square};
use crate::step::Reason;
use crate::walk::Event;
use crate::words::counted;

pub(super) fn narrate(program: &Program, java_throws: bool, done: bool) -> String {
    let mut text = match (program.at.event, program.square(), program.refusal) {
        (Event::Place(_), Some(square), _) => {
            format!("Place a queen at {square}: no test refuses it.")
        }
        (Event::Conflict(_), Some(square), Some((line, queen))) => {
            format!("Conflict at {square}: {}.", refusal(program, line, queen))
        }
        (Event::Backtrack(_), Some(square), _) => {
            format!(
                "Backtrack from {square}: the call for row {} has returned.",
                square.row + 1
            )
        }
        (Event::Solution, ..) => "Solution: the last row is filled, so the board is stored.".into(),
        _ => "The faulty program is about to start.".into(),
    };
    if let Some(square) = program.square().filter(|_| java_throws) {
        let index = square.key(Reason::Diagonal);
        text += &format!(
            " Java throws ArrayIndexOutOfBoundsException here, at index {index}; \
             Python reads slot {} and goes on.",
            program.key(square, Reason::Diagonal)
        );
    }
    if done {
        text += &format!(
            " The program returns {}.",
            counted(program.at.counts.solutions, "board")
        );
    }
    text
}

fn refusal(program: &Program, line: Reason, queen: Square) -> String {
    if program.scans() {
        return format!("scanning the {} finds a queen at {queen}", line.name());
    }
    let key = program.key(queen, line);
    format!(
        "{} {key} is marked as taken, by the queen placed at {queen}",
        line.name()
    )
}

pub(super) fn describe(program: &Program) -> Vec<String> {
    let queens = program.queens();
    let describe_row = |row| {
        let in_row = queens.iter().filter(|queen| queen.row == row);
        let columns: Vec<String> = in_row.map(|queen| queen.col.to_string()).collect();
        match columns.is_empty() {
            true => format!("Row {row}: empty."),
            false => format!("Row {row}: queen in column {}.", columns.join(" and ")),
        }
    };
    (0..program.n).map(describe_row).collect()
}

pub(super) fn variables(program: &Program) -> Vec<Variable> {
    let kind = program.at.event.kind();
    if program.scans() {
        let cell = |&square: &Square| Cell::of_board(square, program.holds_queen(square), None);
        let tested = matches!(kind, Some(Kind::Place | Kind::Conflict));
        let mut cells: Vec<Cell> = program.read.iter().filter(|_| tested).map(cell).collect();
        if let Some(hit) = cells.last_mut().filter(|_| kind == Some(Kind::Conflict)) {
            hit.mark = kind;
        }
        return vec![Variable::new("board", Layout::List, cells).noted("cells read")];
    }
    let mut variables = Vec::new();
    for ((line, name), taken) in LINES.into_iter().zip(NAMES).zip(&program.taken) {
        let touched = program.square().map(|square| program.key(square, line));
        let marks = kind == Some(Kind::Place)
            || (kind == Some(Kind::Conflict)
                && program.refusal.is_some_and(|(hit, _)| hit == line));
        let cell = |&(key, queen): &(i32, Square)| Cell {
            mark: kind.filter(|_| marks && touched == Some(key)),
            light: Some(Light::Line(line, queen.key(line))),
            ..Cell::new(key)
        };
        let variable = Variable::new(name, Layout::Set, taken.iter().map(cell).collect());
        let is_array = program.lore.method == "arrays";
        variables.push(variable.noted(if is_array { "slots that are true" } else { "" }));
    }
    variables
}

pub(super) fn picture(program: &Program) -> Chessboard {
    let queens = program.queens();
    let remembered = program.taken[0].iter().map(|&(_, queen)| queen);
    let depth = program.at.path.len();
    Chessboard {
        n: program.n,
        ghosts: remembered
            .filter(|queen| !program.scans() && !queens.contains(queen))
            .collect(),
        clashes: clashes(&program.path()),
        row: (depth < program.n && program.at.event != Event::Start).then_some(depth),
        happening: match (program.at.event, program.square(), program.refusal) {
            (Event::Place(_), Some(square), _) => Happening::Place(square),
            (Event::Conflict(_), Some(square), Some((_, queen))) => {
                Happening::Conflict(square, vec![queen])
            }
            (Event::Backtrack(_), Some(square), _) => Happening::Backtrack(square),
            (Event::Solution, ..) => Happening::Solution,
            _ => Happening::Nothing,
        },
        queens,
        ..Chessboard::default()
    }
}
