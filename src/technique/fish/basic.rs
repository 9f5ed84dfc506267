//! Fish of rows and columns, without fins.

use super::lines::Lines;
use super::model::{Fish, Kind, LARGEST};
use super::plant::plant;
use crate::technique::prelude::*;

pub(crate) const X_WING: Entry = Entry {
    id: "x-wing",
    name: "X-wing",
    hodoku: &["0300"],
    pattern: "In two rows a digit lies only in two columns, or the other way round.",
    ..of_sizes::<2, 2>()
};

pub(crate) const SWORDFISH: Entry = Entry {
    id: "swordfish",
    hodoku: &["0301"],
    pattern: "In three rows a digit lies only in three columns, or the other way round.",
    ..of_sizes::<3, 3>()
};

pub(crate) const JELLYFISH: Entry = Entry {
    id: "jellyfish",
    hodoku: &["0302"],
    pattern: "In four rows a digit lies only in four columns, or the other way round.",
    ..of_sizes::<4, 4>()
};

pub(crate) const LARGE_FISH: Entry = Entry {
    id: "large-fish",
    aliases: &["squirmbag", "whale", "leviathan"],
    hodoku: &["0303", "0304", "0305"],
    pattern: "In five, six or seven rows a digit lies only in as many columns, or the other way round.",
    ..of_sizes::<5, LARGEST>()
};

const fn of_sizes<const LEAST: usize, const MOST: usize>() -> Entry {
    Entry {
        most_truths: MOST,
        why: "The base lines put the digit into each cover line, so the rest of the cover lines lose it.",
        find: |position, steps| (LEAST..=MOST).try_for_each(|size| find(position, steps, size)),
        plant: Some(|rng| plant(rng, Kind::Basic, LEAST..=MOST)),
        ..Entry::DEFAULTS
    }
}

fn find(position: &Position, steps: &mut Steps, size: usize) -> Flow {
    for digit in steps.changed_digits() {
        let places = position.places(digit);
        if places.len() <= size {
            continue;
        }
        for lines in &Lines::both_ways(places) {
            lines.each_base(size, size, |base, cover| {
                if lines.meeting(cover) == base {
                    return Flow::Continue(());
                }
                let [base, cover] = lines.houses(base, cover);
                Fish::new(digit, places, base, cover).emit(steps)
            })?;
        }
    }
    Flow::Continue(())
}
