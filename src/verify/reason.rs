//! The reason check: a step must follow from the truths that it names, whatever the solution is.

use super::cover::{EXTRA, Matrix, REMOVAL, Search};
use super::geometry::{
    candidates_of, conflict, constraint_of, constraints_of, implied_truths, is_open, options_of,
};
use super::refuter::unrefuted;
use super::trade::{Keeps, Trades};
use super::{ReasonError, bug};
use crate::board::{Candidate, Candidates, Position, Uniqueness};
use crate::step::{Reason, Step, Truth};
use std::ops::ControlFlow;

/// Branchings before a reason counts as too costly: a few seconds' worth.
const BUDGET: u64 = 5_000_000;
/// Likewise, the ways to fill the deadly cells in which a trade is sought.
const MAX_FILLINGS: usize = 200_000;
/// A search on so few truths gains nothing from those that they imply.
const FEW_TRUTHS: usize = 8;

/// Checks that `step` follows from its reason.
///
/// A *cover* is a choice of candidates, no two in conflict, that meets each truth. A removal is
/// justified when no cover holds the removed candidate, or when each that does also holds a trade
/// in the deadly cells. A placement is checked as the removal of the cell's other candidates.
///
/// `most_truths` is what the step's technique declares, and `puzzle` is the verdict of
/// [`count`](super::count) on the position's puzzle.
///
/// # Errors
/// The first fault found in the reason.
pub fn check_reason(
    position: &Position,
    step: &Step,
    most_truths: usize,
    puzzle: Uniqueness,
) -> Result<(), ReasonError> {
    check_trading(position, step, most_truths, puzzle, &|_, _| true)
}

/// As [`check_reason`], where a trade counts only if it `keeps` the puzzle's other rules.
pub(super) fn check_trading(
    position: &Position,
    step: &Step,
    most_truths: usize,
    puzzle: Uniqueness,
    keeps: Keeps,
) -> Result<(), ReasonError> {
    let reason = step.reason();
    let (mut truths, mut settled) = (Vec::with_capacity(32), None);
    reason.truths().for_each(|truth| {
        truths.push(constraint_of(truth));
        if !is_open(position, truth) {
            settled.get_or_insert(truth);
        }
    });
    let named = truths.len();
    if named > most_truths {
        return Err(ReasonError::TooManyTruths { named, most: most_truths });
    }
    if let Some(truth) = settled {
        return Err(ReasonError::SettledTruth(truth));
    }
    if reason.assumes_unique() && puzzle != Uniqueness::Unique {
        return Err(ReasonError::NotUnique);
    }
    if !reason.extras().is_empty() {
        bug::check(position, reason.extras())?;
    }
    let removed = removals(position, step)?;
    if removed.is_empty() || (named == 1 && one_truth_excludes(position, truths[0], &removed)) {
        return Ok(());
    }
    if named > FEW_TRUTHS {
        truths.extend(implied_truths(position, reason));
    }
    let unsettled = unrefuted(&options_of(position, reason), &truths, &removed);
    if unsettled.is_empty() { Ok(()) } else { check_covers(position, reason, &unsettled, keeps) }
}

/// The reason check of a single: whether `candidate`, and no other, meets `truth`.
#[inline]
pub(crate) fn is_only_cover(position: &Position, truth: Truth, candidate: Candidate) -> bool {
    let constraint = constraint_of(truth);
    position.has(candidate)
        && constraints_of(candidate).contains(&constraint)
        && candidates_of(position, constraint).count() == 1
}

/// The candidates of `position` that the step says are false.
pub(super) fn removals(position: &Position, step: &Step) -> Result<Candidates, ReasonError> {
    let mut removed = *step.removed() & *position.all_candidates();
    for placed in step.placed().iter() {
        if !position.has(placed) {
            return Err(ReasonError::NotACandidate(placed));
        }
        for digit in position.candidates(placed.cell) - placed.digit {
            removed.insert(Candidate::new(placed.cell, digit));
        }
    }
    Ok(removed)
}

/// The covers of one truth are its candidates, so most steps of a solve need no matrix.
fn one_truth_excludes(position: &Position, truth: usize, removed: &Candidates) -> bool {
    candidates_of(position, truth).all(|cover| removed.iter().all(|removed| conflict(cover, removed)))
}

fn check_covers(
    position: &Position,
    reason: &Reason,
    removed: &Candidates,
    keeps: Keeps,
) -> Result<(), ReasonError> {
    let mut trades = Trades::new(position, reason.deadly(), keeps);
    let search = matrix(position, reason, removed).search(BUDGET, |cover| {
        if reason.deadly().is_empty() {
            ControlFlow::Break(ReasonError::Covered { cover: cover.to_vec() })
        } else if trades.found() == MAX_FILLINGS {
            ControlFlow::Break(ReasonError::TooCostly)
        } else if trades.exist_in(cover) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(ReasonError::NoTrade { cover: cover.to_vec() })
        }
    });
    match search {
        Search::Exhausted => Ok(()),
        Search::Stopped(rejection) => Err(rejection),
        Search::OutOfBudget => Err(ReasonError::TooCostly),
    }
}

