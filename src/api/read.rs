//! Reading the puzzles that a job may answer.

use super::Control;
use crate::board::{Puzzle, Uniqueness};
use crate::format::{self, Item, ReadError, Rules};
use crate::search::Kernel;

/// The puzzles in `text`, each as [`admit`] judges it.
///
/// ```
/// use soundoku::api::{self, Control};
/// use soundoku::format::Rules;
///
/// let text = "Sudoku X\n105007093000000040040630200700000000000403000000000009006004010010000700080300904";
/// let control = Control::new();
/// assert!(api::read(text, None, &control).all(|item| item.is_err()));
/// assert!(api::read(text, Some(Rules::Classic), &control).all(|item| item.is_ok()));
/// ```
pub fn read<'a>(
    text: &'a str,
    rules: Option<Rules>,
    control: &'a Control,
) -> impl Iterator<Item = Result<Item, ReadError>> + 'a {
    format::read_str(text).map(move |item| item.and_then(|item| admit(&item, rules, control).map(|()| item)))
}

/// [`Item::admit`] with the fast counter.
///
/// # Errors
/// If no `rules` are stated, a label of the puzzle names a variant, and the puzzle is not unique as a classic one.
#[inline]
pub fn admit(item: &Item, rules: Option<Rules>, control: &Control) -> Result<(), ReadError> {
    item.admit(rules, |puzzle: &Puzzle| {
        let count = Kernel::fastest().count_until(puzzle, 2, &|| control.should_stop());
        count.is_some_and(|count| count.uniqueness() == Uniqueness::Unique)
    })
}
