//! Trades: other ways to fill some cells that leave each house the same digits.

use super::geometry::houses_of;
use crate::board::{Candidate, Cells, Digits, Position, Puzzle};
use std::collections::BTreeSet;

/// Whether the digits of some cells, and others in their place, are alike to all rules but the classic ones.
pub(super) type Keeps<'a> = &'a dyn Fn(&[Candidate], &[Candidate]) -> bool;

/// Looks for trades in the deadly cells of one step.
pub(super) struct Trades<'a> {
    position: &'a Position,
    deadly: Cells,
    keeps: Keeps<'a>,
    /// Fillings that are known to hold a trade. Many covers agree in the deadly cells.
    tradable: BTreeSet<Vec<Candidate>>,
}

impl<'a> Trades<'a> {
    pub(super) fn new(position: &'a Position, deadly: Cells, keeps: Keeps<'a>) -> Self {
        Self { position, deadly, keeps, tradable: BTreeSet::new() }
    }

    /// How many fillings have been found to hold a trade.
    pub(super) fn found(&self) -> usize {
        self.tradable.len()
    }

    /// Whether the deadly cells hold a trade once `cover` is true.
    ///
    /// A placed cell counts with its digit. A cell that the cover leaves empty joins no trade, and
    /// nor does a given, which allows no other digit.
    pub(super) fn exist_in(&mut self, cover: &[Candidate]) -> bool {
        let entry = |cell| match self.position.value(cell) {
            Some(digit) => Some(Candidate::new(cell, digit)),
            None => cover.iter().copied().find(|entry| entry.cell == cell),
        };
        let filling: Vec<Candidate> = self.deadly.iter().filter_map(entry).collect();
        self.tradable.contains(&filling)
            || (can_be_refilled(self.position.puzzle(), &filling, self.keeps)
                && self.tradable.insert(filling))
    }
}

/// Whether other digits that the puzzle allows meet exactly the constraints that `filling` meets.
fn can_be_refilled(puzzle: &Puzzle, filling: &[Candidate], keeps: Keeps) -> bool {
    let mut wanted = [Digits::EMPTY; 27];
    for entry in filling {
        houses_of(entry.cell).into_iter().for_each(|house| wanted[house].insert(entry.digit));
    }
    let is_trade =
        |other: &[Candidate]| other.iter().any(|it| !filling.contains(it)) && keeps(filling, other);
    refill(puzzle, &mut filling.to_vec(), 0, wanted, &is_trade)
}

/// Gives the entries after the first `done` the digits that are `wanted` in their houses, each once, until
/// that `is_trade`. A house wants no more digits than it has entries, so none is left over.
fn refill(
    puzzle: &Puzzle,
    entries: &mut [Candidate],
    done: usize,
    wanted: [Digits; 27],
    is_trade: &dyn Fn(&[Candidate]) -> bool,
) -> bool {
    let choices = |cell| houses_of(cell).iter().fold(puzzle.allowed(cell), |all, &house| all & wanted[house]);
    let Some(tightest) = (done..entries.len()).min_by_key(|&at| choices(entries[at].cell).len()) else {
        return is_trade(entries);
    };
    entries.swap(done, tightest);
    let cell = entries[done].cell;
    choices(cell).iter().any(|digit| {
        let mut rest = wanted;
        houses_of(cell).into_iter().for_each(|house| rest[house].remove(digit));
        entries[done].digit = digit;
        refill(puzzle, entries, done + 1, rest, is_trade)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Grid, Rng};
    use crate::verify::count;

    #[test]
    fn some_cells_hold_a_trade_just_if_the_others_leave_a_second_solution() {
        let solution: Grid =
            "753829416169543278824761935678294351431675892592138764386912547915487623247356189"
                .parse()
                .unwrap();
        let (mut rng, mut with_trade) = (Rng::new(1), 0);
        for round in 0..600 {
            let deadly = Cells::ALL.filter(|_| rng.percent(20 + round % 60));
            // A given among them joins no trade.
            let open = deadly.filter(|_| rng.percent(90));
            let puzzle = Puzzle::new(solution.restricted_to(!open));
            let filling = Vec::from_iter(solution.restricted_to(deadly).entries());
            let has_trade = can_be_refilled(&puzzle, &filling, &|_, _| true);
            assert_eq!(has_trade, count(&puzzle, 2).found() == 2, "{open:?}");
            assert!(open.len() > 35 || !can_be_refilled(&puzzle, &filling, &|_, _| false));
            with_trade += usize::from(has_trade);
        }
        assert!((100..500).contains(&with_trade), "{with_trade}");
    }
}
