//! Follows an assumption single by single, and remembers why each candidate went.
//!
//! The cheapest single is always placed next, which keeps proofs small.

use super::proof::{Branch, Deduction};
use super::queue::Queue;
use super::truths::{TRUTHS, members, slots_of, truths_of};
use crate::board::bits::Indexed;
use crate::technique::prelude::*;
use std::collections::BTreeMap;

/// Two spare slots, set for a truth that has its digit, so that it never comes down to one.
const SETTLED: u16 = 0b11 << 9;

/// What a single costs.
#[derive(Clone, Copy)]
pub(crate) enum Cost {
    /// The number of truths that it rests on.
    Truths,
    /// The number of singles in its derivation, each counted once for each use. None is placed that
    /// costs more than `max`. The least such cost is the same however the grid is turned.
    Singles { max: u32 },
}

/// A branch, with all that it rests on.
#[derive(Clone)]
pub(crate) struct Proof {
    pub(crate) branch: Branch,
    /// The branch's truths, and those of the events that it needs.
    pub(super) truths: TruthSet,
    /// The events from before its assumption that it needs.
    needs: Vec<usize>,
    /// The cost of its last deduction.
    pub(crate) cost: u32,
}

impl Proof {
    pub(crate) fn truths(&self) -> impl Iterator<Item = Truth> + use<> {
        self.truths.iter().map(TruthId::truth)
    }
}

enum Event {
    Assumed(Candidate),
    Single(Candidate, Truth),
    Refuted(Box<Proof>),
}

/// What is left under the current assumptions.
#[derive(Clone)]
struct State {
    open: Candidates,
    /// By truth, one bit for the slot of each of its candidates.
    slots: [u16; TRUTHS],
}

pub(crate) struct Trail<'a> {
    pub(super) position: &'a Position,
    /// The slots before any assumption.
    all_slots: [u16; TRUTHS],
    state: State,
    cost: Cost,
    /// Each event, the truths that it rests on, and its cost.
    events: Vec<(Event, TruthSet, u32)>,
    /// By truth and slot, the event that took a candidate away. It is stale for an open candidate.
    causes: [[u16; 9]; TRUTHS],
    /// The [turns](Self::turn) of the truths with at most one candidate left. Most are settled before theirs
    /// comes, so it is set by a lower bound on the cost, and put off if need be.
    pending: Queue,
    /// Proofs that have rested on no earlier assumption, by the candidate that they refute.
    lemmas: BTreeMap<Candidate, Proof>,
}

impl<'a> Trail<'a> {
    pub(crate) fn new(position: &'a Position, cost: Cost) -> Self {
        let open = *position.all_candidates();
        let mut slots = [0; TRUTHS];
        open.iter().for_each(|it| slots_of(it).iter().for_each(|(id, slot)| slots[id.index()] |= 1 << slot));
        Self {
            position,
            all_slots: slots,
            state: State { open, slots },
            cost,
            events: Vec::with_capacity(81),
            causes: [[0; 9]; TRUTHS],
            pending: Queue::default(),
            lemmas: BTreeMap::new(),
        }
    }

    /// The candidates that are neither placed nor excluded.
    pub(super) fn open(&self) -> &Candidates {
        &self.state.open
    }

    /// Runs `follow` with the open `candidate` placed, and then takes back all that came of it.
    pub(crate) fn assuming<T>(&mut self, candidate: Candidate, follow: impl FnOnce(&mut Self) -> T) -> T {
        let (state, events) = (self.state.clone(), self.events.len());
        self.place(candidate, Event::Assumed(candidate), TruthSet::EMPTY, 0);
        let result = follow(self);
        self.pending.clear();
        self.state = state;
        self.events.truncate(events);
        result
    }

    /// Places singles until there is none. An error is a truth with no candidate left.
    pub(crate) fn propagate(&mut self) -> Result<(), TruthId> {
        while let Some(turn) = self.pending.pop() {
            let (has_one, id) = (turn >> 9 & 1 == 1, TruthId::from_index(turn as usize % 512));
            let slots = self.state.slots[id.index()];
            if slots & SETTLED != 0 || has_one != (slots != 0) {
                continue;
            }
            let support = self.support(id);
            let cost = self.cost_with(id, &support);
            if self.turn(id, cost) > turn {
                self.defer(self.turn(id, cost));
                continue;
            }
            let truth = id.truth();
            let single = match truth {
                Truth::Cell(cell) => Digits::from_bits(slots).first().map(|it| Candidate::new(cell, it)),
                Truth::House(digit, house) => {
                    (self.state.open[digit] & house).first().map(|it| Candidate::new(it, digit))
                }
            };
            let single = single.ok_or(id)?;
            self.place(single, Event::Single(single, truth), support, cost);
        }
        Ok(())
    }

