//! A program's fields, when one of them holds a whole example such as `nums = [2,3], target = 7`.

use super::Entry;
use crate::read::link::{self, Pairs};
use crate::read::{self, Error, Input, Slot};

/// Where a setup comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// A link or an element's attributes, whose values keep the meaning they were written with.
    Link,
    Program,
}

impl Entry {
    pub(crate) fn slots(&self) -> Vec<Slot> {
        self.fields
            .iter()
            .map(|field| (field.key, field.input))
            .collect()
    }

    /// The pairs, each with just its own value. A program has no way to hear what else a text
    /// named, so that must agree with the other fields.
    pub(super) fn own_values(
        &self,
        pairs: &[(String, String)],
        origin: Origin,
    ) -> Result<Pairs, Error> {
        let slots = self.slots();
        let mut own = pairs.to_vec();
        let mut others = Vec::new();
        for &(key, input) in &slots {
            let Some(text) =
                link::find(pairs, key).filter(|text| may_be_example(input, text, origin))
            else {
                continue;
            };
            let refusal = |cause| Error::new(key, cause);
            let imported = read::import(text, &slots, Some((key, input)), 1).map_err(refusal)?;
            if let Some(unused) = imported.unused.first() {
                return Err(refusal(format!(
                    "{unused} has no field in {}. Remove it.",
                    self.id
                )));
            }
            if link::find(&imported.fields, key).is_none() {
                return Err(Error::expected(key, "its own value", text));
            }
            for pair in imported.fields {
                if pair.0 == key {
                    own.push(pair)
                } else {
                    others.push((key, pair))
                }
            }
        }
        for (key, (other, value)) in others {
            let default = self.field(&other).map_or("", |field| field.default);
            let set = link::find(&own, &other).unwrap_or(default);
            if set.trim() != value {
                let cause = format!(
                    "this also gives {other} = {value}, but the setup's {other} is {set}. Make them agree."
                );
                return Err(Error::new(key, cause));
            }
        }
        Ok(own)
    }
}

fn may_be_example(input: Input, text: &str, origin: Origin) -> bool {
    match input {
        // A word may hold any character of its grid, brackets too.
        Input::Word if !text.contains(['=', ':']) => false,
        Input::Items | Input::Letters | Input::Word => {
            origin == Origin::Program || !read::is_as_written(input, text)
        }
        Input::Whole => text.contains('='),
        Input::Method | Input::Goal | Input::Switch | Input::Squares | Input::Sudoku => false,
    }
}
