//! How many hidden singles are on offer at each move.

use super::direct::{hidden_singles, naked_singles};
use crate::board::{Candidate, Houses, Position};

/// How a solve by hidden singles alone goes. The fewer are on offer, the harder each is to find.
///
/// ```
/// use soundoku::rating::Singles;
///
/// let position = "..9.54.3.....368..2..9....4.....35..9..675..1...1......4.56..9.6.7...28..3.8.9.7.".parse()?;
/// let singles = Singles::of(&position);
/// assert!(singles.solved);
/// assert_eq!(singles.available.last(), Some(&1));
/// # Ok::<(), soundoku::board::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Singles {
    /// Whether hidden singles fill the grid.
    pub solved: bool,
    /// Before each move, the number of cells that are the only place for a digit in some house.
    /// A move fills the first of them, row by row.
    pub available: Vec<u8>,
    /// Whether hidden and naked singles together fill the grid.
    pub solved_with_naked: bool,
}

impl Singles {
    /// Plays hidden singles from `position`, which should hold a solution, until none is left.
    pub fn of(position: &Position) -> Self {
        let mut position = position.clone();
        let mut available = Vec::new();
        loop {
            let singles = hidden_singles(&position, Houses::ALL);
            let Some(cell) = singles.cells().first() else { break };
            let Some(digit) = singles.at(cell).first() else { break };
            available.push(singles.cells().len() as u8);
            position.place(Candidate::new(cell, digit));
        }
        let solved = position.is_filled();
        loop {
            let singles = naked_singles(&position) | hidden_singles(&position, Houses::ALL);
            if singles.is_empty() {
                return Self { solved, available, solved_with_naked: position.is_filled() };
            }
            singles.iter().for_each(|single| position.place(single));
        }
    }
}
