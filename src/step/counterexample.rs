//! A position in which a conclusion is false.

use super::Conclusion;
use crate::board::{Grid, Position};

/// A position, a solution that it holds, and a conclusion that the solution contradicts.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Counterexample {
    /// Where the conclusion was drawn.
    pub position: Position,
    /// A solution of the puzzle that the position still holds.
    pub solution: Grid,
    /// The false conclusion.
    pub wrong: Conclusion,
}

impl Counterexample {
    /// Such as "r1c2<>3 is false, since a solution has 3 in r1c2".
    pub(crate) fn in_words(&self) -> String {
        let cell = self.wrong.candidate().cell;
        format!(
            "{} is false, since a solution has {} in {cell}",
            self.wrong,
            self.solution.values()[cell.index()]
        )
    }
}
