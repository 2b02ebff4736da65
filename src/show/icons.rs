//! Outlines in a box 100 wide. Paths look the same everywhere; font glyphs do not.

/// The mark of a solution.
pub(crate) const STAR: &str = "M50 4L63 35L97 38L71 60L79 94L50 76L21 94L29 60L3 38L37 35z";

/// The mark of a backtrack.
pub(crate) const UP_ARROW: &str = "M50 6L90 52H63V94H37V52H10z";
