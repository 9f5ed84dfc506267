//! Where the patterns of planted positions come from.

use crate::board::{Pattern, Premise, Rng};
use crate::prove::library;
use crate::rule::Rule;
use crate::step::Technique;
use crate::technique::{self, Entry};
use std::sync::{LazyLock, OnceLock};

/// Drawing an instance of a rule takes longer than building a puzzle around it, so the catalog keeps
/// this many of each pattern. A subject's own pattern is always drawn afresh.
const POOL_SIZE: usize = 48;
const MANY_CELLS: usize = 9;

/// A technique or rule that can plant its pattern, with what the mix needs to know of it.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    pub(super) planter: &'a dyn Technique,
    /// The rank of its technique. One that is not of the catalog ranks after all that are.
    pub(super) rank: u16,
    /// Whether the pattern seldom arises by chance: it is deadly, or it confines many cells.
    pub(super) is_rare: bool,
    /// Instances that are drawn once, when first needed, and then serve every trial.
    pool: &'a [OnceLock<Option<Pattern>>],
}

impl<'a> Origin<'a> {
    fn new(planter: &'a dyn Technique, rank: u16) -> Option<Self> {
        let mut rng = Rng::new(0);
        let pattern = (0..1000).find_map(|_| planter.plant(&mut rng))?;
        let confined =
            pattern.premises.iter().filter(|premise| matches!(premise, Premise::Within(..))).count();
        Some(Self { planter, rank, is_rare: planter.assumes_unique() || confined >= MANY_CELLS, pool: &[] })
    }

    pub(super) fn pattern(&self, rng: &mut Rng) -> Option<Pattern> {
        if self.pool.is_empty() {
            return self.planter.plant(rng);
        }
        let index = rng.below(self.pool.len());
        self.pool[index].get_or_init(|| self.planter.plant(&mut Rng::new(index as u64))).clone()
    }

    /// The pattern of `entry`, drawn from its pool of instances.
    pub(super) fn pooled(entry: &Entry) -> Option<Self> {
        catalog().find(|origin| origin.rank == entry.rank)
    }

    /// The pattern of `technique`, if it has one.
    pub(super) fn of(technique: &'a dyn Technique) -> Option<Self> {
        match catalog_entry(technique) {
            Some(entry) => Self::new(entry, entry.rank).or_else(|| Self::pooled(entry)),
            None => Self::new(technique, u16::MAX),
        }
    }
}

/// The catalog's entry, if `technique` is one.
pub(in crate::trial) fn catalog_entry(technique: &dyn Technique) -> Option<&'static Entry> {
    technique::all().iter().copied().find(|&entry| std::ptr::addr_eq(entry, technique))
}

/// The patterns of the sound techniques of the catalog: their own, or else that of a proved rule.
pub(super) fn catalog<'a>() -> impl Iterator<Item = Origin<'a>> {
    static RULES: LazyLock<Vec<(Rule, u16)>> = LazyLock::new(|| {
        let has_none = |entry: &&Entry| entry.plant.is_none() && !technique::SINGLES.contains(&entry.id);
        let rule_of = |entry: &Entry| Some((library::link(entry.id)?.rules.first()?.rule(), entry.rank));
        let rules = technique::sound().filter(has_none).filter_map(rule_of);
        rules.filter(|(rule, _)| rule.parts().len() == 1).collect()
    });
    static ORIGINS: LazyLock<Vec<Origin>> = LazyLock::new(|| {
        let pooled = |origin| Origin { pool: vec![OnceLock::new(); POOL_SIZE].leak(), ..origin };
        let own = technique::sound().filter_map(|entry| Origin::new(entry, entry.rank));
        own.chain(RULES.iter().filter_map(|(rule, rank)| Origin::new(rule, *rank))).map(pooled).collect()
    });
    ORIGINS.iter().map(|&origin| origin as Origin<'a>)
}
