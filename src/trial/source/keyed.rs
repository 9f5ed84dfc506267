//! Positions that a fuzzer's bytes choose for one technique.

use super::bug::Bug;
use super::embed::Aim;
use super::mix::{near_misses_of, planted};
use super::origin::{Origin, catalog_entry};
use super::single::Built;
use super::stock::Recipe;
use crate::board::Rng;
use crate::step::Technique;
use std::iter::repeat_n;

/// Most near misses of a sound technique cannot be built, so each gets few attempts.
const FEW_ATTEMPTS: usize = 6;
const MANY_ATTEMPTS: usize = 40;
/// A BUG takes hundreds of attempts, so only this many seeds give one.
const BUG_SEEDS: u16 = 4;
const BUG_ATTEMPTS: usize = 1_000;
const SHARED_SOURCES: usize = 4;

/// Where a position comes from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::trial) enum Source {
    /// The technique's pattern or a near miss of it, by its number.
    Own(usize),
    /// A source that serves every technique, by its number.
    Shared(usize),
}

/// The sources of one technique.
pub(in crate::trial) struct Sources<'a> {
    /// Its pattern, and then the near misses of that.
    own: Vec<Recipe<'a>>,
}

impl<'a> Sources<'a> {
    pub(in crate::trial) fn of(technique: &'a dyn Technique) -> Self {
        let origin = catalog_entry(technique).and_then(Origin::pooled).or_else(|| Origin::of(technique));
        let recipes = |origin| {
            [Aim::Fire, Aim::Refute]
                .map(|aim| planted(origin, None, aim))
                .into_iter()
                .chain(near_misses_of(origin))
        };
        Self { own: origin.into_iter().flat_map(recipes).collect() }
    }

    pub(in crate::trial) fn choose(&self, byte: u8) -> Source {
        let number = usize::from(byte / 4);
        match number.checked_rem(self.own.len()) {
            Some(own) if byte % 4 < 3 => Source::Own(own),
            _ => Source::Shared(number % SHARED_SOURCES),
        }
    }

    pub(in crate::trial) fn build(&self, source: Source, seed: u16) -> Built<'a> {
        let rng = &mut Rng::new(seed.into());
        match source {
            Source::Own(number) => {
                let attempts = repeat_n(self.own[number], FEW_ATTEMPTS);
                Built::first_of(attempts.chain(repeat_n(self.own[0], MANY_ATTEMPTS)), rng)
            }
            Source::Shared(0) => Built::first_of(repeat_n(Recipe::Path, 1), rng),
            Source::Shared(1) => Built::any(rng.below(usize::from(u16::MAX)), rng),
            Source::Shared(2) if seed < BUG_SEEDS => {
                Built::first_of(repeat_n(Recipe::Bug(Bug::True), BUG_ATTEMPTS), rng)
            }
            Source::Shared(_) => Built::first_of(repeat_n(Recipe::RankedPath, 1), rng),
        }
    }
}
