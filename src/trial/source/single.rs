//! Positions that are built one at a time, for property tests and fuzzers.

use super::bug::Bug;
use super::depth::Simpler;
use super::embed::Aim;
use super::mix::{NEAR_MISSES, false_bugs, planted};
use super::origin;
use super::stock::Recipe;
use super::thin::Base;
use crate::board::{Rng, Symmetry};
use crate::trial::Sample;
use std::iter::{repeat, repeat_n};
use std::sync::LazyLock;

const MAX_ATTEMPTS: usize = 40;

/// A position of a unique, classic puzzle, with the recipe that varies it.
pub(super) struct Built<'a> {
    recipe: Recipe<'a>,
    base: Base,
}

impl<'a> Built<'a> {
    /// From any source of the harness, which `kind` picks.
    pub(super) fn any(kind: usize, rng: &mut Rng) -> Self {
        static RECIPES: LazyLock<Vec<Recipe>> = LazyLock::new(|| {
            let mut recipes = vec![Recipe::Path; NEAR_MISSES.len() / 4];
            recipes.extend(vec![Recipe::RankedPath; NEAR_MISSES.len() / 12]);
            recipes.extend(vec![Recipe::Bug(Bug::True); NEAR_MISSES.len() / 30]);
            recipes.extend(origin::catalog().map(|origin| planted(origin, None, Aim::Fire)));
            recipes.extend(false_bugs().into_iter().chain(NEAR_MISSES.iter().copied()));
            recipes
        });
        Self::first_of(repeat_n(RECIPES[kind % RECIPES.len()], MAX_ATTEMPTS), rng)
    }

    /// From the first of `attempts` that succeeds.
    pub(super) fn first_of(attempts: impl Iterator<Item = Recipe<'a>>, rng: &mut Rng) -> Self {
        // A path always gives a position, so it is the last resort.
        let attempts = attempts.chain(repeat(Recipe::Path));
        let mut built = attempts.filter_map(|recipe| {
            Some(Self { recipe, base: recipe.attempt(&[], &Simpler::default(), rng).0.pop()? })
        });
        built.next().expect("the attempts never end")
    }

    /// The position, thinned and shuffled.
    pub(super) fn varied(&self, rng: &mut Rng) -> Sample {
        self.recipe.vary(&self.base, &Simpler::default(), rng).image(&Symmetry::random(rng))
    }
}

/// One position, built on the spot. `kind` picks its source.
pub(in crate::trial) fn one_sample(kind: usize, rng: &mut Rng) -> Sample {
    Built::any(kind, rng).varied(rng)
}
