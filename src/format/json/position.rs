//! A position as the JSON object of the command line.

use crate::board::{Cells, Digits, Grid, Position, Puzzle, serialize_as};
use serde::Serialize;

/// A puzzle, the digits placed since, and the candidates left.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct PositionJson<'a> {
    givens: &'a Grid,
    /// The givens and the placed digits.
    values: &'a Grid,
    /// 81 strings such as `259`. That of a filled cell is empty.
    candidates: Vec<Digits>,
    /// What a pencil-mark puzzle allows in each cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    allowed: Option<Vec<Digits>>,
}

serialize_as!(Position, PositionJson);

impl Position {
    fn json(&self) -> PositionJson<'_> {
        let (givens, allowed) = (self.puzzle().givens(), allowed_field(self.puzzle()));
        let candidates = Cells::ALL.iter().map(|cell| self.candidates(cell)).collect();
        PositionJson { givens, values: self.values(), candidates, allowed }
    }
}

/// The field `allowed`, which only a pencil-mark puzzle has.
pub(crate) fn allowed_field(puzzle: &Puzzle) -> Option<Vec<Digits>> {
    let allowed = |cell| puzzle.givens().get(cell).map_or(puzzle.allowed(cell), |_| Digits::EMPTY);
    (!puzzle.is_classic()).then(|| Cells::ALL.iter().map(allowed).collect())
}
