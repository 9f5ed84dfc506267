//! What the singles from each candidate lead to, worked out for all candidates at once.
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

/// Where the singles from each candidate end.
pub(super) struct Outcomes {
    numbering: Numbering,
    /// The candidates that lead to a contradiction.
    pub(super) failing: Candidates,
    /// By batch and candidate, the lanes in which it is neither placed nor excluded.
    open: Vec<Vec<Lanes>>,
    /// Likewise, those in which it is placed.
    placed: Vec<Vec<Lanes>>,
}

impl Outcomes {
    pub(super) fn new(candidates: &Candidates) -> Self {
        let numbering = Numbering::new(candidates);
        let layout = Layout::new(&numbering);
        let (mut failing, mut open, mut placed) = (Candidates::EMPTY, Vec::new(), Vec::new());
        for batch in numbering.batches() {
            let mut sweep = Sweep::new(&layout, batch.clone());
            while sweep.pass() {}
            sweep.failed.iter().for_each(|lane| failing.insert(numbering.candidates[batch.start + lane]));
            open.push(layout.candidates.iter().map(|it| Lanes::FULL - sweep.closed(it)).collect());
            placed.push(sweep.placed);
        }
        Self { numbering, failing, open, placed }
    }

    /// What `assumed`, which does not fail, excludes of `targets`.
    pub(super) fn excluded(&self, assumed: Candidate, targets: &Candidates) -> Candidates {
        let (batch, lane) = self.lane(assumed);
        let (open, placed) = (&self.open[batch], &self.placed[batch]);
        let is_alive = |number: usize| open[number].contains(lane) | placed[number].contains(lane);
        targets.iter().filter(|&it| !is_alive(self.numbering.number(it))).collect()
    }

    /// How many candidates `assumed`, which does not fail, neither places nor excludes.
    pub(super) fn open_count(&self, assumed: Candidate) -> usize {
        let (batch, lane) = self.lane(assumed);
        self.open[batch].iter().map(|lanes| usize::from(lanes.contains(lane))).sum()
    }

    fn lane(&self, assumed: Candidate) -> (usize, usize) {
        let number = self.numbering.number(assumed);
        (number / Lanes::CAPACITY, number % Lanes::CAPACITY)
    }
}

/// A candidate, as its number and the indexes of its truths.
#[derive(Clone, Copy, Default)]
struct Member {
    number: u16,
    truths: [u16; 4],
}

/// The candidates of each truth.
struct Layout {
    candidates: Vec<Member>,
    /// The candidates again, truth by truth.
    members: Vec<Member>,
    /// Each truth that has candidates, with their count.
    truths: Vec<(u16, u16)>,
}

impl Layout {
    fn new(numbering: &Numbering) -> Self {
        let member =
            |(number, &it)| Member { number: number as u16, truths: truths_of(it).map(|it| it as u16) };
        let candidates: Vec<Member> = numbering.candidates.iter().enumerate().map(member).collect();
        // By truth, its size and then the next free place in its run of members.
        let mut places = [0; TRUTHS];
        candidates.iter().for_each(|it| it.truths.iter().for_each(|&truth| places[usize::from(truth)] += 1));
        let (mut truths, mut count, mut total) = (vec![(0, 0); TRUTHS], 0, 0);
        for (truth, place) in places.iter_mut().enumerate() {
            truths[count] = (truth as u16, *place);
            count += usize::from(*place > 0);
            total += std::mem::replace(place, total);
        }
        truths.truncate(count);
        let mut members = vec![Member::default(); total.into()];
        for candidate in &candidates {
            for truth in candidate.truths.map(usize::from) {
                members[usize::from(places[truth])] = *candidate;
                places[truth] += 1;
            }
        }
        Self { candidates, members, truths }
    }
}

struct Sweep<'a> {
    layout: &'a Layout,
    /// By candidate, the lanes in which it is placed.
    placed: Vec<Lanes>,
    /// By truth, the lanes in which one of its candidates is placed.
    settled: Vec<Lanes>,
    failed: Lanes,
}

impl<'a> Sweep<'a> {
    fn new(layout: &'a Layout, batch: Range<usize>) -> Self {
        let (placed, settled) = (vec![Lanes::EMPTY; layout.candidates.len()], vec![Lanes::EMPTY; TRUTHS]);
        let mut sweep = Self { layout, placed, settled, failed: Lanes::EMPTY };
        layout.candidates[batch].iter().enumerate().for_each(|(lane, it)| sweep.place(it, Lanes::of(lane)));
        sweep
    }

    #[inline]
    fn place(&mut self, member: &Member, lanes: Lanes) {
        self.placed[usize::from(member.number)] |= lanes;
        member.truths.iter().for_each(|&truth| self.settled[usize::from(truth)] |= lanes);
    }

    /// The lanes in which a candidate is placed or excluded.
    #[inline]
    fn closed(&self, member: &Member) -> Lanes {
        member.truths.iter().fold(Lanes::EMPTY, |any, &truth| any | self.settled[usize::from(truth)])
    }

    /// Looks at each truth once, and tells whether that placed anything.
    fn pass(&mut self) -> bool {
        let (mut has_placed, mut rest) = (false, &self.layout.members[..]);
        for &(truth, size) in &self.layout.truths {
            let members;
            (members, rest) = rest.split_at(size.into());
            let [once, twice] = once_and_twice(members.iter().map(|it| Lanes::FULL - self.closed(it)));
            self.failed |= Lanes::FULL - (once | self.settled[usize::from(truth)]);
            let singles = once - (twice | self.failed);
            // A single of the position itself does not follow from an assumption, and is not placed.
            if !singles.is_empty() && size > 1 {
                has_placed = true;
                members.iter().for_each(|it| self.place(it, singles - self.closed(it)));
            }
        }
        has_placed
    }
}
