//! Many depth-first searches at once, one in each lane of a vector.
//!
//! ```text
//!             lane 0     lane 1     lane 2     lane 3    ...
//! triad  0  [ puzzle 7 | puzzle 1 | puzzle 9 | puzzle 1 | ... ]   one vector for each triad
//!   ...
//! triad 53  [ puzzle 7 | puzzle 1 | puzzle 9 | puzzle 1 | ... ]
//!                |          |                     |
//!              stack      stack                 stack             the untried branches of each lane
//! ```
//!
//! All lanes take each [sweep] of propagation together. Between sweeps, scalar code serves the
//! lanes that need it: one that has stalled guesses, one that has failed or found a solution takes
//! a branch from its stack, and one that has finished takes the next puzzle. When no puzzle is
//! left, it takes a branch from another lane.

mod sweep;
mod tally;
mod triads;

use super::vector::Vector;
use super::weighted::WeightedSearch;
use crate::board::{Cell, Digits, Grid};
use std::collections::BTreeMap;
use std::ops::Range;
use std::{array, iter};
use sweep::sweep;
use tally::GUESSES_PER_TURN;
pub(super) use tally::Tally;
use triads::{Packed, Triads};

/// The sum of [`sweep::Sweep::confined`] in a solution.
const ALL_CONFINED: u16 = 6 * 27;
/// A lane guesses when a sweep confines fewer digits than this. Waiting for none costs more sweeps
/// than it saves guesses.
const MIN_PROGRESS: u16 = 3;

/// How many sweeps pass between two calls of [`Batch::should_stop`]: about a millisecond's worth.
const SWEEPS_PER_POLL: u64 = 1024;

/// Puzzles to count.
#[derive(Clone, Copy)]
pub(super) struct Batch<'a> {
    pub(super) givens: &'a [&'a Grid],
    /// The digits that every puzzle of the batch allows in each cell, unless they are classic.
    pub(super) marks: Option<&'a [Digits; 81]>,
    /// At least 2.
    pub(super) limit: u64,
    /// Whether idle lanes may take branches from busy ones.
    pub(super) may_share: bool,
    pub(super) should_stop: &'a dyn Fn() -> bool,
}

impl Batch<'_> {
    /// After this many guesses without a solution, the weighted search takes turns with the lanes.
    ///
    /// The hardest classic puzzles take under a thousand. Marks mislead the lanes far more often: they
    /// can hide a contradiction in a few cells and settle no triad, and the lanes guess by triads.
    pub(super) fn patience(&self) -> u64 {
        if self.marks.is_some() { 1 << 8 } else { 1 << 14 }
    }

    /// The steps in a turn of the weighted search, which gets at least half of the time. A lane that
    /// works alone takes many times as long over a guess.
    fn steps_per_turn(&self) -> u64 {
        GUESSES_PER_TURN * if self.may_share { 2 } else { 32 }
    }
}

/// Counts the solutions of each puzzle. None if it is told to stop.
#[inline(always)]
pub(super) fn count<V: Vector>(batch: &Batch) -> Option<Vec<Tally>> {
    let mut search = Search::<V>::new(batch);
    if let Some(marks) = batch.marks {
        let mut vectors = [V::splat(0); 81];
        for (vector, digits) in iter::zip(&mut vectors, marks) {
            *vector = V::splat(digits.bits());
        }
        search.run(Some(&vectors))?;
    } else {
        search.run(None)?;
    }
    Some(search.tallies)
}

#[derive(Default)]
struct Lane {
    puzzle: usize,
    /// The first is the lane's own rank in its [`Tally`]. The rest are for branches that it gives away.
    ranks: Range<u64>,
    untried: Vec<Packed>,
}

struct Search<'a, V> {
    batch: &'a Batch<'a>,
    /// One for each puzzle that has been started.
    tallies: Vec<Tally>,
    /// By puzzle, for those that have needed one and are still in a lane.
    weighted: BTreeMap<usize, WeightedSearch>,
    nodes: Triads<V>,
    /// How many digits the last sweep found confined, or zero in a new node.
    confined: V,
    lanes: [Lane; 32],
    /// One bit for each lane that holds a node.
    busy: u32,
}

/// The indexes of the set bits.
#[inline(always)]
fn lanes_in(mut mask: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lane)
    })
}

impl<'a, V: Vector> Search<'a, V> {
    const ALL_LANES: u32 = u32::MAX >> (32 - V::LANES);

    #[inline(always)]
    fn new(batch: &'a Batch<'a>) -> Self {
        let zero = V::splat(0);
        let (tallies, lanes) = (Vec::with_capacity(batch.givens.len()), array::from_fn(|_| Lane::default()));
        Self {
            batch,
            tallies,
            weighted: BTreeMap::new(),
            nodes: [[[zero; 3]; 3]; 6],
            confined: zero,
            lanes,
            busy: 0,
        }
    }

    #[inline(always)]
    fn run(&mut self, marks: Option<&[V; 81]>) -> Option<()> {
        let mut sweeps = 0_u64;
        while self.fill_lanes() {
            sweeps += 1;
            if sweeps.is_multiple_of(SWEEPS_PER_POLL) && (self.batch.should_stop)() {
                return None;
            }
            let seen = sweep(&mut self.nodes, marks);
            let (confined, chutes) = total_and_best_chute(&seen.confined);
            let alive = self.busy & !seen.failed;
            let solved = alive & !V::bits(confined.less(V::splat(ALL_CONFINED)));
            let slow = V::bits(confined.less(self.confined.plus(V::splat(MIN_PROGRESS))));
            self.confined = confined;
            for lane in lanes_in(solved) {
                self.record(lane);
            }
            for lane in lanes_in(self.busy & (seen.failed | solved)) {
                self.backtrack(lane);
            }
            for lane in lanes_in(alive & slow & !solved) {
                self.branch(lane, usize::from(chutes.lanes()[lane]));
            }
        }
        Some(())
    }

