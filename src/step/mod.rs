//! Steps, their reasons and their notation, and the trait of whatever finds them.

mod argument;
mod conclusion;
mod counterexample;
mod example;
mod explanation;
mod json;
mod reason;
mod sink;
mod technique;
mod truth_id;
mod variant;

pub use argument::{Addend, Argument, ConditionId, Deduction, Premise};
pub use conclusion::Conclusion;
pub use counterexample::Counterexample;
pub use example::Example;
pub use explanation::{Explanation, Link, Node};
pub use reason::{Reason, Truth};
pub use sink::{Flow, Steps};
pub use technique::Technique;
pub(crate) use truth_id::{TruthId, TruthSet};
pub use variant::{VariantConclusion, VariantCounterexample};

use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Digits, Houses, Position};
use crate::clue::{DigitSet, VariantPosition};

/// What a technique removes or places, why, and what a person needs to follow it.
///
/// It serialises as the JSON object of the command line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Step {
    technique: String,
    removed: Candidates,
    placed: Candidates,
    reason: Reason,
    pattern_cells: Cells,
    guardians: Vec<Candidate>,
    explanation: Explanation,
}

impl Step {
    /// The step that removes `digits` from `cells`. [`Steps`] drops those that are already gone.
    #[inline]
    pub fn remove(digits: impl Into<Digits>, cells: impl Into<Cells>) -> Self {
        Self::remove_all(Candidates::new(digits, cells))
    }

    /// The step that removes these candidates.
    #[inline]
    pub fn remove_all(removed: Candidates) -> Self {
        Self { removed, ..Self::default() }
    }

    /// The step that fills `cell` with `digit`.
    #[inline]
    pub fn place(digit: Digit, cell: Cell) -> Self {
        Self::default().and_place(digit, cell)
    }

    /// Also removes `digits` from `cells`.
    #[inline]
    pub fn and_remove(mut self, digits: impl Into<Digits>, cells: impl Into<Cells>) -> Self {
        self.removed |= Candidates::new(digits, cells);
        self
    }

    /// Also fills `cell` with `digit`.
    #[inline]
    pub fn and_place(mut self, digit: Digit, cell: Cell) -> Self {
        self.placed.insert(Candidate::new(cell, digit));
        self
    }

    /// Also removes and places what `others` do.
    pub(crate) fn with_conclusions_of(mut self, others: &[Self]) -> Self {
        for other in others {
            self.removed |= other.removed;
            self.placed |= other.placed;
        }
        self
    }

    /// Names as truths that each of `cells` takes one of its candidates.
    #[inline]
    pub fn because_cells(mut self, cells: impl Into<Cells>) -> Self {
        self.reason.cells |= cells;
        self
    }

    /// Names as truths that each of `digits` goes somewhere in each of `houses`.
    #[inline]
    pub fn because_houses(mut self, digits: impl Into<Digits>, houses: impl Into<Houses>) -> Self {
        let houses = houses.into();
        for digit in digits.into() {
            self.reason.houses[digit.index()] |= houses;
        }
        self
    }

    /// Names these truths.
    pub fn because(mut self, truths: impl IntoIterator<Item = Truth>) -> Self {
        truths.into_iter().for_each(|truth| match truth {
            Truth::Cell(cell) => self.reason.cells.insert(cell),
            Truth::House(digit, house) => self.reason.houses[digit.index()].insert(house),
        });
        self
    }

    /// Names the cells that would hold a trade, and so a second solution, if the step were wrong.
    /// An open cell among them counts only where a truth fills it.
    #[inline]
    pub fn with_deadly(mut self, cells: impl Into<Cells>) -> Self {
        self.reason.deadly |= cells;
        self
    }

    /// Names the candidates without which the position is a bivalue universal grave.
    pub fn with_extras(mut self, extras: Candidates) -> Self {
        self.reason.extras = extras.iter().collect();
        self.reason.extras.sort_unstable();
        self
    }

    /// Gives the deductions by which the step follows from a variant's clues.
    pub fn with_argument(mut self, argument: Argument) -> Self {
        self.reason.argument = Some(Box::new(argument));
        self
    }

    /// Names the cells and the guardians of the step's pattern. They are for the reader, and no part of the reason.
    pub(crate) fn with_pattern(mut self, cells: Cells, guardians: Candidates) -> Self {
        self.pattern_cells = cells;
        self.guardians = guardians.iter().collect();
        self.guardians.sort_unstable();
        self
    }

    /// The guardians of the pattern that the step rests on, of which one is true. Empty if there is no pattern.
    pub fn guardians(&self) -> &[Candidate] {
        &self.guardians
    }

    /// The cells of the pattern that has the [`guardians`](Self::guardians).
    pub const fn pattern_cells(&self) -> Cells {
        self.pattern_cells
    }

    /// The id of the technique that found the step.
    pub fn technique(&self) -> &str {
        &self.technique
    }

    /// The candidates that the step removes.
    #[inline]
    pub const fn removed(&self) -> &Candidates {
        &self.removed
    }

    /// The digits that the step places.
    #[inline]
    pub const fn placed(&self) -> &Candidates {
        &self.placed
    }

    /// Why the step holds, in the form that the verifier checks.
    #[inline]
    pub const fn reason(&self) -> &Reason {
        &self.reason
    }

    /// Why the step holds, in the form that a person follows.
    pub const fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    /// The placements and then the removals, each in the order of their cells.
    pub fn conclusions(&self) -> Vec<Conclusion> {
        let placements = self.placed.iter().map(Conclusion::Place);
        let mut all: Vec<_> = placements.chain(self.removed.iter().map(Conclusion::Remove)).collect();
        all.sort_unstable();
        all
    }

    /// The conclusions in short form, such as `r4c5=6, r1c23<>7`.
    pub fn summary(&self) -> String {
        let part = |set: &Candidates, sign: &'static str| {
            let set = *set;
            set.digits().iter().map(move |digit| format!("{}{sign}{digit}", set[digit]))
        };
        part(&self.placed, "=").chain(part(&self.removed, "<>")).collect::<Vec<_>>().join(", ")
    }

    /// Makes the step's removals and placements in `position`.
    #[inline]
    pub fn apply(&self, position: &mut Position) {
        for digit in Digits::ALL {
            position.remove_from(digit, self.removed[digit]);
            self.placed[digit].iter().for_each(|cell| position.place(Candidate::new(cell, digit)));
        }
    }

    /// As [`apply`](Self::apply), in a variant of size 9.
    pub fn apply_to_variant(&self, position: &mut VariantPosition) {
        for cell in self.removed.cells() {
            position.keep(cell.index(), DigitSet((!self.removed.at(cell)).bits()));
        }
        self.placed.iter().for_each(|placed| position.place(placed.cell.index(), placed.digit.get()));
    }

    /// This step as found by `technique`, with its explanation.
    pub(crate) fn described(self, technique: &str, explanation: Explanation) -> Self {
        Self { technique: technique.to_owned(), explanation, ..self }
    }
}

impl From<Conclusion> for Step {
    fn from(conclusion: Conclusion) -> Self {
        match conclusion {
            Conclusion::Place(Candidate { cell, digit }) => Self::place(digit, cell),
            Conclusion::Remove(Candidate { cell, digit }) => Self::remove(digit, cell),
        }
    }
}
