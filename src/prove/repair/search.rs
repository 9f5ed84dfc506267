//! Trying the candidates for one part: first on samples of their own, and then with the prover.

use super::candidates::{COST_OF_MORE_EDITS, Candidate, Samples};
use super::edit::{Edit, EditSort, edited};
use super::sample::{Sample, SampleKind, Sampler};
use super::terms::Terms;
use super::text::{self, Repair};
use super::vocabulary;
use crate::board::{Grid, Rng};
use crate::certificate::Example;
use crate::control::Control;
use crate::prove::decide::Decider;
use crate::prove::refutation::Failure;
use crate::prove::rounds::Decision;
use crate::rule::{Holding, Premise, Rule, Shape};

/// The most repairs that are offered.
const MAX_REPAIRS: usize = 5;
/// How many right samples, and how many wrong ones, are drawn of the refuted part.
const SAMPLES: usize = 600;
/// How many layouts are drawn to refute one candidate, or to find its matches.
const DRAWS: usize = 60;
/// The most single edits, and the most combinations, that get samples of their own.
const MAX_TRIALS: usize = 400;
/// The most repairs that are made of the same sorts of edit.
const MAX_ALIKE: usize = 3;

/// The test that a candidate must pass to be accepted.
#[derive(Clone, Copy)]
pub(super) enum Acceptance {
    /// The whole rule is proved within this many seconds.
    Proof(f64),
    /// No sample refutes it. This is for a part that is repaired on the way to another.
    Samples,
}

struct Accepted {
    candidate: Candidate,
    repair: Repair,
    /// Loose samples of the repaired part, which show whether another repair covers this one.
    matches: Vec<Sample>,
}

