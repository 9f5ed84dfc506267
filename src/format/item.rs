//! What is read: a puzzle, and how far it has been solved.

use super::error::{Cause, ReadError};
use super::label::label;
use super::rules::Rules;
use crate::board::{Cells, Digits, Grid, Position, Puzzle};
use std::sync::Arc;

/// One puzzle of an input, with the digits placed and the candidates removed since its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    line: u64,
    puzzle: Puzzle,
    progress: Option<Box<Position>>,
    context: Option<Box<Context>>,
}

/// What the input says about a puzzle. Most puzzles have none of it, so it is boxed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Context {
    claimed_solution: Option<Grid>,
    /// The first label that names a variant.
    label: Option<Arc<str>>,
}

impl Item {
    /// The line on which the item starts, counted from 1.
    #[inline]
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The puzzle. Where the input cannot tell givens from placed digits, it is all that is shown.
    #[inline]
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The position, if the input holds more than the start of the puzzle.
    #[inline]
    pub fn progress(&self) -> Option<&Position> {
        self.progress.as_deref()
    }

    /// The position that the input holds.
    pub fn position(&self) -> Position {
        self.progress().cloned().unwrap_or_else(|| Position::new(self.puzzle.clone()))
    }

    /// The solution that the input gives for the puzzle. It may be wrong.
    #[inline]
    pub fn claimed_solution(&self) -> Option<&Grid> {
        self.context.as_ref()?.claimed_solution.as_ref()
    }

    /// Decides whether a verdict under the classic rules may be given. `is_unique` is asked only if a title or a
    /// field of free text names a variant.
    ///
    /// # Errors
    /// If one does, no `rules` are stated, and the puzzle is not unique.
    #[inline]
    pub fn admit(
        &self,
        rules: Option<Rules>,
        is_unique: impl FnOnce(&Puzzle) -> bool,
    ) -> Result<(), ReadError> {
        match self.context.as_ref().and_then(|context| context.label.as_ref()) {
            Some(label) if rules.is_none() && !is_unique(&self.puzzle) => Err(ReadError::new(
                self.line,
                format!(
                    "the label \"{label:.200}\" names a variant, and the puzzle has no unique solution under the \
                     classic rules; if those are its only rules, pass --rules classic"
                ),
            )),
            _ => Ok(()),
        }
    }

    /// Adds a title or a field of free text to the puzzle's labels.
    pub fn add_label(&mut self, text: &str) {
        self.share_label(label(text).as_ref());
    }

    #[inline]
    pub(super) fn share_label(&mut self, label: Option<&Arc<str>>) {
        if let Some(label) = label {
            self.context.get_or_insert_default().label.get_or_insert_with(|| label.clone());
        }
    }

    #[inline]
    pub(super) const fn start(puzzle: Puzzle) -> Self {
        Self { line: 0, puzzle, progress: None, context: None }
    }

    #[inline]
    pub(super) const fn classic(givens: Grid) -> Self {
        Self::start(Puzzle::new(givens))
    }

    /// The pencil-mark puzzle that allows just `marks`, where a lone mark is a given.
    pub(super) fn from_marks(marks: [Digits; 81]) -> Self {
        let mut givens = Grid::EMPTY;
        Cells::ALL.iter().for_each(|cell| givens.set(cell, marks[cell.index()].single()));
        Self::start(Puzzle::with_marks(givens, marks))
    }

    /// `puzzle` with `values` filled in, and with no candidate outside `candidates`.
    pub(super) fn played(puzzle: Puzzle, values: &Grid, candidates: &[Digits; 81]) -> Result<Self, Cause> {
        if let Some(given) = puzzle.givens().entries().find(|&given| !values.holds(given)) {
            return Err(format!("the given {} in {} is not among the values", given.digit, given.cell));
        }
        let mut position = Position::new(puzzle);
        values.entries().for_each(|value| position.place(value));
        position.open_cells().iter().for_each(|cell| position.keep(cell, candidates[cell.index()]));
        Ok(Self::at(position))
    }

    pub(super) fn at(position: Position) -> Self {
        let puzzle = position.puzzle().clone();
        Self { line: 0, puzzle, progress: (!position.is_start()).then(|| Box::new(position)), context: None }
    }

    /// A game in which a cell without `notes` has all of its candidates.
    pub(super) fn noted(givens: Grid, values: &Grid, notes: [Digits; 81]) -> Result<Self, Cause> {
        Self::played(
            Puzzle::new(givens),
            values,
            &notes.map(|it| if it.is_empty() { Digits::ALL } else { it }),
        )
    }

    /// The givens and the placed digits.
    pub(super) fn values(&self) -> &Grid {
        self.progress().map_or(self.puzzle.givens(), Position::values)
    }

    /// Whether no cell is blank, as in a solution.
    pub(super) fn is_full(&self) -> bool {
        !self.puzzle.givens().values().contains(&0)
    }

    #[inline]
    pub(super) const fn on_line(mut self, line: u64) -> Self {
        self.line = line;
        self
    }
}

/// An item or a fault, with its line.
pub(super) type Reading = Result<Item, ReadError>;

/// Gives an item, or its fault, a line.
pub(super) fn located(line: u64, reading: Result<Item, Cause>) -> Reading {
    reading.map(|item| item.on_line(line)).map_err(|cause| ReadError::new(line, cause))
}
