//! What the teaching modes need beyond a source: questions, hints, mistakes and costs.

pub(crate) mod hint;
pub(crate) mod meter;
pub(crate) mod mistakes;
pub(crate) mod own;
pub(crate) mod practice;

#[cfg(test)]
mod tests;
