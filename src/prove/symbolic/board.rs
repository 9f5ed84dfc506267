//! Any valid position with a solution that it holds, as literals.

use super::circuit::{Circuit, Lit};
use crate::board::{Candidate, Cell, Cells, Digits, Houses};

/// The SAT variables of a position and its solution: 729 for each of `values` and `possible`, and 81 for the
/// others.
pub(super) struct Board {
    values: Vec<Lit>,
    possible: Vec<Lit>,
    filled: Vec<Lit>,
    givens: Vec<Lit>,
}

impl Board {
    /// Without `is_solved` only the filled cells have values, and the position need only be free of clashes.
    /// With `is_natural` no candidate is missing unless a filled cell rules it out.
    pub(super) fn new(circuit: &mut Circuit, is_solved: bool, is_natural: bool) -> Self {
        let [values, possible, filled, givens] = [729, 729, 81, 81].map(|count| circuit.several(count));
        let (board, yes, solved) =
            (Self { values, possible, filled, givens }, circuit.yes, circuit.constant(is_solved));
        let mut filled_with = Vec::new();
        for cell in Cells::ALL {
            let (filled, entries) =
                (board.filled(cell), || Digits::ALL.iter().map(|digit| Candidate::new(cell, digit)));
            let values: Vec<Lit> = entries().map(|entry| board.value(entry)).collect();
            let has_value = circuit.any([solved, filled]);
            circuit.at_most_one(yes, &values);
            circuit.add(values.iter().copied().chain([!has_value]));
            circuit.add(entries().map(|entry| board.possible(entry)));
            circuit.add([!board.given(cell), filled]);
            for entry in entries() {
                circuit.add([!board.value(entry), has_value]);
                circuit.add([!board.value(entry), board.possible(entry)]);
                circuit.add([!board.possible(entry), !filled, board.value(entry)]);
                filled_with.push(circuit.all([filled, board.value(entry)]));
            }
        }
        for digit in Digits::ALL {
            let mut is_filled_in = Vec::new();
            for house in Houses::ALL {
                let entries = || house.cells().iter().map(|cell| Candidate::new(cell, digit));
                let values: Vec<Lit> = entries().map(|entry| board.value(entry)).collect();
                circuit.at_most_one(yes, &values);
                circuit.add(values.into_iter().chain([!solved]));
                is_filled_in.push(circuit.any(entries().map(|entry| filled_with[slot(entry)])));
            }
            for cell in Cells::ALL {
                let (possible, filled) = (board.possible(Candidate::new(cell, digit)), board.filled(cell));
                let causes = || cell.houses().iter().map(|house| is_filled_in[house.index()]);
                causes().for_each(|cause| circuit.add([!possible, filled, !cause]));
                circuit.add(causes().chain([possible, filled, circuit.constant(!is_natural)]));
            }
        }
        board
    }

    /// The solution has this digit here.
    pub(super) fn value(&self, entry: Candidate) -> Lit {
        self.values[slot(entry)]
    }

    /// The cell has this candidate, or is filled with it.
    pub(super) fn possible(&self, entry: Candidate) -> Lit {
        self.possible[slot(entry)]
    }

    pub(super) fn filled(&self, cell: Cell) -> Lit {
        self.filled[cell.index()]
    }

    pub(super) fn given(&self, cell: Cell) -> Lit {
        self.givens[cell.index()]
    }
}

/// The place of a candidate in a list of 729 literals.
pub(super) const fn slot(entry: Candidate) -> usize {
    9 * entry.cell.index() + entry.digit.index()
}

/// Every candidate, in the order of their slots.
pub(super) fn entries() -> impl Iterator<Item = Candidate> {
    Cells::ALL.iter().flat_map(|cell| Digits::ALL.iter().map(move |digit| Candidate::new(cell, digit)))
}
