//! A position as the JSON object of the command line.

use crate::board::{Cell, Cells, Digits, Grid, Position, Puzzle};
use serde::{Serialize, Serializer};

/// The field `allowed`, which only a pencil-mark puzzle has.
pub(crate) fn allowed_field(puzzle: &Puzzle) -> Option<Vec<Digits>> {
    let allowed = |cell: Cell| puzzle.givens().get(cell).map_or(puzzle.allowed(cell), |_| Digits::EMPTY);
    (!puzzle.is_classic()).then(|| Cells::ALL.iter().map(allowed).collect())
}

#[derive(Serialize)]
struct PositionJson<'a> {
    givens: &'a Grid,
    values: &'a Grid,
    candidates: Vec<Digits>,
    #[serde(skip_serializing_if = "Option::is_none")]
    allowed: Option<Vec<Digits>>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PositionJson {
            givens: self.puzzle().givens(),
            values: self.values(),
            candidates: Cells::ALL.iter().map(|cell| self.candidates(cell)).collect(),
            allowed: allowed_field(self.puzzle()),
        }
        .serialize(serializer)
    }
}
