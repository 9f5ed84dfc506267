//! Missed steps: where a technique of the catalog concludes what the subject does not.

use super::judge::Finding;
use super::reach::{Reach, new_conclusions};
use super::source::{Depth, Needs, Supply};
use super::{Missed, MissedStep, Sample};
use crate::board::Position;
use crate::step::{Step, Steps};
use crate::technique::Entry;

/// The most positions that are drawn in search of one in which the technique fires.
const MAX_DRAWS: usize = 200;

impl Missed {
    /// Counts one position in which `like` fires, given the subject's `findings` there.
    pub(super) fn compare(&mut self, like: &Entry, position: &Position, findings: &[Finding]) {
        let reach = Reach::of(position, findings.iter().flat_map(|finding| &finding.steps));
        let is_missed = |step: &Step| new_conclusions(position, [step]).into_iter().any(|it| !reach.has(it));
        self.compared += 1;
        let Some(step) = Steps::all(like, position).into_iter().find(is_missed) else { return };
        let is_silent = !findings.iter().any(|finding| finding.has_fired);
        if self.example.is_none() || (is_silent && self.silent == 0) {
            self.example = Some(MissedStep { position: position.clone(), step });
        }
        self.positions += 1;
        self.silent += u64::from(is_silent);
    }
}

/// Positions in which one technique fires, and simpler ones find nothing.
pub(super) struct FiringSupply<'a> {
    pub(super) like: &'static Entry,
    /// The first supply is in use, and is dropped if the technique never fires in it. Each later one
    /// runs fewer simpler techniques first, since those may do all of this technique's work.
    supplies: Vec<Supply<'a>>,
    has_fired: bool,
}

impl<'a> FiringSupply<'a> {
    pub(super) fn new(like: &'static Entry, needs: Needs<'a>, seed: u64) -> Self {
        let needs = Needs { subject: Some(like), takes_any_puzzle: false, ..needs };
        let supply = |depth: Depth| Supply::of_firings(needs, &depth.below(like.rank, needs.after), seed);
        let supplies = [Depth::Chains, Depth::Basics, Depth::Singles, Depth::Any].map(supply).into();
        Self { like, supplies, has_fired: false }
    }

    pub(super) fn draw(&mut self, should_stop: &dyn Fn() -> bool) -> Option<Sample> {
        while let Some(supply) = self.supplies.first_mut() {
            let mut samples = std::iter::from_fn(|| supply.draw(should_stop)).take(MAX_DRAWS);
            let found = samples.find(|sample| Steps::first(self.like, &sample.position).is_some());
            self.has_fired |= found.is_some();
            if self.has_fired || should_stop() {
                return found;
            }
            self.supplies.remove(0);
        }
        None
    }
}
