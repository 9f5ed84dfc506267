//! What a node says of the candidates, and whether a link between two nodes holds.

use crate::board::{Candidate, Candidates, Cell, Cells, Digits, Position};
use crate::notation::chain::Term;
use crate::step::Truth;
use crate::technique::members;

/// Choices tried for one link. A set of eight cells needs a fraction of them.
const BUDGET: u32 = 200_000;

/// A link with too many cases to check.
pub(crate) struct TooCostly;

/// Candidates that do what was asked, if there are any.
type Choice = Result<Option<Vec<Candidate>>, TooCostly>;

type Rivals<'a> = dyn Fn(Candidate) -> Candidates + 'a;

impl Term {
    /// The candidates that the node names.
    pub(super) fn candidates(&self, position: &Position) -> Candidates {
        Candidates::new(self.digits.all, self.cells) & *position.all_candidates()
    }

    /// Whether the cells are a set in a house and one more that sees into it. A digit of such a set
    /// may stand for only some of its places.
    pub(super) fn is_bent(&self) -> bool {
        let is_outside = |cell: Cell| {
            let rest = self.cells - cell;
            rest.len() > 1 && !rest.common_houses().is_empty() && cell.peers().intersects(rest)
        };
        self.cells.common_houses().is_empty() && self.cells.iter().any(is_outside)
    }

    /// The node is true if each of these has a true candidate. `(12)r1c123` says that the cells hold
    /// both digits. With more digits than cells, it says that the cells hold no other.
    pub(super) fn clauses(&self, position: &Position) -> Vec<Candidates> {
        let (named, cells) = (self.candidates(position), self.cells & position.open_cells());
        if self.digits.is_choice {
            vec![named]
        } else if self.digits.all.len() > cells.len().max(1) {
            cells.iter().map(|cell| named & Candidates::new(Digits::ALL, cell)).collect()
        } else {
            self.digits.all.iter().map(|digit| named & Candidates::new(digit, cells)).collect()
        }
    }
}

/// The candidates that conflict with every one of `candidates`.
pub(crate) fn common_rivals(candidates: Candidates) -> Candidates {
    let (cells, digits) = (candidates.cells(), candidates.digits());
    let mut rivals = Candidates::EMPTY;
    for digit in Digits::ALL {
        // A rival sees each candidate of its own digit, and shares the cell of each other.
        let own = candidates[digit];
        let others: Cells =
            if own.is_empty() { cells } else { (digits - digit).iter().map(|it| candidates[it]).collect() };
        if others.len() <= 1 {
            rivals[digit] = own.common_peers() & if others.is_empty() { Cells::ALL } else { others };
        }
    }
    rivals
}

pub(crate) fn candidates_of(position: &Position, truth: Truth) -> Candidates {
    members(position, truth).collect()
}

/// The truths that have one of `candidates`: cells, then rows, columns and boxes.
pub(super) fn truths_meeting(candidates: Candidates) -> impl Iterator<Item = Truth> {
    let in_houses =
        move |digit| candidates[digit].houses().iter().map(move |house| Truth::House(digit, house));
    candidates.cells().iter().map(Truth::Cell).chain(candidates.digits().iter().flat_map(in_houses))
}

/// Candidates among `open`, no two in conflict, that meet each clause.
pub(super) fn choice(clauses: &[Candidates], open: Candidates) -> Choice {
    choice_under(clauses, open, &|candidate| common_rivals(candidate.into()))
}

/// The same, where a candidate conflicts only with its `rivals`.
pub(crate) fn choice_under(clauses: &[Candidates], open: Candidates, rivals: &Rivals<'_>) -> Choice {
    fn extend(clauses: &[Candidates], open: Candidates, rivals: &Rivals<'_>, budget: &mut u32) -> Choice {
        let Some(fewest) = clauses.iter().map(|&clause| clause & open).min_by_key(Candidates::len) else {
            return Ok(Some(Vec::new()));
        };
        for candidate in fewest.iter() {
            *budget = budget.checked_sub(1).ok_or(TooCostly)?;
            let rest: Vec<Candidates> =
                clauses.iter().copied().filter(|it| !it.contains(candidate)).collect();
            if let Some(mut chosen) = extend(&rest, open - rivals(candidate), rivals, budget)? {
                chosen.push(candidate);
                return Ok(Some(chosen));
            }
        }
        Ok(None)
    }
    extend(clauses, open, rivals, &mut { BUDGET })
}

/// A way for both nodes to be true. The link between them is weak if there is none.
pub(super) fn both_true(position: &Position, nodes: [&Term; 2]) -> Choice {
    choice(&nodes.map(|node| node.clauses(position)).concat(), *position.all_candidates())
}

/// A way to meet `truths` with both nodes false. The truths make the link strong if there is none.
pub(super) fn both_false(position: &Position, [from, to]: [&Term; 2], truths: &[Truth]) -> Choice {
    let clauses: Vec<Candidates> = truths.iter().map(|&truth| candidates_of(position, truth)).collect();
    for one in from.clauses(position) {
        for other in to.clauses(position) {
            if let Some(chosen) = choice(&clauses, *position.all_candidates() - one - other)? {
                return Ok(Some(chosen));
            }
        }
    }
    Ok(None)
}

/// The open cells among `cells`, as truths.
pub(super) fn set_truths(position: &Position, cells: Cells) -> Vec<Truth> {
    (cells & position.open_cells()).iter().map(Truth::Cell).collect()
}

/// What may make a link strong: one digit in a house that holds both nodes, or for several digits an
/// almost locked or almost hidden set of the nodes' own cells and digits.
pub(super) fn bases(position: &Position, [from, to]: [&Term; 2]) -> Vec<Vec<Truth>> {
    let (digits, cells) = (from.digits.all | to.digits.all, (from.cells | to.cells) & position.open_cells());
    if let Some(digit) = digits.single() {
        let places = (from.candidates(position) | to.candidates(position)).cells();
        return places.common_houses().iter().map(|house| vec![Truth::House(digit, house)]).collect();
    }
    let houses = cells.common_houses();
    let naked = (from.cells == to.cells || !houses.is_empty()).then(|| set_truths(position, cells));
    let hidden = houses.iter().map(|house| digits.iter().map(|digit| Truth::House(digit, house)).collect());
    // In one cell, two digits are strongly linked only by that cell.
    let is_live = |truths: &Vec<Truth>| truths.iter().all(|&truth| members(position, truth).next().is_some());
    naked.into_iter().chain(hidden.filter(|_| cells.len() > 1)).filter(is_live).collect()
}