    /// How the open `candidate` leads by singles to a contradiction. An earlier proof serves again while none of
    /// its truths has changed.
    pub(super) fn refutation(&mut self, candidate: Candidate) -> Option<Proof> {
        let is_unchanged = |id: TruthId| self.state.slots[id.index()] == self.all_slots[id.index()];
        if let Some(lemma) = self.lemmas.get(&candidate).filter(|lemma| lemma.truths.iter().all(is_unchanged))
        {
            return Some(lemma.clone());
        }
        let proof = self.assuming(candidate, Self::contradiction)?;
        if proof.needs.is_empty() {
            self.lemmas.insert(candidate, proof.clone());
        }
        Some(proof)
    }

    /// Takes away the open candidate that `proof` refutes.
    pub(super) fn exclude(&mut self, proof: Proof) {
        let (candidate, truths, cost) = (proof.branch.assumed, proof.truths, proof.cost);
        self.events.push((Event::Refuted(Box::new(proof)), truths, cost));
        self.state.open.remove(candidate);
        self.remove([candidate]);
    }

    fn place(&mut self, candidate: Candidate, event: Event, truths: TruthSet, cost: u32) {
        let Candidate { cell, digit } = candidate;
        self.events.push((event, truths, cost));
        truths_of(candidate).into_iter().for_each(|truth| self.state.slots[truth] |= SETTLED);
        let peers = self.state.open[digit] & cell.peers();
        let others = Digits::from_bits(self.state.slots[cell.index()]) - digit;
        self.state.open[digit] -= peers;
        self.state.open = self.state.open.within(!Cells::of(cell));
        let peers = peers.iter().map(|peer| Candidate::new(peer, digit));
        self.remove(peers.chain(others.iter().map(|other| Candidate::new(cell, other))));
    }

    /// Takes one candidate, or the rivals of one, from their truths because of the last event.
    #[inline]
    fn remove(&mut self, candidates: impl IntoIterator<Item = Candidate>) {
        let event = self.events.len() as u16 - 1;
        // The truths that are down to one candidate or none. They are listed without a branch.
        let (mut short, mut count) = ([TruthId::default(); 128], 0_usize);
        for candidate in candidates {
            for (id, slot) in slots_of(candidate) {
                self.causes[id.index()][slot] = event;
                let slots = self.state.slots[id.index()] & !(1 << slot);
                self.state.slots[id.index()] = slots;
                short[count % short.len()] = id;
                count = count.wrapping_add(usize::from(slots & slots.wrapping_sub(1) == 0));
            }
        }
        for &id in &short[..count] {
            let (_, truths, cost) = &self.events[usize::from(event)];
            self.defer(self.turn(id, cost + u32::from(!truths.contains(id))));
        }
    }

    /// The turn of a truth with at most one candidate left and this cost, as `cost << 10 | count << 9 | index`.
    #[inline]
    fn turn(&self, id: TruthId, cost: u32) -> u32 {
        let has_one = self.state.slots[id.index()] != 0;
        // A contradiction need not wait for singles that cost one less, since they lead to none that is cheaper.
        let lead = u32::from(matches!(self.cost, Cost::Truths) && !has_one);
        cost.saturating_sub(lead) << 10 | u32::from(has_one) << 9 | id.index() as u32
    }

    #[inline]
    fn defer(&mut self, turn: u32) {
        if !matches!(self.cost, Cost::Singles { max } if turn >> 10 > max) {
            self.pending.push(turn);
        }
    }

    /// The number of the event that took away `candidate`. Those of one cause have the same proof.
    pub(crate) fn cause(&self, candidate: Candidate) -> usize {
        self.causes[candidate.cell.index()][candidate.digit.index()].into()
    }

    /// The events that took away the candidates of an unsettled truth.
    #[inline]
    fn causes(&self, id: TruthId) -> impl Iterator<Item = &(Event, TruthSet, u32)> {
        let gone = Digits::from_bits(self.all_slots[id.index()] ^ self.state.slots[id.index()]);
        let causes = &self.causes[id.index()];
        gone.iter().map(|slot| &self.events[usize::from(causes[slot.index()])])
    }

