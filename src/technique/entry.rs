//! One technique of the catalog.

use crate::board::{Pattern, Position, Rng};
use crate::step::{Flow, Steps, Technique};

/// Techniques that work alike.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Family {
    /// The family's name, which serves wherever a list of ids is taken.
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
}

/// One technique of the catalog, with its names and its definition.
#[derive(Debug)]
pub struct Entry {
    pub(crate) id: &'static str,
    /// If left out, the id in words: `naked-pair` is "Naked pair".
    pub(crate) name: &'static str,
    pub(crate) aliases: &'static [&'static str],
    /// HoDoKu's four-digit codes, all of one family.
    pub(crate) hodoku: &'static [&'static str],
    pub(crate) most_truths: usize,
    pub(crate) assumes_unique: bool,
    pub(crate) is_exhibit: bool,
    pub(crate) pattern: &'static str,
    pub(crate) why: &'static str,
    pub(crate) find: fn(&Position, &mut Steps) -> Flow,
    pub(crate) plant: Option<fn(&mut Rng) -> Option<Pattern>>,
    /// `solve` tries lower ranks first. The rank and the family come from `catalog.rs`.
    pub(crate) rank: u16,
    pub(crate) family: Family,
}

impl Entry {
    /// What an entry leaves unsaid, for `..Entry::DEFAULTS`.
    pub(crate) const DEFAULTS: Self = Self {
        id: "",
        name: "",
        aliases: &[],
        hodoku: &[],
        most_truths: 1,
        assumes_unique: false,
        is_exhibit: false,
        pattern: "",
        why: "",
        find: |_, _| Flow::Continue(()),
        plant: None,
        rank: 0,
        family: Family { id: "", title: "" },
    };

    /// The defaults of a technique that holds only on puzzles with one solution.
    pub(crate) const UNIQUENESS: Self = Self { assumes_unique: true, ..Self::DEFAULTS };

    /// The complete entry for a line of the catalog.
    pub(super) fn listed(&(rank, family, ref entry): &(u16, Family, Self)) -> Self {
        let id_in_words = || entry.id[..1].to_uppercase() + &entry.id[1..].replace('-', " ");
        let name = if entry.name.is_empty() { &*id_in_words().leak() } else { entry.name };
        Self { name, rank, family, ..*entry }
    }

    /// The name that players use.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Other names that serve as its id.
    pub const fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    /// What to look for.
    pub const fn pattern(&self) -> &'static str {
        self.pattern
    }

    /// Why it holds or, for an exhibit, why it does not.
    pub const fn why(&self) -> &'static str {
        self.why
    }

    /// Whether it is known to be wrong, and is kept only to be refuted.
    pub const fn is_exhibit(&self) -> bool {
        self.is_exhibit
    }

    /// The id and the aliases.
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.id).chain(self.aliases.iter().copied())
    }
}

impl Technique for Entry {
    fn id(&self) -> &str {
        self.id
    }

    fn most_truths(&self) -> usize {
        self.most_truths
    }

    fn find(&self, position: &Position, steps: &mut Steps) -> Flow {
        (self.find)(position, steps)
    }

    fn assumes_unique(&self) -> bool {
        self.assumes_unique
    }

    fn plant(&self, rng: &mut Rng) -> Option<Pattern> {
        self.plant?(rng)
    }
}

/// The `plant` of a technique that these rules of `proofs/` state.
macro_rules! from_rules {
    ($($name:literal),+) => {
        Some(|rng| {
            use $crate::{rule::Rule, step::Technique};
            static RULES: std::sync::LazyLock<Vec<Rule>> = std::sync::LazyLock::new(|| {
                let texts = [$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/proofs/", $name, ".rule"))),+];
                texts.map(|text| text.parse().expect("a test plants each technique")).into()
            });
            RULES[rng.below(RULES.len())].plant(rng)
        })
    };
}

pub(super) use from_rules;
