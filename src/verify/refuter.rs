//! The first stage of the reason check: a short search on bit sets, which shows that no cover holds a
//! removed candidate. It can only accept, and leaves the rest to dancing links.

use super::geometry::{CONSTRAINTS, constraints_of};
use crate::board::Candidates;
use crate::board::bits::BitSet;
use std::collections::BTreeSet;

/// Branchings for one reason. A chain needs none.
const BUDGET: u32 = 2_000;

/// A set of the candidates of a reason's truths, with one bit for each.
type Options<const WORDS: usize> = BitSet<usize, WORDS>;
/// A set of a reason's truths, with one bit for each.
type Truths<const WORDS: usize> = BitSet<usize, WORDS>;

/// `removed` less the candidates that no cover of `truths` holds, up to the first that is in doubt.
/// `options` are all the candidates that meet a truth.
pub(super) fn unrefuted(options: &Candidates, truths: &[usize], removed: &Candidates) -> Candidates {
    match options.len().max(truths.len()).div_ceil(64) {
        ..=1 => Refuter::<1>::new().load(options, truths).unrefuted(removed),
        2 => Refuter::<2>::new().load(options, truths).unrefuted(removed),
        3 | 4 => Refuter::<4>::new().load(options, truths).unrefuted(removed),
        _ => *removed,
    }
}

struct Refuter<const WORDS: usize> {
    /// The constraints of each option, and the truths among them.
    options: Vec<([usize; 4], Truths<WORDS>)>,
    /// The options that meet each constraint.
    meeting: [Options<WORDS>; CONSTRAINTS],
    /// The options of each truth, and one more than the dead ends that it has caused.
    truths: Vec<(Options<WORDS>, usize)>,
    /// Sets of options that cannot meet all the truths in which they lie. Each way to fill a locked set
    /// leaves much the same options.
    dead_ends: BTreeSet<Options<WORDS>>,
    budget: u32,
}

impl<const WORDS: usize> Refuter<WORDS> {
    #[inline]
    fn new() -> Self {
        let (options, meeting) = (Vec::with_capacity(16), [Options::EMPTY; CONSTRAINTS]);
        Self { options, meeting, truths: Vec::new(), dead_ends: BTreeSet::new(), budget: BUDGET }
    }

    /// Takes the problem. This is apart from `new`, so that the large table is not copied.
    fn load(&mut self, options: &Candidates, truths: &[usize]) -> &mut Self {
        options.iter().map(constraints_of).for_each(|constraints| {
            let option = Options::of(self.options.len());
            constraints.into_iter().for_each(|constraint| self.meeting[constraint] |= option);
            self.options.push((constraints, Truths::EMPTY));
        });
        self.truths = truths.iter().map(|&truth| (self.meeting[truth], 1)).collect();
        for (truth, (options, _)) in self.truths.iter().enumerate() {
            options.iter().for_each(|option| self.options[option].1.insert(truth));
        }
        self
    }

    fn unrefuted(&mut self, removed: &Candidates) -> Candidates {
        let (mut unrefuted, all) = (*removed, (0..self.truths.len()).collect());
        // Every cover lies within `left`, and does without the option that was last refuted.
        let (mut left, mut refuted) = (self.take_singles(Options::FULL, all), Options::EMPTY);
        for assumed in removed.iter() {
            left = left.and_then(|left| self.without(left, refuted));
            let Some(left) = left else { return Candidates::EMPTY };
            let constraints = constraints_of(assumed);
            let (itself, rivals) = (self.option(constraints), self.rivals(constraints));
            if (itself - left).is_empty() && !self.has_no_cover(left, rivals, all) {
                break;
            }
            unrefuted.remove(assumed);
            refuted = itself;
        }
        unrefuted
    }

