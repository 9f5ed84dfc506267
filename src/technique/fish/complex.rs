//! Franken and mutant fish of two to seven houses, with endo fins and cannibalism.

use super::cover_search::Quarry;
use super::model::{Kind, LARGEST};
use super::plant::plant;
use crate::technique::prelude::*;

pub(crate) const FRANKEN_FISH: Entry = Entry {
    id: "franken-fish",
    aliases: &["franken-x-wing", "franken-swordfish", "franken-jellyfish"],
    hodoku: &["0330", "0331", "0332", "0333", "0334", "0335"],
    most_truths: LARGEST,
    pattern: "In some rows and boxes a digit lies only in as many columns and boxes, or the other way round.",
    why: "The bases put the digit into each cover, so a cell outside the bases or in two covers loses it.",
    find: |position, steps| find(position, steps, Kind::Franken),
    plant: Some(|rng| plant(rng, Kind::Franken, 2..=LARGEST)),
    ..Entry::DEFAULTS
};

pub(crate) const FINNED_FRANKEN_FISH: Entry = Entry {
    id: "finned-franken-fish",
    aliases: &["finned-franken-x-wing", "finned-franken-swordfish", "finned-franken-jellyfish"],
    hodoku: &["0340", "0341", "0342", "0343", "0344", "0345"],
    most_truths: LARGEST,
    pattern: "A franken fish but for its fins: places in no cover, or in two bases.",
    why: "A fin is true, or the bases put the digit into each cover. So a cell that sees every fin loses it, \
          if it lies in a cover outside the bases, or in two covers.",
    find: |position, steps| find(position, steps, Kind::FinnedFranken),
    plant: Some(|rng| plant(rng, Kind::FinnedFranken, 2..=LARGEST)),
    ..Entry::DEFAULTS
};

pub(crate) const MUTANT_FISH: Entry = Entry {
    id: "mutant-fish",
    aliases: &["mutant-x-wing", "mutant-swordfish", "mutant-jellyfish"],
    hodoku: &["0350", "0351", "0352", "0353", "0354", "0355"],
    pattern: "In some houses a digit lies only in as many others, and one side mixes rows with columns or is all boxes.",
    find: |position, steps| find(position, steps, Kind::Mutant),
    plant: Some(|rng| plant(rng, Kind::Mutant, 2..=LARGEST)),
    ..FRANKEN_FISH
};

pub(crate) const FINNED_MUTANT_FISH: Entry = Entry {
    id: "finned-mutant-fish",
    aliases: &["finned-mutant-x-wing", "finned-mutant-swordfish", "finned-mutant-jellyfish"],
    hodoku: &["0360", "0361", "0362", "0363", "0364", "0365"],
    pattern: "A mutant fish but for its fins: places in no cover, or in two bases.",
    find: |position, steps| find(position, steps, Kind::FinnedMutant),
    plant: Some(|rng| plant(rng, Kind::FinnedMutant, 2..=LARGEST)),
    ..FINNED_FRANKEN_FISH
};

/// Finds a smallest fish for each candidate that has one.
fn find(position: &Position, steps: &mut Steps, kind: Kind) -> Flow {
    let mut quarries = Vec::new();
    for digit in steps.changed_digits() {
        quarries.extend(kind.sides().filter_map(|sides| Quarry::new(position, digit, kind, sides)));
    }
    (2..=LARGEST).try_for_each(|size| quarries.iter().try_for_each(|quarry| quarry.find(size, steps)))
}
