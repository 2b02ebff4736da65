//! What to search: a problem and its fields, validated.

use std::fmt;
use std::str::FromStr;

use super::own_values::Origin;
use super::{AnyWalk, Entry, PROBLEMS};
use crate::read::Error;
use crate::read::link::{self, Pairs};
use crate::search::Goal;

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
    pub(crate) start: Box<dyn AnyWalk>,
}

impl Setup {
    /// Every solution of N-Queens, for `n` from 1 to 32.
    pub fn queens(n: usize) -> Result<Self, Error> {
        Self::from_pairs(&[("n".into(), n.to_string())])
    }

    /// From a link or an element's attributes, which hold other keys too.
    pub(crate) fn from_pairs(pairs: &[(String, String)]) -> Result<Self, Error> {
        Self::new(pairs, Origin::Link)
    }

    fn new(pairs: &[(String, String)], origin: Origin) -> Result<Self, Error> {
        let entry = entry_of(pairs)?;
        let (start, fields) = entry.start(&entry.own_values(pairs, origin)?)?;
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
        allowed.extend(entry.fields.iter().map(|field| field.key));
        match pairs.iter().find(|(key, _)| !allowed.contains(&&**key)) {
            Some((key, _)) => Err(Error::new(
                key,
                format!("unknown field; {} takes {}.", entry.id, allowed.join(", ")),
            )),
            None => Self::new(pairs, Origin::Program),
        }
    }

    /// The keys that a link must spell out. `n` is always among them: people edit it.
    pub(crate) fn pairs(&self) -> Pairs {
        let is_default = |(key, value): &(String, String)| {
            key != "n"
                && self
                    .entry
                    .field(key)
                    .is_some_and(|field| field.default == value)
        };
        let id = self.entry.id;
        let problem = (id != PROBLEMS[0].id).then(|| ("problem".into(), id.into()));
        let fields = self.fields.iter().filter(|pair| !is_default(pair));
        problem.into_iter().chain(fields.cloned()).collect()
    }

    /// Refuses a search whose end is known to be out of reach.
    pub(crate) fn check_countable(&self) -> Result<(), Error> {
        let n = link::find(&self.fields, "n").unwrap_or_default();
        match self.entry.max_counted_n {
            Some(most)
                if self.start.at().goal == Goal::All
                    && n.parse().is_ok_and(|n: usize| n > most) =>
            {
                let allowed = format!("1 to {most} for counting a whole search");
                let sentence = format!(
                    "With n = {n} the whole search is too long to count. Choose n up to {most}."
                );
                Err(Error::expected("n", &allowed, n).said(sentence))
            }
            _ => Ok(()),
        }
    }

    /// The walk standing on the node that `path` leads to, as far as the path is real.
    pub(crate) fn visit(&self, path: &[usize]) -> Box<dyn AnyWalk> {
        let mut walk = self.start.clone();
        for (depth, &candidate) in path.iter().enumerate() {
            let problem = walk.problem();
            let is_real = problem.candidates().contains(&candidate) && problem.offers(candidate);
            if walk.at().path.len() < depth || !is_real {
                break;
            }
            walk.visit(candidate);
        }
        walk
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

fn entry_of(pairs: &[(String, String)]) -> Result<&'static Entry, Error> {
    let id = link::find(pairs, "problem").unwrap_or(PROBLEMS[0].id);
    link::one_of("problem", id, PROBLEMS, |entry| entry.id).copied()
}
