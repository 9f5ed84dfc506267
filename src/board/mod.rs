//! The model: digits, cells and houses, sets of them, puzzles, positions and symmetries.

pub(crate) mod bits;
mod candidate;
mod cell;
mod count;
mod digit;
mod grid;
mod house;
mod json;
mod pattern;
mod position;
mod puzzle;
mod rng;
mod set;
#[doc(hidden)]
pub mod spelling;
mod symmetry;
#[cfg(test)]
mod tests;

pub use candidate::{Candidate, Candidates};
pub use cell::{Cell, Cells};
pub use count::{Count, Uniqueness};
pub use digit::{Digit, Digits};
pub use grid::Grid;
pub use house::{House, HouseKind, Houses};
pub(crate) use json::{serialize_as, serialize_as_text};
pub use pattern::Pattern;
pub(crate) use pattern::Premise;
pub use position::Position;
pub use puzzle::Puzzle;
pub use rng::Rng;
pub use set::Members;
pub use symmetry::Symmetry;

/// Text that does not name the thing that was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct NotationError {
    text: String,
    expected: &'static str,
}

impl NotationError {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        const SHOWN_CHARS: usize = 90;
        let text = text.chars().take(SHOWN_CHARS).collect();
        Self { text, expected }
    }
}
