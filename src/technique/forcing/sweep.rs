//! Which candidates lead by singles to a contradiction, worked out for all of them at once.
//!
//! Each lane assumes one candidate. This gives no proofs: the trail finds those, where they are wanted.

use super::truths::{TRUTHS, truths_of};
use crate::technique::chain::{Lanes, Numbering};
use crate::technique::prelude::*;
use std::ops::Range;

/// The candidates that fail, roughly the quickest first, and no more than `enough`.
pub(super) fn failures(candidates: &Candidates, enough: usize) -> Vec<Candidate> {
    let numbering = Numbering::new(candidates);
    let layout = Layout::new(&numbering);
    let mut failures = Vec::new();
    for batch in numbering.batches() {
        let mut sweep = Sweep::new(&layout, batch.clone());
        let mut is_changing = true;
        while is_changing && failures.len() < enough {
            let before = sweep.failed;
            is_changing = sweep.pass();
            failures
                .extend((sweep.failed - before).iter().map(|lane| numbering.candidates[batch.start + lane]));
        }
    }
    failures.truncate(enough);
    failures
}

/// The numbers of each truth's candidates.
struct Layout<'a> {
    candidates: &'a [Candidate],
    members: [[u16; 9]; TRUTHS],
    sizes: [u8; TRUTHS],
}

impl<'a> Layout<'a> {
    fn new(numbering: &'a Numbering) -> Self {
        let mut layout =
            Self { candidates: &numbering.candidates, members: [[0; 9]; TRUTHS], sizes: [0; TRUTHS] };
        for (number, &candidate) in (0..).zip(layout.candidates) {
            for truth in truths_of(candidate) {
                layout.members[truth][usize::from(layout.sizes[truth])] = number;
                layout.sizes[truth] += 1;
            }
        }
        layout
    }

    fn members(&self, truth: usize) -> &[u16] {
        &self.members[truth][..self.sizes[truth].into()]
    }
}

struct Sweep<'a> {
    layout: &'a Layout<'a>,
    /// By candidate, the lanes in which it may be true.
    alive: Vec<Lanes>,
    /// By truth, the lanes in which it has no more to place.
    settled: Vec<Lanes>,
    /// The truths that have candidates.
    open: Vec<usize>,
    failed: Lanes,
}

impl<'a> Sweep<'a> {
    fn new(layout: &'a Layout, batch: Range<usize>) -> Self {
        // A single of the position itself does not follow from an assumption, and is not placed.
        let settled =
            layout.sizes.iter().map(|&size| if size == 1 { Lanes::FULL } else { Lanes::EMPTY }).collect();
        let open = (0..TRUTHS).filter(|&truth| layout.sizes[truth] > 0).collect();
        let alive = vec![Lanes::FULL; layout.candidates.len()];
        let mut sweep = Self { layout, alive, settled, open, failed: Lanes::EMPTY };
        batch.enumerate().for_each(|(lane, number)| sweep.place(number, Lanes::of(lane)));
        sweep
    }

    #[inline]
    fn place(&mut self, number: usize, lanes: Lanes) {
        let own = self.alive[number];
        for truth in truths_of(self.layout.candidates[number]) {
            self.settled[truth] |= lanes;
            for &rival in self.layout.members(truth) {
                let alive = &mut self.alive[usize::from(rival)];
                *alive -= lanes;
            }
        }
        self.alive[number] = own;
    }

    /// Looks at each truth once, and tells whether that placed anything.
    fn pass(&mut self) -> bool {
        let mut has_placed = false;
        for index in 0..self.open.len() {
            let truth = self.open[index];
            let members = self.layout.members(truth);
            let [once, twice] = once_and_twice(members.iter().map(|&member| self.alive[usize::from(member)]));
            self.failed |= Lanes::FULL - once;
            let singles = Lanes::FULL - (twice | self.failed | self.settled[truth]);
            if singles.is_empty() {
                continue;
            }
            has_placed = true;
            for &member in members {
                let lanes = self.alive[usize::from(member)] & singles;
                if !lanes.is_empty() {
                    self.place(member.into(), lanes);
                }
            }
        }
        has_placed
    }
}