    /// Finds work for the idle lanes. False if there is none for any lane.
    #[inline(always)]
    fn fill_lanes(&mut self) -> bool {
        for lane in lanes_in(Self::ALL_LANES & !self.busy) {
            let puzzle = self.tallies.len();
            let Some(givens) = self.batch.givens.get(puzzle) else {
                if self.batch.may_share {
                    self.share();
                }
                break;
            };
            self.tallies.push(Tally::EMPTY);
            self.start(lane, puzzle, 0..u64::MAX);
            triads::write_lane(&mut self.nodes, lane, &triads::of_givens(givens));
        }
        self.busy != 0
    }

    /// Gives idle lanes the oldest, and so the largest, untried branches of the busy ones.
    #[inline(always)]
    fn share(&mut self) {
        let mut idle = lanes_in(Self::ALL_LANES & !self.busy);
        for owner in lanes_in(self.busy) {
            let Lane { puzzle, ranks, untried } = &mut self.lanes[owner];
            let middle = ranks.start.midpoint(ranks.end);
            if untried.is_empty() || middle == ranks.start || !self.tallies[*puzzle].is_worth_sharing() {
                continue;
            }
            let Some(lane) = idle.next() else { break };
            let (puzzle, later, node) = (*puzzle, middle..ranks.end, untried.remove(0));
            ranks.end = middle;
            self.start(lane, puzzle, later);
            triads::unpack_lane(&mut self.nodes, lane, &node);
        }
    }

    #[inline(always)]
    fn start(&mut self, lane: usize, puzzle: usize, ranks: Range<u64>) {
        (self.lanes[lane].puzzle, self.lanes[lane].ranks) = (puzzle, ranks);
        self.lanes[lane].untried.clear();
        self.busy |= 1 << lane;
        self.confined.lanes_mut()[lane] = 0;
    }

    #[inline(always)]
    fn stop(&mut self, lane: usize) {
        self.busy &= !(1 << lane);
    }

    #[inline(always)]
    fn record(&mut self, lane: usize) {
        let Lane { puzzle, ranks, .. } = &self.lanes[lane];
        let tally = &mut self.tallies[*puzzle];
        if tally.would_keep(ranks.start) {
            tally.keep(ranks.start, triads::solution(&self.nodes, lane));
        }
        tally.count_solution();
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        let Lane { puzzle, ranks, untried } = &mut self.lanes[lane];
        match untried.last() {
            Some(node) if self.tallies[*puzzle].needs(ranks.start, self.batch.limit) => {
                triads::unpack_lane(&mut self.nodes, lane, node);
                untried.pop();
                self.tallies[*puzzle].count_backtrack();
                self.confined.lanes_mut()[lane] = 0;
            }
            _ => self.stop(lane),
        }
    }

    #[inline(always)]
    fn branch(&mut self, lane: usize, chute: usize) {
        let Lane { puzzle, untried, .. } = &mut self.lanes[lane];
        // The sweep may have settled the chute after it counted there. The next one will tell.
        let Some(guess) = triads::guess(&self.nodes[chute], lane) else { return };
        untried.push(triads::pack_lane(&self.nodes, lane));
        if let Some(other) = untried.last_mut() {
            other[chute][guess.index] = triads::pack(guess.wrong);
        }
        triads::write(&mut self.nodes[chute][guess.index], lane, guess.right);
        let puzzle = *puzzle;
        if self.tallies[puzzle].count_guess(self.batch.patience()) {
            self.give_weighted_a_turn(puzzle);
        }
    }

    #[cold]
    fn give_weighted_a_turn(&mut self, puzzle: usize) {
        let Batch { givens, marks, limit, .. } = *self.batch;
        let allowed = |cell: Cell| {
            let by_givens = givens[puzzle].get(cell).map_or(Digits::ALL, Digits::of);
            marks.map_or(by_givens, |marks| by_givens & marks[cell.index()])
        };
        self.weighted.retain(|&puzzle, _| lanes_in(self.busy).any(|lane| self.lanes[lane].puzzle == puzzle));
        let search = self.weighted.entry(puzzle).or_insert_with(|| WeightedSearch::new(allowed, limit));
        let Some(count) = search.advance(self.batch.steps_per_turn()) else { return };
        self.tallies[puzzle].settle(count);
        for lane in lanes_in(self.busy) {
            if self.lanes[lane].puzzle == puzzle {
                self.stop(lane);
            }
        }
    }
}

/// The sum of what is confined, and the chute that is nearest to settled without being so.
#[inline(always)]
fn total_and_best_chute<V: Vector>(confined: &[V; 6]) -> (V, V) {
    let zero = V::splat(0);
    let (mut total, mut best_score, mut best) = (zero, zero, zero);
    for (chute, &count) in iter::zip(0.., confined) {
        total = total.plus(count);
        let score = V::select(count.less(V::splat(27)), count.plus(V::splat(1)), zero);
        let is_better = best_score.less(score);
        best_score = V::select(is_better, score, best_score);
        best = V::select(is_better, V::splat(chute), best);
    }
    (total, best)
}
