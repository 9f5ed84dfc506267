//! The local search for a puzzle that meets a request.
//!
//! It walks from a draft to a neighbour that is no less promising, adds givens to a draft that is
//! too hard, and starts afresh when a walk leads nowhere. For a technique, it also anneals
//! puzzles around its pattern. The clock only ever ends the search, so what it
//! finds depends on the random choices alone.

use super::Need;
use super::anneal::Instance;
use super::draft::Draft;
use super::request::{Fit, Promise, Request};
use crate::board::{Grid, Puzzle, Rng};
use crate::control::Control;
use crate::step::Steps;
use crate::trial::Trial;
use std::cmp::max_by_key;
use std::convert::Infallible;

/// Drafts that are drawn afresh before the first walk, so that a common request gets unbiased puzzles.
const FRESH_DRAFTS: usize = 60;
/// Test positions that are drawn in search of a technique's pattern, and how many of those are annealed.
const SAMPLES: u64 = 400;
const ANNEALED: usize = 12;
/// Steps without progress that end a walk.
const STALE_STEPS: usize = 400;
/// Added givens that may overshoot before a draft that is too hard is left alone.
const MAX_OVERSHOOTS: usize = 4;

/// A puzzle that meets `request` and its solution, or none if told to stop first.
pub(crate) fn find(request: &Request, rng: &mut Rng, control: &Control) -> Option<(Puzzle, Grid)> {
    let Err(end) = Search { request, rng, control, drafts: 0 }.run();
    match end {
        End::Found(draft) => Some((draft.puzzle(), *draft.solution())),
        End::Stopped => None,
    }
}

enum End {
    Found(Draft),
    Stopped,
}

struct Search<'a> {
    request: &'a Request<'a>,
    rng: &'a mut Rng,
    control: &'a Control<'a>,
    /// The number of drafts judged so far.
    drafts: u64,
}

impl Search<'_> {
    fn run(&mut self) -> Result<Infallible, End> {
        loop {
            let mut best = self.fresh()?;
            for _ in 1..FRESH_DRAFTS {
                best = max_by_key(best, self.fresh()?, |&(_, promise)| promise);
            }
            if let Some(need) = &self.request.needs {
                best = self.annealed(need, best)?;
            }
            self.walk(best)?;
        }
    }

    /// The most promising of `best` and the puzzles that are annealed around the trial harness's examples.
    fn annealed(&mut self, need: &Need, mut best: (Draft, Promise)) -> Result<(Draft, Promise), End> {
        let trial = Trial::new().seed(self.rng.next_u64()).positions(SAMPLES).without_near_misses();
        let control = self.control;
        let should_stop = || control.should_stop();
        let samples = trial.samples(need.technique).take_while(|_| !should_stop());
        let examples =
            samples.filter_map(|sample| Some((Steps::first(need.technique, sample.position())?, sample)));
        let mut left = ANNEALED;
        for (step, sample) in examples {
            let instance = Instance::new(sample.position(), &step, *sample.solution(), self.rng);
            let Some(draft) = instance.anneal(need, self.request.symmetry, self.rng, &should_stop) else {
                continue;
            };
            best = max_by_key(best, (draft, self.try_out(draft)?), |&(_, promise)| promise);
            left -= 1;
            if left == 0 {
                break;
            }
        }
        Ok(best)
    }

    fn fresh(&mut self) -> Result<(Draft, Promise), End> {
        let draft = Draft::random(self.request.symmetry, self.rng);
        Ok((draft, self.try_out(draft)?))
    }

    fn walk(&mut self, (mut draft, mut promise): (Draft, Promise)) -> Result<(), End> {
        let mut stale = 0;
        while stale < STALE_STEPS {
            let next = draft.neighbour(self.rng);
            let next_promise = self.try_out(next)?;
            stale = if next_promise > promise { 0 } else { stale + 1 };
            if next_promise >= promise {
                (draft, promise) = (next, next_promise);
            }
        }
        Ok(())
    }

    fn judge(&mut self, draft: &Draft) -> Result<(Fit, Promise), End> {
        self.control.report("drafts", self.drafts, None);
        self.drafts += 1;
        if self.control.should_stop() {
            return Err(End::Stopped);
        }
        match self.request.judge(draft, &|| self.control.should_stop()).ok_or(End::Stopped)? {
            (Fit::Meets, _) => Err(End::Found(*draft)),
            judgement => Ok(judgement),
        }
    }

    /// Ends the search if the draft meets the request, as it is or with more givens.
    fn try_out(&mut self, draft: Draft) -> Result<Promise, End> {
        let (fit, promise) = self.judge(&draft)?;
        match fit {
            Fit::TooHard => self.ease(draft)?,
            Fit::MeetsAndMore => return Err(self.polish(draft)),
            Fit::Meets | Fit::TooEasy => {}
        }
        Ok(promise)
    }

    /// Adds givens to a draft that is too hard, skipping those that make it too easy.
    fn ease(&mut self, mut draft: Draft) -> Result<(), End> {
        let mut overshoots = 0;
        for orbit in draft.open_orbits(self.rng) {
            match self.judge(&draft.with(orbit))?.0 {
                Fit::TooHard => draft = draft.with(orbit),
                Fit::MeetsAndMore => return Err(self.polish(draft.with(orbit))),
                _ if overshoots == MAX_OVERSHOOTS => break,
                _ => overshoots += 1,
            }
        }
        Ok(())
    }

    /// Adds givens in the hope that the wanted technique becomes the hardest.
    fn polish(&mut self, first: Draft) -> End {
        let mut draft = first;
        for orbit in first.open_orbits(self.rng) {
            match self.judge(&draft.with(orbit)) {
                Ok((Fit::MeetsAndMore, _)) => draft = draft.with(orbit),
                Ok(_) => {}
                Err(end) => return end,
            }
        }
        End::Found(first)
    }
}
