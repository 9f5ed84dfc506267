//! Singles, and Sudoku Explainer's direct techniques: a pattern that at once leaves a hidden single.
//!
//! A direct technique places that single and removes nothing else. Which of several it takes does
//! not matter, since none spoils another.

use crate::board::{Candidate, Candidates, Cells, Digits, Houses, Position};

/// The hidden singles in `houses`.
pub(super) fn hidden_singles(position: &Position, houses: Houses) -> Candidates {
    let mut singles = Candidates::EMPTY;
    for digit in Digits::ALL {
        let places = position.places(digit);
        singles[digit] = places & (places.houses_with_one() & houses).cells();
    }
    singles
}

/// The candidates of the cells that have only one.
pub(super) fn naked_singles(position: &Position) -> Candidates {
    *position.all_candidates() & Candidates::new(Digits::ALL, position.cells_with(1))
}

/// The candidates of the cells that are the last open ones of a house.
pub(super) fn full_houses(position: &Position) -> Candidates {
    let open = position.open_cells();
    *position.all_candidates() & Candidates::new(Digits::ALL, open & open.houses_with_one().cells())
}

/// A single that locked candidates leave in a house of the same kind as their base.
pub(super) fn after_locking(position: &Position, bases: Houses, covers: Houses) -> Candidates {
    for digit in Digits::ALL {
        let places = position.places(digit);
        for base in bases {
            let locked = places & base;
            let Some(first) = locked.first() else { continue };
            for cover in (first.houses() & covers).filter(|cover| locked.is_subset(cover.cells())) {
                let removed = (places & cover) - base;
                let mut others = removed.iter().map(|cell| cell.house(base.kind()));
                if let Some(cell) = others.find_map(|other| ((places & other) - cover).single()) {
                    return Candidates::new(digit, cell);
                }
            }
        }
    }
    Candidates::EMPTY
}

/// A single that a hidden subset leaves in its own house.
pub(super) fn after_hidden_subset(position: &Position, size: usize) -> Candidates {
    let found = Houses::ALL.iter().find_map(|house| {
        let places = |digit| position.places_in(digit, house);
        let few = Digits::ALL.filter(|digit| (2..=size).contains(&places(digit).len()));
        few.subsets(size).find_map(|digits| {
            let cells: Cells = digits.iter().map(places).collect();
            let single = |digit| Some(Candidate::new((places(digit) - cells).single()?, digit));
            (cells.len() == size).then(|| (!digits).iter().find_map(single))?
        })
    });
    found.map_or(Candidates::EMPTY, Candidates::from)
}