    /// Whether surely no cover lies within `left` less `gone`. In `left`, no truth's last option has a rival,
    /// and only the truths in `unmet` may have several.
    fn has_no_cover(&mut self, left: Options<WORDS>, gone: Options<WORDS>, mut unmet: Truths<WORDS>) -> bool {
        let Some(left) = self.without(left, gone) else { return true };
        // The search branches on the truth with the fewest options for each dead end that it has caused.
        let (mut open, mut choices, mut best_size, mut best_failures) =
            (Options::EMPTY, Options::EMPTY, 1, 0);
        for truth in unmet.iter() {
            let (options, failures) = (self.truths[truth].0 & left, self.truths[truth].1);
            if !options.has_several() {
                unmet.remove(truth);
                continue;
            }
            open |= options;
            if options.len() * best_failures < best_size * failures {
                (choices, best_size, best_failures) = (options, options.len(), failures);
            }
        }
        if self.dead_ends.contains(&open) {
            return true;
        }
        if choices.is_empty() || self.budget == 0 {
            return false;
        }
        self.budget -= 1;
        let is_dead =
            choices.iter().all(|it| self.has_no_cover(left, self.rivals(self.options[it].0), unmet));
        if is_dead {
            self.dead_ends.insert(open);
        }
        is_dead
    }

    /// `left` less `gone`, and less the rivals of each last option of a truth. None if a truth loses all its options.
    #[inline]
    fn without(&mut self, left: Options<WORDS>, gone: Options<WORDS>) -> Option<Options<WORDS>> {
        self.take_singles(left - gone, self.truths_of(left & gone))
    }

    /// As [`without`](Self::without), where only the truths in `changed` may have come down to one option or none.
    fn take_singles(
        &mut self,
        mut left: Options<WORDS>,
        mut changed: Truths<WORDS>,
    ) -> Option<Options<WORDS>> {
        while !changed.is_empty() {
            let before = left;
            for truth in changed.iter() {
                let options = self.truths[truth].0 & left;
                if options.has_several() {
                    continue;
                }
                let Some(single) = options.iter().next() else {
                    self.truths[truth].1 += 1;
                    return None;
                };
                left -= self.rivals(self.options[single].0);
            }
            changed = self.truths_of(before - left);
        }
        Some(left)
    }

    #[inline]
    fn truths_of(&self, options: Options<WORDS>) -> Truths<WORDS> {
        options.iter().fold(Truths::EMPTY, |truths, option| truths | self.options[option].1)
    }

    /// The candidate of these constraints, if it is an option. Only it meets both its cell and its row's digit.
    #[inline]
    fn option(&self, [cell, row, ..]: [usize; 4]) -> Options<WORDS> {
        self.meeting[cell] & self.meeting[row]
    }

    /// The options in conflict with the candidate of these constraints.
    #[inline]
    fn rivals(&self, constraints: [usize; 4]) -> Options<WORDS> {
        let [cell, row, col, block] = constraints.map(|constraint| self.meeting[constraint]);
        (cell | row | col | block) - self.option(constraints)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Cells, Digit, Digits, Grid, House, Position, Puzzle};

    /// Whether the first `cells` of the grid exclude 1r1c9, where the first row has only the lowest `digits`.
    fn is_refuted(cells: usize, digits: usize) -> bool {
        let mut position = Position::new(Puzzle::new(Grid::EMPTY));
        (0..8).for_each(|col| position.keep(Cell::at(0, col), Digits::ALL.iter().take(digits).collect()));
        let removed = Candidates::new(Digit::from_index(0), Cell::at(0, 8));
        let options = position.all_candidates().within(Cells::ALL.iter().take(cells).collect());
        unrefuted(&options, &Vec::from_iter(0..cells), &removed).is_empty()
    }

    #[test]
    fn the_largest_locked_set_is_within_the_budget() {
        assert!(is_refuted(8, 8));
        assert!(!is_refuted(7, 8) && !is_refuted(8, 9));
    }

    #[test]
    fn too_many_options_are_left_to_dancing_links() {
        assert!(is_refuted(34, 2) && !is_refuted(35, 2));
    }

    #[test]
    fn a_search_that_runs_out_of_budget_refutes_nothing() {
        let verdict = |budget| {
            let mut refuter = Refuter::<2> { budget, ..Refuter::new() };
            refuter.load(&Candidates::new(Digits::ALL, House::row(0)), &Vec::from_iter(0..9));
            // The first row must do without the digit 1.
            refuter.has_no_cover(Options::FULL, refuter.meeting[81], (0..9).collect())
        };
        assert!(verdict(BUDGET) && !verdict(20));
    }
}
