//! What a user brings to a problem: which fields the text fills, and a line that says so.

use super::arguments::{Argument, arguments, example_input};
use super::items::{self, Value};
use super::link::Pairs;
use super::string::{json_string, split_quoted, unescape};
use super::text::{admit, count, has_word, is_one_of, quote};
use super::{Input, Puzzle, Report, letters, number, position, sudokus, write_letters};

/// A field's key, and what it holds.
pub(crate) type Slot = (&'static str, Input);

/// Names for a string whose letters are the items.
const STRINGS: &[&str] = &["s", "str", "string", "letters", "tiles"];
/// Names for a list's length, which the list itself shows.
const LENGTHS: &[&str] = &["n", "m", "size"];

/// What judges and programs call each field.
fn names(key: &str) -> &'static [&'static str] {
    match key {
        "items" => &[
            "items",
            "nums",
            "numbers",
            "values",
            "candidates",
            "arr",
            "array",
            "s",
            "str",
            "string",
            "letters",
            "tiles",
        ],
        "grid" => &["grid", "board", "mat", "matrix"],
        "word" => &["word", "target", "find", "s", "str"],
        "target" => &["target", "sum", "total", "amount"],
        "n" => &["n", "size"],
        _ => &[],
    }
}

#[derive(Default)]
pub(crate) struct Brought {
    /// The fields that were filled, as a link writes them. The problem's rules are not checked.
    pub fields: Pairs,
    /// Every Sudoku of the text. The first is in `fields`.
    pub puzzles: Vec<Puzzle>,
    /// The arguments that no field could take.
    pub unused: Vec<String>,
    read: Vec<String>,
    report: Report,
}

/// Reads `text` for a problem with these fields. What it does not name goes to the `chosen` field,
/// or else to the likeliest. `n` is the size of the board that queens are put on.
pub(crate) fn bring(
    text: &str,
    slots: &[Slot],
    chosen: Option<Slot>,
    n: usize,
) -> Result<Brought, String> {
    let mut brought = Brought::default();
    let input = example_input(admit(text)?, &mut brought.report);
    let mut named = brought.assign(input, slots, chosen)?;
    if named.is_empty() {
        named.push((likeliest(input, slots, chosen)?, input.into()));
    }
    for (slot, value) in named {
        brought.fill(slot, &value, n)?;
    }
    Ok(brought)
}

/// Whether a link could have written this. Then it holds no names, however it looks.
pub(crate) fn is_as_written(input: Input, text: &str) -> bool {
    let report = &mut Report::default();
    match input {
        Input::Items => items::items(text, report).is_ok_and(|list| items::joined(&list) == text || items::write_items(&list) == text),
        Input::Letters => letters(text, report).is_ok_and(|grid| write_letters(&grid) == text),
        Input::Word => word(text) == text,
        _ => false,
    }
}

/// A word copied from a program comes in quotes.
pub(crate) fn word(text: &str) -> &str {
    text.trim_matches(|mark: char| mark.is_whitespace() || "\"'“”‘’".contains(mark))
}

/// Whether a value has the look of what such a field holds.
fn fits(input: Input, value: &str) -> bool {
    match input {
        Input::Whole => value.trim().parse::<i64>().is_ok(),
        Input::Word => !word(value).is_empty() && word(value).chars().all(char::is_alphabetic),
        Input::Method | Input::Goal => false,
        _ => true,
    }
}

fn is_scalar(input: Input) -> bool {
    matches!(input, Input::Whole | Input::Word)
}

fn likeliest(text: &str, slots: &[Slot], chosen: Option<Slot>) -> Result<Slot, String> {
    let find = |wanted: &dyn Fn(Input) -> bool| slots.iter().copied().find(|slot| wanted(slot.1));
    let scalar = find(&|input| is_scalar(input) && fits(input, text));
    let list = find(&|input| !is_scalar(input) && fits(input, text));
    let is_many = text.trim().contains(['\n', '[', '(', '/']);
    let chosen = chosen.filter(|slot| !(is_scalar(slot.1) && is_many && list.is_some()));
    let likeliest = chosen.or(scalar).or(list).or(find(&is_scalar));
    likeliest.ok_or("This problem takes no input.".into())
}

impl Brought {
    /// The sentences that say what was read, and what was not.
    pub(crate) fn account(&self) -> String {
        let mut sentences = vec![format!("Read {}.", self.read.join(" and "))];
        sentences.extend(self.report.clone().sentences());
        sentences.join(" ")
    }

