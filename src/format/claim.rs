//! Checking the solution that an input claims for its puzzle.

use crate::board::{Cells, Grid, Puzzle};

/// Why `claim` does not solve `puzzle`, starting with the cell at fault.
pub(super) fn claim_fault(claim: &Grid, puzzle: &Puzzle) -> Option<String> {
    if let Some(cell) = (!claim.filled()).first() {
        return Some(format!("{cell} is blank"));
    }
    if let Some(entry) = claim.entries().find(|entry| !puzzle.allowed(entry.cell).contains(entry.digit)) {
        let (cell, digit) = (entry.cell, entry.digit);
        return Some(match puzzle.givens().get(cell) {
            Some(given) => format!("{cell} is {digit}, but its given is {given}"),
            None => format!("{cell} is {digit}, but the puzzle allows only {} there", puzzle.allowed(cell)),
        });
    }
    // A mistyped cell clashes in each of its houses, and each of the cells that it meets only with it.
    let by_digit = claim.by_digit();
    let clashes = claim.entries().map(|entry| (entry, by_digit[entry.digit] & entry.cell.peers()));
    let (entry, others): (_, Cells) = clashes.min_by_key(|(_, others)| std::cmp::Reverse(others.len()))?;
    let others: Vec<String> = others.iter().map(|cell| cell.to_string()).collect();
    (!others.is_empty())
        .then(|| format!("{} is {}, and clashes with {}", entry.cell, entry.digit, others.join(", ")))
}
