//! What the teaching modes need beyond the search itself.

pub(crate) mod families;
pub(crate) mod hand;
pub(crate) mod meter;
pub(crate) mod practice;

#[cfg(test)]
mod tests;