/// The search for the repairs of one part.
pub(super) struct Search<'a> {
    rule: &'a Rule,
    part: usize,
    test: Acceptance,
    control: Control<'a>,
    samples: Samples<'a>,
    rng: Rng,
    accepted: Vec<Accepted>,
    /// Candidates that hold without the part's own premises on candidates, and so state another technique.
    trivial: Vec<Candidate>,
    /// How many candidates got no verdict from the prover.
    pub(super) undecided: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        rule: &'a Rule,
        part: usize,
        test: Acceptance,
        control: Control<'a>,
        should_stop: &'a dyn Fn() -> bool,
    ) -> Self {
        let (shape, mut rng) = (&rule.parts()[part], Rng::new(0));
        let sampler = Sampler { shape, assumes_unique: rule.assumes_unique(), should_stop };
        let [right, wrong] =
            [SampleKind::Right, SampleKind::Wrong].map(|it| sampler.draw(it, SAMPLES, 8 * SAMPLES, &mut rng));
        let samples = Samples { shape, right, wrong, should_stop };
        let (accepted, trivial) = Default::default();
        Self { rule, part, test, control, samples, rng, accepted, trivial, undecided: 0 }
    }

    /// The repairs, the most general first.
    pub(super) fn run(&mut self) -> Vec<Repair> {
        let few = &self.samples.right[..self.samples.right.len().min(DRAWS)];
        let edits = vocabulary::edits(&Terms::new(self.samples.shape, few), self.rule.assumes_unique());
        self.try_each(self.samples.singles(&edits), false);
        self.try_each(self.samples.combinations(&edits), false);
        if self.accepted.is_empty() {
            let trivial = std::mem::take(&mut self.trivial);
            self.try_each(trivial, true);
        }
        self.accepted.sort_by(|one, other| other.candidate.generality.total_cmp(&one.candidate.generality));
        self.accepted.drain(..).map(|it| it.repair).collect()
    }

    fn try_each(&mut self, candidates: Vec<Candidate>, may_be_trivial: bool) {
        let mut trials = 0;
        for candidate in candidates {
            // Once there is a repair, the search does not wait for a second slow proof.
            let is_slow = self.undecided > 0 && !self.accepted.is_empty();
            if trials == MAX_TRIALS || is_slow || self.control.should_stop() {
                return;
            }
            if self.is_worth_a_trial(&candidate) {
                trials += 1;
                self.trial(candidate, may_be_trivial);
            }
        }
    }

    /// The candidates that are known to hold. Their special cases need no trial.
    fn settled(&self) -> impl Iterator<Item = &Candidate> {
        self.accepted.iter().map(|it| &it.candidate).chain(&self.trivial)
    }

    fn is_worth_a_trial(&self, candidate: &Candidate) -> bool {
        let better = self.accepted.iter().map(|it| &it.candidate).filter(|it| it.rank() >= candidate.rank());
        let has_room = better.clone().count() < MAX_REPAIRS
            && better.filter(|it| it.is_like(candidate)).count() < MAX_ALIKE;
        if candidate.edits.len() == 1 {
            return has_room && !self.samples.refute(&candidate.edits);
        }
        // Combinations are many, so the samples at hand must do to judge which are special cases.
        let is_outdone = |it: &Accepted| it.candidate.generality > COST_OF_MORE_EDITS * candidate.generality;
        let covers = |other: &Candidate| {
            other.absence_chance >= candidate.absence_chance && (candidate.kept - other.kept).is_empty()
        };
        has_room
            && !self.accepted.iter().any(is_outdone)
            && !self.settled().any(covers)
            && !self.samples.refute(&candidate.edits)
    }

    /// Tries a candidate on fresh samples and then with the prover, and accepts it if it passes.
    fn trial(&mut self, candidate: Candidate, may_be_trivial: bool) {
        let (edits, shape) = (&candidate.edits, &edited(self.samples.shape, &candidate.edits));
        let assumes_unique = self.rule.assumes_unique() || edits.contains(&Edit::AssumeUnique);
        let sampler = Sampler { shape, assumes_unique, should_stop: self.samples.should_stop };
        if let Some(wrong) = sampler.draw(SampleKind::Wrong, 1, DRAWS, &mut self.rng).pop() {
            return self.samples.wrong.push(wrong);
        }
        let matches = sampler.draw(SampleKind::Loose, DRAWS, DRAWS, &mut self.rng);
        let is_covered = |other: &Candidate| {
            (candidate.kept - other.kept).is_empty()
                && matches.iter().all(|it| self.samples.keep(&other.edits, it))
        };
        if (matches.is_empty() && candidate.kept.is_empty()) || self.settled().any(is_covered) {
            return;
        }
        let limits_candidates =
            edits.iter().any(|it| matches!(it.sort(), EditSort::Contents | EditSort::Confinement));
        if limits_candidates
            && !may_be_trivial
            && let Some(bare) = without_contents(self.samples.shape)
        {
            let sampler = Sampler { shape: &edited(&bare, edits), assumes_unique: false, ..sampler };
            if sampler.draw(SampleKind::Wrong, 1, DRAWS / 2, &mut self.rng).is_empty() {
                return self.trivial.push(candidate);
            }
        }
        let Some(repair) = text::repair(self.rule, self.part, edits) else { return };
        if self.passes(&repair, &sampler) {
            self.accept(Accepted { candidate, repair, matches });
        }
    }

    /// Parses the repaired text and puts it to the test.
    fn passes(&mut self, repair: &Repair, sampler: &Sampler) -> bool {
        let Ok(rule) = repair.rule.parse::<Rule>() else { return false };
        let Acceptance::Proof(seconds) = self.test else { return true };
        let control = self.control.within_seconds(seconds);
        let should_stop = || control.should_stop();
        match Decider::new(&rule, &should_stop).decide() {
            Ok(Decision::Proved(_)) => return true,
            Ok(Decision::Vacuous) => {}
            Ok(Decision::Refuted(failure)) => self.learn(&rule, &failure, sampler),
            Err(_) => self.undecided += 1,
        }
        false
    }

    /// Adds the prover's counterexample to the wrong samples.
    fn learn(&mut self, rule: &Rule, failure: &Failure, sampler: &Sampler) {
        let names = |shape: &Shape| shape.variables.iter().map(|it| it.name.clone()).collect::<Vec<_>>();
        // A place such as `r1c2` is declared where it is first named, so an edit can reorder the variables.
        if names(&rule.parts()[self.part]) != names(sampler.shape) {
            return;
        }
        let (example, solution): (Example, Grid) = match failure {
            Failure::InCase(it) => (Example::of_case(rule, &it.bindings, it.model.givens), it.model.solution),
            Failure::Symbolic(sample) => (sample.example(), sample.solution),
        };
        for it in example.matches.iter().filter(|it| it.part == self.part && !it.is_transposed) {
            self.samples.wrong.extend(sampler.wrong_in(&it.bindings, &example.position, &solution));
        }
    }

    /// Adds a repair. It replaces those that it covers with no more edits, and the lowest in rank if the list
    /// is full.
    fn accept(&mut self, new: Accepted) {
        let is_covered = |old: &Accepted| {
            new.candidate.edits.len() <= old.candidate.edits.len()
                && (old.candidate.kept - new.candidate.kept).is_empty()
                && old.matches.iter().all(|it| self.samples.keep(&new.candidate.edits, it))
        };
        self.accepted.retain(|old| !is_covered(old));
        self.accepted.push(new);
        self.accepted.sort_by(|one, other| other.candidate.rank().total_cmp(&one.candidate.rank()));
        self.accepted.truncate(MAX_REPAIRS);
    }
}

/// The part without its premises that limit candidates. `None` if it has no such premise.
fn without_contents(shape: &Shape) -> Option<Shape> {
    let mut bare = shape.clone();
    for stated in &mut bare.premises {
        if let Premise::Holds { how: how @ Holding::Exactly, .. } = &mut stated.premise {
            *how = Holding::AtLeast;
        }
    }
    let stays = |it: &Premise| {
        EditSort::of(it) == EditSort::Layout
            || matches!(it, Premise::Open(_) | Premise::Holds { how: Holding::AtLeast, .. })
    };
    bare.premises.retain(|stated| stays(&stated.premise));
    bare.premises().ne(shape.premises()).then_some(bare)
}