    /// An unsettled truth, and those that took its candidates away.
    #[inline]
    fn support(&self, id: TruthId) -> TruthSet {
        self.causes(id).fold(TruthSet::of(id), |truths, cause| truths | cause.1)
    }

    /// The cost of the single, or the contradiction, that an unsettled truth has come down to.
    fn cost(&self, id: TruthId) -> u32 {
        self.cost_with(id, &self.support(id))
    }

    #[inline]
    fn cost_with(&self, id: TruthId, support: &TruthSet) -> u32 {
        match self.cost {
            Cost::Truths => support.len() as u32,
            Cost::Singles { .. } => 1 + self.causes(id).map(|cause| cause.2).sum::<u32>(),
        }
    }

    /// The assumptions and the singles.
    pub(super) fn placed(&self) -> Candidates {
        let placed = |(event, ..): &(Event, _, _)| match *event {
            Event::Assumed(candidate) | Event::Single(candidate, _) => Some(candidate),
            Event::Refuted(_) => None,
        };
        self.events.iter().filter_map(placed).collect()
    }

    /// The candidates of the position that are neither open nor placed.
    pub(crate) fn excluded(&self) -> Candidates {
        *self.position.all_candidates() - self.state.open - self.placed()
    }

    /// Places singles until there is none. Gives the proof if they leave a truth no candidate.
    pub(crate) fn contradiction(&mut self) -> Option<Proof> {
        let id = self.propagate().err()?;
        self.proof_of_contradiction(id)
    }

    /// Places singles until there is none. Gives a truth that they leave no candidate, whatever that costs.
    /// Under a limit, two singles may conflict at a cost above it, and their order must not matter.
    pub(crate) fn emptied(&mut self) -> Option<TruthId> {
        self.propagate().err().or_else(|| {
            let is_emptied =
                |id: &TruthId| self.state.slots[id.index()] == 0 && self.all_slots[id.index()] != 0;
            (0..TRUTHS).map(TruthId::from_index).filter(is_emptied).min_by_key(|&id| self.cost(id))
        })
    }

    /// How the latest assumption leaves the truth `id` no candidate.
    pub(crate) fn proof_of_contradiction(&self, id: TruthId) -> Option<Proof> {
        self.proof(members(self.position, id.truth()), self.support(id), self.cost(id), Some(id.truth()))
    }

    /// How the latest assumption excludes `target`.
    pub(crate) fn proof_of_exclusion(&self, target: Candidate) -> Option<Proof> {
        let (_, truths, cost) = self.events[self.cause(target)];
        self.proof(std::iter::once(target), truths, cost, None)
    }

    /// Walks back from the candidates that are `gone` to the latest assumption, and keeps what they need.
    fn proof(
        &self,
        gone: impl Iterator<Item = Candidate>,
        truths: TruthSet,
        cost: u32,
        emptied: Option<Truth>,
    ) -> Option<Proof> {
        // Each event takes away a candidate.
        let mut is_needed = [false; 9 * 81];
        gone.for_each(|candidate| is_needed[self.cause(candidate)] = true);
        let mut deductions = Vec::with_capacity(8);
        for index in (0..self.events.len()).rev() {
            match &self.events[index].0 {
                &Event::Single(single, truth) if is_needed[index] => {
                    let others = members(self.position, truth).filter(|&member| member != single);
                    others.for_each(|other| is_needed[self.cause(other)] = true);
                    deductions.push(Deduction::Single(single, truth));
                }
                Event::Refuted(proof) if is_needed[index] => {
                    proof.needs.iter().for_each(|&earlier| is_needed[earlier] = true);
                    deductions.push(Deduction::Refuted(proof.branch.clone()));
                }
                &Event::Assumed(assumed) => {
                    deductions.reverse();
                    let needs = (0..index).filter(|&earlier| is_needed[earlier]).collect();
                    return Some(Proof {
                        branch: Branch { assumed, deductions, emptied },
                        truths,
                        needs,
                        cost,
                    });
                }
                _ => {}
            }
        }
        None
    }

    /// The open candidates of a cell that has the fewest.
    pub(super) fn fewest(&self) -> Option<impl Iterator<Item = Candidate> + use<>> {
        let cell =
            self.state.open.cells().iter().min_by_key(|cell| self.state.slots[cell.index()].count_ones())?;
        Some(self.state.open.at(cell).iter().map(move |digit| Candidate::new(cell, digit)))
    }
}
