//! Importing a text into a problem: the fields that it fills, and a line that says so.

use super::arguments::{Argument, example_input};
use super::assign::{STRINGS, Slot, assign};
use super::items::{self, Value};
use super::link::Pairs;
use super::string::{json_string, split_quoted, unescape};
use super::text::{admit, count, is_one_of, quote};
use super::{Input, Puzzle, Report, letters, number, position, sudokus, write_letters};

#[derive(Default)]
pub(crate) struct Imported {
    /// The fields that were filled, as a link writes them. The problem's rules are not checked.
    pub fields: Pairs,
    /// Every Sudoku of the text. The first is in `fields`.
    pub puzzles: Vec<Puzzle>,
    /// The arguments that no field could take.
    pub unused: Vec<String>,
    /// How many fields were chosen by a value's look, and not by its name.
    pub guesses: usize,
    read: Vec<String>,
    report: Report,
}

/// Reads `text` for a problem with these fields, of which there must be one. `chosen` is the
/// field that it is in, and `n` is the size of the board that queens are put on.
pub(crate) fn import(
    text: &str,
    slots: &[Slot],
    chosen: Option<Slot>,
    n: usize,
) -> Result<Imported, String> {
    let mut imported = Imported::default();
    let input = example_input(admit(text)?, &mut imported.report);
    let assigned = assign(input, slots, chosen, &mut imported.report)?;
    imported.unused = assigned.unused;
    imported.guesses = assigned.guesses;
    for (slot, argument) in assigned.taken {
        imported.fill(slot, &value_for(slot.1, argument), n)?;
    }
    Ok(imported)
}

/// Whether a link could have written this. Then it holds no names, however it looks.
pub(crate) fn is_as_written(input: Input, text: &str) -> bool {
    let report = &mut Report::default();
    match input {
        Input::Items => items::items(text, report)
            .is_ok_and(|list| items::joined(&list) == text || items::write_items(&list) == text),
        Input::Letters => letters(text, report).is_ok_and(|grid| write_letters(&grid) == text),
        Input::Word => word(text) == text,
        _ => false,
    }
}

/// A word copied from a program comes in quotes.
pub(crate) fn word(text: &str) -> &str {
    text.trim_matches(|mark: char| mark.is_whitespace() || "\"'“”‘’".contains(mark))
}

impl Imported {
    /// The sentences that say what was read, and what was not.
    pub(crate) fn summary(&self) -> String {
        let mut sentences = vec![format!("Read {}.", self.read.join(" and "))];
        sentences.extend(self.report.clone().sentences());
        sentences.join(" ")
    }

    fn fill(&mut self, (key, input): Slot, text: &str, n: usize) -> Result<(), String> {
        let report = &mut self.report;
        let (written, read) = match input {
            Input::Items => {
                let list = items::items(text, report)?;
                items::refuse_strays(text, &list)?;
                let is_text = matches!(list[..], [Value::Text(_), ..]);
                let read = count(list.len(), "item") + if is_text { " as text" } else { "" };
                (items::write_items(&list), read)
            }
            Input::Letters => {
                let grid = letters(text, report)?;
                let read = format!("a grid of {}x{}", grid.len(), grid[0].len());
                (write_letters(&grid), read)
            }
            Input::Sudoku => {
                self.puzzles = sudokus(text, report)?;
                (self.puzzles[0].written(), describe(&self.puzzles))
            }
            Input::Squares => {
                let position = position(text, n, report)?;
                let (n, queens) = (position.n, count(position.queens.len(), "queen"));
                self.fields.push(("n".into(), n.to_string()));
                (position.written(), format!("{queens} on the {n}x{n} board"))
            }
            Input::Word if word(text).contains('\n') || text.contains("\",") => {
                return Err(format!(
                    "{} is more than a word. Give just one.",
                    quote(text)
                ));
            }
            Input::Word => (word(text).into(), format!("the word {}", quote(word(text)))),
            _ => {
                let whole =
                    number::whole(word(text)).map_or(text.trim().into(), |whole| whole.to_string());
                let read = format!("{key} = {whole}");
                (whole, read)
            }
        };
        self.fields.push((key.into(), written));
        self.read.push(read);
        Ok(())
    }
}

/// An argument as its field reads it. A named string with no separator is a list of its letters.
fn value_for(input: Input, Argument { name, value }: Argument) -> String {
    if name.is_empty() {
        return value;
    }
    let string = split_quoted(&value).filter(|(_, after)| after.is_empty());
    let inside = string.map_or(value.clone(), |(inside, _)| unescape(inside));
    let is_string = string.is_some() || is_one_of(&name, STRINGS);
    if input == Input::Items && is_string && !inside.contains([',', ';', ' ', '\t', '\n', '[']) {
        let letters: Vec<String> = inside.matches(|_| true).map(json_string).collect();
        return format!("[{}]", letters.join(","));
    }
    inside
}

fn describe(puzzles: &[Puzzle]) -> String {
    let [Puzzle { title, cells }] = puzzles else {
        return count(puzzles.len(), "Sudoku");
    };
    let clues = count(cells.iter().filter(|&&digit| digit > 0).count(), "clue");
    let title = title
        .as_ref()
        .map_or(String::new(), |title| format!(", {},", quote(title)));
    format!("a Sudoku{title} with {clues}")
}
