//! A learner's own program: following its run on the board, and judging it.

mod wire;
