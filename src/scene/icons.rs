//! Outlines in a box 100 wide. Paths look the same everywhere; font glyphs do not.

pub(crate) const QUEEN: &str = "M26 70L14 35L33 54L31 26L44 51L50 21L56 51L69 26L67 54L86 35L74 70z\
    M26 74h48a4.5 4.5 0 0 1 0 9h-48a4.5 4.5 0 0 1 0-9z\
    M14 28a5 5 0 1 1 0 10a5 5 0 1 1 0-10z\
    M31 19a5 5 0 1 1 0 10a5 5 0 1 1 0-10z\
    M50 14a5 5 0 1 1 0 10a5 5 0 1 1 0-10z\
    M69 19a5 5 0 1 1 0 10a5 5 0 1 1 0-10z\
    M86 28a5 5 0 1 1 0 10a5 5 0 1 1 0-10z";

/// The mark of a solution.
pub(crate) const STAR: &str = "M50 4L63 35L97 38L71 60L79 94L50 76L21 94L29 60L3 38L37 35z";

/// The mark of a backtrack.
pub(crate) const UP_ARROW: &str = "M50 6L90 52H63V94H37V52H10z";
