//! The catalog of human techniques, and its one registry.
//!
//! To add a technique, write one file with an [`Entry`] and add it to the list of its family.

mod als;
mod basic;
mod bits;
mod chain;
mod colouring;
mod entry;
mod exotic;
mod fish;
mod forcing;
mod select;
mod single_digit;
mod template;
mod uniqueness;
mod wing;

pub use entry::Entry;
use entry::from_rules;
pub(crate) use forcing::members;
pub(crate) use select::select_ranked;
pub use select::{UnknownTechnique, select};

use std::sync::LazyLock;

/// Techniques that work alike.
pub(crate) struct Family {
    /// Its name, which serves wherever a list of ids is taken.
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    entries: &'static [Entry],
}

const FAMILIES: &[Family] = &[
    Family { id: "basics", title: "Basics", entries: basic::ENTRIES },
    Family { id: "fish", title: "Fish", entries: fish::ENTRIES },
    Family { id: "single-digit", title: "Single-digit patterns", entries: single_digit::ENTRIES },
    Family { id: "wings", title: "Wings", entries: wing::ENTRIES },
    Family { id: "uniqueness", title: "Uniqueness", entries: uniqueness::ENTRIES },
    Family { id: "colouring", title: "Colouring", entries: colouring::ENTRIES },
    Family { id: "chains", title: "Chains", entries: chain::ENTRIES },
    Family { id: "als", title: "Almost locked sets", entries: als::ENTRIES },
    Family { id: "exotic", title: "Exotic patterns", entries: exotic::ENTRIES },
    Family { id: "templates", title: "Templates", entries: template::ENTRIES },
    Family { id: "forcing", title: "Forcing chains and nets", entries: forcing::ENTRIES },
];

/// The techniques that place a digit for which one truth leaves no other choice.
pub(crate) const SINGLES: [&str; 3] = ["full-house", "naked-single", "hidden-single"];

/// Every technique, simplest first, exhibits included.
pub fn all() -> &'static [&'static Entry] {
    static ORDERED: LazyLock<Vec<&Entry>> = LazyLock::new(|| {
        let mut entries: Vec<&Entry> = FAMILIES.iter().flat_map(|family| family.entries).collect();
        entries.sort_by_key(|entry| entry.rank);
        entries
    });
    &ORDERED
}

/// Every technique that is not an exhibit, simplest first.
pub fn sound() -> impl Iterator<Item = &'static Entry> {
    all().iter().copied().filter(|entry| !entry.is_exhibit)
}

/// The technique with this id or alias, in either letter case.
pub fn named(name: &str) -> Option<&'static Entry> {
    all().iter().copied().find(|entry| entry.names().any(|known| known.eq_ignore_ascii_case(name)))
}

/// The id of the family that lists `entry`.
pub(crate) fn family_of(entry: &Entry) -> &'static str {
    family(entry).id
}

/// The family that lists `entry`.
pub(crate) fn family(entry: &Entry) -> &'static Family {
    let lists_it = |family: &&Family| family.entries.iter().any(|listed| listed.id == entry.id);
    FAMILIES.iter().find(lists_it).expect("each entry is in a family")
}

/// Whether `entry` is a single, locked candidates or a subset, which are quick to search for.
pub(crate) fn is_basic(entry: &Entry) -> bool {
    basic::ENTRIES.iter().any(|listed| listed.id == entry.id)
}
