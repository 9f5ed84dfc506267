//! Fish of rows and columns with fins: finned, sashimi, and siamese pairs of them.

use super::lines::{Lines, Mask};
use super::model::{Fish, Kind, LARGEST};
use super::plant::plant;
use crate::technique::prelude::*;

pub(crate) const FINNED_X_WING: Entry = Entry {
    id: "finned-x-wing",
    name: "Finned X-wing",
    hodoku: &["0310"],
    pattern: "An X-wing but for some more places in its base lines, the fins, all in one box.",
    ..of_sizes::<2, 2, false>()
};

pub(crate) const SASHIMI_X_WING: Entry = Entry {
    id: "sashimi-x-wing",
    name: "Sashimi X-wing",
    hodoku: &["0320"],
    pattern: "An X-wing with fins, one of whose base lines has at most one place besides them.",
    ..of_sizes::<2, 2, true>()
};

pub(crate) const FINNED_SWORDFISH: Entry = Entry {
    id: "finned-swordfish",
    hodoku: &["0311"],
    pattern: "A swordfish but for some more places in its base lines, the fins, all in one box.",
    ..of_sizes::<3, 3, false>()
};

pub(crate) const SASHIMI_SWORDFISH: Entry = Entry {
    id: "sashimi-swordfish",
    hodoku: &["0321"],
    pattern: "A swordfish with fins, one of whose base lines has at most one place besides them.",
    ..of_sizes::<3, 3, true>()
};

pub(crate) const FINNED_JELLYFISH: Entry = Entry {
    id: "finned-jellyfish",
    hodoku: &["0312"],
    pattern: "A jellyfish but for some more places in its base lines, the fins, all in one box.",
    ..of_sizes::<4, 4, false>()
};

pub(crate) const SASHIMI_JELLYFISH: Entry = Entry {
    id: "sashimi-jellyfish",
    hodoku: &["0322"],
    pattern: "A jellyfish with fins, one of whose base lines has at most one place besides them.",
    ..of_sizes::<4, 4, true>()
};

pub(crate) const FINNED_LARGE_FISH: Entry = Entry {
    id: "finned-large-fish",
    aliases: &["finned-squirmbag", "finned-whale", "finned-leviathan"],
    hodoku: &["0313", "0314", "0315"],
    pattern: "A fish of five to seven lines but for some more places in its base lines, the fins, all in one box.",
    ..of_sizes::<5, LARGEST, false>()
};

pub(crate) const SASHIMI_LARGE_FISH: Entry = Entry {
    id: "sashimi-large-fish",
    aliases: &["sashimi-squirmbag", "sashimi-whale", "sashimi-leviathan"],
    hodoku: &["0323", "0324", "0325"],
    pattern: "A fish of five to seven lines with fins, one of whose base lines has at most one place besides them.",
    ..of_sizes::<5, LARGEST, true>()
};

const fn of_sizes<const LEAST: usize, const MOST: usize, const IS_SASHIMI: bool>() -> Entry {
    const fn kind(is_sashimi: bool) -> Kind {
        if is_sashimi { Kind::Sashimi } else { Kind::Finned }
    }
    Entry {
        most_truths: MOST,
        why: "A fin is true, or the fish holds. So a cell that sees every fin loses what the fish would take.",
        find: |position, steps| (LEAST..=MOST).try_for_each(|n| find(position, steps, kind(IS_SASHIMI), n)),
        plant: Some(|rng| plant(rng, kind(IS_SASHIMI), LEAST..=MOST)),
        ..Entry::DEFAULTS
    }
}

/// The three bands, or the three stacks.
const CHUTES: [Mask; 3] = [0o007, 0o070, 0o700];

fn find(position: &Position, steps: &mut Steps, kind: Kind, size: usize) -> Flow {
    let mut school = Vec::new();
    for digit in steps.changed_digits() {
        let places = position.places(digit);
        for lines in &Lines::both_ways(places) {
            // The covers cross the base, and so may two more lines in the box of the fins.
            lines.each_base(size, size + 2, |base, crossed| {
                school.clear();
                let fish = |[base, cover]: [Houses; 2]| Fish::new(digit, places, base, cover);
                each_cover(lines, base, crossed, |cover| school.push(fish(lines.houses(base, cover))));
                for fish in school.iter().filter(|fish| fish.kind() == kind) {
                    fish.emit(steps)?;
                    school.iter().try_for_each(|twin| fish.emit_with_twin(twin, steps))?;
                }
                Flow::Continue(())
            })?;
        }
    }
    Flow::Continue(())
}

/// Visits each cover that makes `base` a fish with fins that removes something.
///
/// A target lies in a cover and sees the fins through its box. So of the three lines that cross
/// that box, one or two hold the fins, and another is a cover.
fn each_cover(lines: &Lines, base: Mask, crossed: Mask, mut visit: impl FnMut(Mask)) {
    let excess = crossed.count_ones().saturating_sub(base.count_ones());
    if !matches!(excess, 1 | 2) {
        return;
    }
    for line in (0..9).filter(|line| crossed >> line & 1 == 1) {
        let (line, chute) = (1 << line, CHUTES[line / 3]);
        let fin_lines = if excess == 1 { line } else { chute - line };
        let fin_bases = lines.meeting(fin_lines) & base;
        let Some(across) = CHUTES.into_iter().find(|across| fin_bases & !across == 0) else { continue };
        let cover = crossed & !fin_lines;
        if fin_lines & !crossed == 0 && lines.meeting(cover & chute) & across & !base != 0 {
            visit(cover);
        }
    }
}
