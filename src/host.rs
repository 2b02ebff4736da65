//! Two conversions whose tables would be a tenth of the page's weight. In the page, JavaScript
//! already has them and does the work.

#[cfg(all(feature = "web", target_family = "wasm"))]
pub(crate) use crate::web::host::{capitals, decimal};
#[cfg(not(all(feature = "web", target_family = "wasm")))]
pub(crate) use native::{capitals, decimal};

#[cfg(not(all(feature = "web", target_family = "wasm")))]
mod native {
    /// The nearest number to `text`, which holds only digits, signs, points and `e` or `E`.
    pub(crate) fn decimal(text: &str) -> Option<f64> {
        text.parse().ok()
    }

    /// A letter in upper case, which can be several letters.
    pub(crate) fn capitals(letter: char) -> String {
        letter.to_uppercase().collect()
    }
}
