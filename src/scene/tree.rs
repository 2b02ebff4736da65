//! The search tree.