    /// Gives each argument a field, by its name or else by its look. None if the text is one value.
    fn assign(
        &mut self,
        text: &str,
        slots: &[Slot],
        chosen: Option<Slot>,
    ) -> Result<Vec<(Slot, String)>, String> {
        let named = |name: &str| {
            slots
                .iter()
                .copied()
                .find(|slot| is_one_of(name, names(slot.0)))
        };
        let mut left = arguments(text, |name| named(name).is_some());
        let is_sure = |argument: &Argument| {
            let is_literal = argument.value.starts_with(['[', '{', '"', '\'', '“']);
            named(&argument.name).is_some() || is_literal && !argument.name.is_empty()
        };
        let is_call = left.len() > 1 && left[0].value.starts_with(['[', '{']);
        let only_chosen =
            chosen.filter(|slot| is_scalar(slot.1) && left.len() == 1 && !left[0].name.is_empty());
        // These readers find their own names, and a board may state its size.
        let is_whole_text = |slot: &Slot| match slot.1 {
            Input::Squares => {
                !matches!(&left[..], [only] if named(&only.name).is_some() && !only.value.contains([' ', '\n']))
            }
            input => input == Input::Sudoku,
        };
        if slots.iter().any(is_whole_text)
            || !(left.iter().any(is_sure) || is_call || only_chosen.is_some())
        {
            return Ok(Vec::new());
        }
        let mut taken: Vec<(Slot, Argument)> = Vec::new();
        for &slot in slots {
            if let Some(at) = left.iter().position(|each| named(&each.name) == Some(slot)) {
                taken.push((slot, left.remove(at)));
            }
        }
        for &slot in slots {
            let is_open = taken.iter().all(|(other, _)| *other != slot);
            let is_wanted = !is_scalar(slot.1) || !taken.is_empty() || only_chosen == Some(slot);
            if let Some(at) = only_fitting(slot.1, &left).filter(|_| is_open && is_wanted) {
                taken.push((slot, left.remove(at)));
                self.explain_name(&taken[taken.len() - 1].1.name, slot.0);
            }
        }
        if taken.is_empty() {
            let keys: Vec<&str> = slots
                .iter()
                .filter(|slot| !names(slot.0).is_empty())
                .map(|slot| slot.0)
                .collect();
            return Err(format!(
                "{} fits no field here. This problem takes {}.",
                quote(&left[0].text()),
                keys.join(" and ")
            ));
        }
        taken.sort_by_key(|(slot, _)| is_scalar(slot.1));
        left.iter().for_each(|argument| self.leave(argument, text));
        Ok(taken
            .into_iter()
            .map(|(slot, argument)| (slot, value_for(slot.1, argument)))
            .collect())
    }

    fn explain_name(&mut self, name: &str, key: &str) {
        if !name.is_empty() {
            self.report
                .explain(format!("Took {} for the {key}.", quote(name)));
        }
    }

    /// Titles, lengths and an object's other keys are left out too, but they are no arguments.
    fn leave(&mut self, argument: &Argument, text: &str) {
        let is_title =
            argument.name.is_empty() && has_word(&argument.value) && argument.value.contains(' ');
        if !is_title && !is_one_of(&argument.name, LENGTHS) && !text.trim_start().starts_with("{\"")
        {
            self.unused.push(quote(&argument.text()));
        }
        self.report.omit_text(&argument.text());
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
            Input::Word if word(text).contains(['\n', '"']) => {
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

/// Where the one argument stands that such a field could take, under a name that is not its own.
fn only_fitting(input: Input, arguments: &[Argument]) -> Option<usize> {
    let is_fitting = |Argument { name, value }: &Argument| match input {
        _ if is_one_of(name, LENGTHS) => false,
        Input::Items if value.starts_with('"') => true,
        Input::Items | Input::Letters => !fits(Input::Whole, value) && !fits(Input::Word, value),
        _ => is_scalar(input) && fits(input, value),
    };
    let mut fitting: Vec<usize> = (0..arguments.len())
        .filter(|&at| is_fitting(&arguments[at]))
        .collect();
    // Text above the first name is then a title.
    if fitting.len() > 1 {
        fitting.retain(|&at| !arguments[at].name.is_empty());
    }
    (fitting.len() == 1).then(|| fitting[0])
}

/// An argument as its field reads it. A named string with no separator is a list of its letters.
fn value_for(input: Input, Argument { name, value }: Argument) -> String {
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