/// The problem whose covers meet every truth, hold a removed candidate, and hold an extra if the
/// reason names any.
///
/// A cover may hold several removed candidates or extras, of which just one meets the item. So
/// each is offered both with its mark and, if a truth can use it, without.
fn matrix(position: &Position, reason: &Reason, removed: &Candidates) -> Matrix {
    let extras: Candidates = reason.extras().iter().copied().collect();
    let marks = [REMOVAL].into_iter().chain((!extras.is_empty()).then_some(EXTRA));
    let mut matrix = Matrix::new(marks.chain(reason.truths().map(constraint_of)));
    let offers: [(Candidates, &[usize]); 4] = [
        (options_of(position, reason), &[]),
        (*removed, &[REMOVAL]),
        (extras, &[EXTRA]),
        (*removed & extras, &[REMOVAL, EXTRA]),
    ];
    for (candidates, marks) in offers {
        candidates.iter().for_each(|candidate| matrix.offer(candidate, marks));
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Cells, Digit, Grid, House, Houses, Puzzle, Rng};

    #[test]
    fn only_12_of_the_36_covers_of_type_d_hold_a_trade() {
        let position: Position =
            ".........7..6..9.484.5...6......9...4.98..6..65.7..8..57.98..129....7.4....45...9"
                .parse()
                .unwrap();
        let cells: Cells = (0..6).flat_map(|row| [0, 3].map(|col| Cell::at(row, col + row % 3))).collect();
        let step = Step::place(Digit::from_index(3), Cell::at(5, 5)).because_cells(cells).with_deadly(cells);
        let mut trades = Trades::new(&position, cells, &|_, _| true);
        let (mut covers, mut with_trade) = (0, 0);
        matrix(&position, step.reason(), &removals(&position, &step).unwrap()).search(BUDGET, |cover| {
            covers += 1;
            with_trade += usize::from(trades.exist_in(cover));
            ControlFlow::<()>::Continue(())
        });
        assert_eq!((covers, with_trade), (36, 12));
    }

    #[test]
    fn the_first_stage_refutes_just_what_dancing_links_refutes() {
        let (mut rng, mut refuted, mut covered) = (Rng::new(1), 0, 0);
        for _ in 0..200 {
            let (mut position, corner) =
                (Position::new(Puzzle::new(Grid::EMPTY)), House::block(0).cells() | House::row(0));
            for cell in Cells::ALL {
                let count = if corner.contains(cell) { 2 + rng.below(4) } else { 0 };
                position.keep(cell, (0..count).map(|_| Digit::from_index(rng.below(7))).collect());
            }
            let (cells, digit) = (corner.filter(|_| rng.percent(50)), Digit::from_index(0));
            let houses = position.places(digit).houses().filter(|_| rng.percent(20));
            let step = Step::default().because_cells(cells).because_houses(digit, houses);
            let mut truths = Vec::from_iter(step.reason().truths().map(constraint_of));
            truths.extend(implied_truths(&position, step.reason()));
            let unrefuted = |removed| unrefuted(&options_of(&position, step.reason()), &truths, &removed);
            let has_cover = |&it: &_| {
                check_covers(&position, step.reason(), &Candidates::from(it), &|_, _| true).is_err()
            };
            let all = *position.all_candidates();
            let in_covers: Candidates = all.iter().filter(has_cover).collect();
            assert_eq!(unrefuted(all - in_covers), Candidates::EMPTY, "{step:?}");
            for removed in all.iter() {
                let is_left =
                    |removed_with: Candidates| unrefuted(removed_with | removed.into()).contains(removed);
                let wanted = in_covers.contains(removed);
                assert_eq!(
                    [Candidates::EMPTY, all - in_covers].map(is_left),
                    [wanted; 2],
                    "{removed:?} by {step:?}"
                );
            }
            refuted += (all - in_covers).len();
            covered += in_covers.len();
        }
        assert!(refuted > 500 && covered > 500, "{refuted} {covered}");
    }

    #[test]
    fn every_cover_meets_the_implied_truths() {
        let (mut rng, mut met) = (Rng::new(1), 0);
        let digit = Digit::from_index(0);
        for _ in 0..2_000 {
            let mut position = Position::new(Puzzle::new(Grid::EMPTY));
            let cols = Houses::COLS.filter(|_| rng.percent(50)).cells();
            position.remove_from(digit, Cells::ALL.filter(|cell| !cols.contains(cell) || rng.percent(50)));
            let houses = position.places(digit).houses();
            let houses =
                houses.filter(|house| rng.percent(if Houses::ROWS.contains(house) { 40 } else { 5 }));
            let step = Step::default().because_houses(digit, houses);
            let implied = implied_truths(&position, step.reason());
            let mut matrix = Matrix::new(step.reason().truths().map(constraint_of));
            options_of(&position, step.reason()).iter().for_each(|option| matrix.offer(option, &[]));
            matrix.search(BUDGET, |cover| {
                let meets = |truth| cover.iter().any(|&it| constraints_of(it).contains(truth));
                assert!(implied.iter().all(meets), "{cover:?} of {step:?}");
                met += implied.len();
                ControlFlow::<()>::Continue(())
            });
        }
        assert!(met > 1_000, "{met}");
    }

    #[test]
    fn deadly_cells_with_too_many_fillings_are_not_accepted() {
        let position = Position::new(Puzzle::new(Grid::EMPTY));
        let rows = House::row(0).cells() | House::row(1);
        let step = Step::remove(Digit::from_index(0), Cell::at(0, 0)).because_cells(rows).with_deadly(rows);
        assert_eq!(check_reason(&position, &step, 18, Uniqueness::Unique), Err(ReasonError::TooCostly));
    }

    #[test]
    fn a_single_is_the_one_candidate_of_its_truth() {
        let mut position = Position::new(Puzzle::new(Grid::EMPTY));
        let (cell, other, [one, two]) = (Cell::at(0, 0), Cell::at(4, 4), [0, 1].map(Digit::from_index));
        position.keep(cell, one.into());
        let is_single =
            |truth, cell, digit| is_only_cover(&position, Truth::Cell(truth), Candidate::new(cell, digit));
        assert!(is_single(cell, cell, one));
        assert!(!is_single(cell, cell, two) && !is_single(cell, other, one) && !is_single(other, other, one));
    }
}
