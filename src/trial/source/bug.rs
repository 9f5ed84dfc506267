//! Bivalue universal graves, true and false.
//!
//! Each open cell keeps its true digit and one false one. A false digit can show only if its true
//! cells in the same houses are open too, so one open cell calls for others until the set closes.
//! The result is a BUG in each house where no false digit repeats.

use super::embed::{dig, has_one_solution};
use super::thin::Base;
use crate::board::{Candidate, Candidates, Cell, Cells, Digits, Grid, Houses, Rng};
use crate::search;
use crate::trial::Sample;

const MAX_OPEN_CELLS: usize = 32;
const MAX_NODES: u32 = 200;

/// Which position to build. In each, one cell has three candidates and the others have two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bug {
    /// A BUG+1.
    True,
    /// It looks like a BUG+1 except in these houses, and its extra is false.
    FalseIn(Houses),
}

/// One attempt at a BUG, to which [`with_extras`] adds the extra candidates. Few succeed, since most
/// sets of open cells let in a second solution before they close.
pub(super) fn bug(kind: Bug, rng: &mut Rng) -> Option<Base> {
    let solution = search::random_solution(&[Digits::ALL; 81], rng, 1000)?;
    let first = rng.pick(Cells::ALL)?;
    let extra = Candidate::new(first, solution.get(first)?);
    let lax = if let Bug::FalseIn(houses) = kind { houses } else { Houses::EMPTY };
    let true_extra = (kind == Bug::True).then_some(extra);
    let mut builder = Builder { solution, places: solution.by_digit(), lax, true_extra, nodes: MAX_NODES };
    let mut start = Partial { wrong: Candidates::EMPTY, done: Cells::EMPTY, open: first.into() };
    for digit in
        rng.shuffled(Digits::ALL - extra.digit).into_iter().take(if true_extra.is_some() { 2 } else { 1 })
    {
        start = builder.with(&start, Candidate::new(first, digit));
    }
    if let Some(house) = rng.pick(first.houses() & lax) {
        // A repeat from the start keeps the false digits from being a second solution.
        let digit = start.wrong.at(first).first()?;
        let second =
            rng.pick(house.cells() - (first.houses() - lax).cells() - builder.places[digit] - first)?;
        start = builder.with(&Partial { open: start.open | second, ..start }, Candidate::new(second, digit));
    }
    let Partial { wrong, open, .. } =
        has_one_solution(&solution, !start.open).then(|| builder.close(&start, rng))??;
    let mut sample = Sample::from_givens(solution, dig(&solution, !open, !open, Cells::EMPTY, rng), true);
    sample.fill(!open);
    let kept = (wrong | builder.places) & *sample.position.all_candidates();
    (true_extra.is_some() || kept != *sample.position.all_candidates()).then_some(Base { sample, kept })
}

/// The BUG of `base` with its extras. A true one is a BUG+2 or a BUG+3 half of the time.
pub(super) fn with_extras(kind: Bug, base: &Base, rng: &mut Rng) -> Sample {
    let mut sample = base.sample.clone();
    let mut spare = *sample.position.all_candidates() - base.kept;
    let odd_cell = sample.position.open_cells().filter(|cell| base.kept.at(cell).len() > 2);
    // Extras lead to a step where they share a cell or a digit.
    let true_digit: Digits = odd_cell.iter().filter_map(|cell| sample.solution.get(cell)).collect();
    let akin = Candidates::new(Digits::ALL, odd_cell) | Candidates::new(true_digit, Cells::ALL);
    let count = if kind == Bug::True { rng.below(4).saturating_sub(1) } else { 1 };
    for _ in 0..count {
        let pool = if rng.percent(50) && !(spare & akin).is_empty() { spare & akin } else { spare };
        rng.pick(pool.iter().collect::<Vec<_>>()).into_iter().for_each(|extra| spare.remove(extra));
    }
    Digits::ALL.iter().for_each(|digit| sample.position.remove_from(digit, spare[digit]));
    sample
}

struct Builder {
    solution: Grid,
    places: Candidates,
    /// Houses in which a false digit may repeat.
    lax: Houses,
    /// A true digit that the BUG leaves out, so that each of its houses needs it false twice.
    true_extra: Option<Candidate>,
    /// The search nodes that are left.
    nodes: u32,
}

/// A BUG under construction.
#[derive(Clone, Copy)]
struct Partial {
    /// The false candidates so far.
    wrong: Candidates,
    /// The open cells that have their false candidate.
    done: Cells,
    open: Cells,
}

impl Builder {
    fn with(&self, partial: &Partial, wrong: Candidate) -> Partial {
        let open = partial.open | (self.places[wrong.digit] & wrong.cell.peers());
        Partial { wrong: partial.wrong | wrong.into(), done: partial.done | wrong.cell, open }
    }

    /// The false digits that `cell` can still take.
    fn choices(&self, partial: &Partial, cell: Cell) -> Digits {
        let strict = cell.houses() - self.lax;
        let seen = strict.cells();
        Digits::ALL.filter(|digit| {
            let others = partial.wrong[digit] & seen;
            let may_repeat = |extra: Candidate| {
                let most = |house| usize::from(extra.cell.houses().contains(house));
                extra.digit == digit && strict.iter().all(|house| (others & house).len() <= most(house))
            };
            self.solution.get(cell) != Some(digit)
                && (others.is_empty() || self.true_extra.is_some_and(may_repeat))
        })
    }

    /// Gives every open cell a false digit: first the cell with the fewest choices, and first the
    /// digit that opens the fewest new cells.
    fn close(&mut self, partial: &Partial, rng: &mut Rng) -> Option<Partial> {
        let choices = (partial.open - partial.done).iter().map(|cell| (cell, self.choices(partial, cell)));
        let Some((cell, digits)) = choices.min_by_key(|(_, digits)| digits.len()) else {
            return Some(*partial);
        };
        self.nodes = self.nodes.checked_sub(1)?;
        let mut next =
            rng.shuffled(digits.iter().map(|digit| self.with(partial, Candidate::new(cell, digit))));
        next.sort_by_key(|partial| partial.open.len());
        next.iter().take_while(|next| next.open.len() <= MAX_OPEN_CELLS).find_map(|next| {
            let stays_unique = next.open == partial.open || has_one_solution(&self.solution, !next.open);
            stays_unique.then(|| self.close(next, rng))?
        })
    }
}
