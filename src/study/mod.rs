//! What the teaching modes need beyond a source: questions, mistakes and costs.

pub(crate) mod meter;
pub(crate) mod mistakes;
pub(crate) mod practice;

#[cfg(test)]
mod tests;
