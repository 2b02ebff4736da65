//! What to search: a problem and its fields, validated.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::Error;
use crate::link::{self, Pairs};
use crate::problems::{Entry, PROBLEMS};
use crate::run::Run;
use crate::walk::Goal;

/// A problem with its input, method and goal, known to be valid.
///
/// It reads and writes the same text as a link to the page, whose other keys it ignores.
///
/// ```
/// let setup: queenstep::Setup = "n=8&method=bitmask&given=3.3,4.1".parse()?;
/// assert_eq!(setup.to_string(), "n=8&method=bitmask&given=3.3,4.1");
/// assert!("n=33".parse::<queenstep::Setup>().is_err());
/// # Ok::<(), queenstep::Error>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct Setup {
    pub(crate) entry: &'static Entry,
    /// Every field of the problem, as a link writes it.
    pub(crate) fields: Pairs,
    pub(crate) start: Box<dyn Run>,
}

impl Setup {
    /// Every solution of N-Queens, for `n` from 1 to 32.
    pub fn queens(n: usize) -> Result<Self, Error> {
        Self::from_pairs(&[("n".into(), n.to_string())])
    }

    /// From a link or an element's attributes, which hold other keys too.
    pub(crate) fn from_pairs(pairs: &[(String, String)]) -> Result<Self, Error> {
        let entry = entry_of(pairs)?;
        let mut fields = Fields {
            entry,
            typed: pairs,
            settled: vec![("problem".into(), entry.id.into())],
        };
        let start = (entry.start)(&mut fields)?;
        let fields = fields.settled;
        Ok(Self {
            entry,
            fields,
            start,
        })
    }

    /// From a program, where a field that the problem lacks is a slip worth reporting.
    pub(crate) fn from_fields(pairs: &[(String, String)]) -> Result<Self, Error> {
        let entry = entry_of(pairs)?;
        let mut allowed = vec!["problem"];
        allowed.extend(entry.defaults.iter().map(|(name, _)| name));
        match pairs.iter().find(|(key, _)| !allowed.contains(&&**key)) {
            Some((key, _)) => Err(Error::new(
                key,
                format!("unknown field; {} takes {}.", entry.id, allowed.join(", ")),
            )),
            None => Self::from_pairs(pairs),
        }
    }

    pub(crate) fn field(&self, name: &str) -> Option<&str> {
        find(&self.fields, name)
    }

    /// The fields that a link must spell out. `n` is always among them: people edit it.
    pub(crate) fn pairs(&self) -> Pairs {
        let is_default = |key: &str, value: &str| match key {
            "problem" => value == PROBLEMS[0].id,
            "n" => false,
            _ => self.entry.default(key) == value,
        };
        let mut pairs = self.fields.clone();
        pairs.retain(|(key, value)| !is_default(key, value));
        pairs
    }

    /// Refuses a search whose end is known to be out of reach.
    pub(crate) fn check_countable(&self) -> Result<(), Error> {
        (self.entry.countable)(self)
    }

    /// The run standing on the node that `path` leads to, as far as the path is real.
    pub(crate) fn visit(&self, path: &[usize]) -> Box<dyn Run> {
        let mut run = self.start.clone();
        for (depth, candidate) in path.iter().enumerate() {
            if run.at().path.len() < depth || !run.offered().contains(candidate) {
                break;
            }
            run.visit(*candidate);
        }
        run
    }
}

impl FromStr for Setup {
    type Err = Error;

    fn from_str(link: &str) -> Result<Self, Error> {
        Self::from_pairs(&link::read(link)?)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&link::write(&self.pairs()))
    }
}

impl fmt::Debug for Setup {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Setup({self})")
    }
}

fn find<'pairs>(pairs: &'pairs [(String, String)], name: &str) -> Option<&'pairs str> {
    let (_, value) = pairs.iter().rfind(|(key, _)| key == name)?;
    Some(value)
}

fn entry_of(pairs: &[(String, String)]) -> Result<&'static Entry, Error> {
    let ids: Vec<&str> = PROBLEMS.iter().map(|entry| entry.id).collect();
    let id = find(pairs, "problem").unwrap_or(ids[0]);
    Ok(PROBLEMS[position_among("problem", id, &ids)?])
}

fn position_among(field: &str, text: &str, options: &[&str]) -> Result<usize, Error> {
    let position = options.iter().position(|option| *option == text.trim());
    position.ok_or_else(|| Error::expected(field, &format!("one of {}", options.join(", ")), text))
}

/// The fields as typed. A problem reads each of its own, and so settles how a link writes it.
pub(crate) struct Fields<'typed> {
    entry: &'static Entry,
    typed: &'typed [(String, String)],
    settled: Pairs,
}

impl Fields<'_> {
    /// `reader` gives the value and the text that a link holds for it, or why it cannot.
    pub(crate) fn read<T>(
        &mut self,
        name: &str,
        reader: impl FnOnce(&str) -> Result<(T, String), String>,
    ) -> Result<T, Error> {
        let (value, written) = reader(self.text(name)).map_err(|cause| Error::new(name, cause))?;
        self.settled.push((name.into(), written));
        Ok(value)
    }

    pub(crate) fn whole(
        &mut self,
        name: &str,
        range: RangeInclusive<usize>,
    ) -> Result<usize, Error> {
        let text = self.text(name);
        let number = text.trim().parse().ok();
        let Some(number) = number.filter(|number| range.contains(number)) else {
            let allowed = format!("a whole number from {} to {}", range.start(), range.end());
            return Err(Error::expected(name, &allowed, text));
        };
        self.settled.push((name.into(), number.to_string()));
        Ok(number)
    }

    pub(crate) fn method(&mut self) -> Result<&'static str, Error> {
        self.option("method", self.entry.methods)
    }

    pub(crate) fn goal(&mut self) -> Result<Goal, Error> {
        Ok(match self.option("goal", &["all", "first"])? {
            "all" => Goal::All,
            _ => Goal::First,
        })
    }

    fn option(&mut self, name: &str, options: &[&'static str]) -> Result<&'static str, Error> {
        let option = options[position_among(name, self.text(name), options)?];
        self.settled.push((name.into(), option.into()));
        Ok(option)
    }

    fn text(&self, name: &str) -> &str {
        find(self.typed, name).unwrap_or(self.entry.default(name))
    }
}
