//! Unique loops of any length, types 1 to 4.

use super::{Loop, MAX_CELLS, each_loop};
use crate::technique::prelude::*;
use crate::technique::uniqueness::deadly::{Deadly, Sketch};

pub(crate) const TYPE_1: Entry = Entry {
    id: "unique-loop-1",
    name: "Unique loop, type 1",
    most_truths: MAX_CELLS,
    pattern: "Six or more cells with a and b lie two to a row, column and box. Only one has more digits.",
    why: "With a and b alone the digits could swap along the loop and give a second solution. So the one \
          cell with more digits is neither.",
    find: |position, steps| each_loop(position, 1, &mut |deadly| deadly.lone_roof(steps)),
    plant: Some(|rng| Some(sketch(1, rng)?.lone_roof())),
    ..Entry::UNIQUENESS
};

pub(crate) const TYPE_2: Entry = Entry {
    id: "unique-loop-2",
    name: "Unique loop, type 2",
    pattern: "Six or more cells with a and b lie two to a row, column and box. Two or three are {a b c}, \
              and the rest {a b}.",
    why: "With a and b alone the digits could swap along the loop and give a second solution, so one cell \
          is c. No cell that sees all those with c is c.",
    find: |position, steps| {
        each_loop(position, 3, &mut |deadly| match deadly.roof.len() {
            0 | 1 => Flow::Continue(()),
            _ => deadly.shared_guardian(steps),
        })
    },
    plant: Some(|rng| sketch(2, rng)?.shared_guardian()),
    ..TYPE_1
};

pub(crate) const TYPE_3: Entry = Entry {
    id: "unique-loop-3",
    name: "Unique loop, type 3",
    most_truths: MAX_CELLS + Deadly::MAX_PARTNERS,
    pattern: "Six or more cells with a and b lie two to a row, column and box. Only two, in one house, \
              have extra digits. Taken as one cell, these form a naked subset in that house.",
    why: "With a and b alone the digits could swap along the loop and give a second solution, so one cell \
          takes an extra digit. That completes the subset, and the rest of the house loses its digits.",
    find: |position, steps| {
        each_loop(position, 2, &mut |deadly| deadly.naked_subset(Cells::ALL, Deadly::MAX_PARTNERS, steps))
    },
    plant: Some(|rng| sketch(2, rng)?.naked_subset(1 + rng.below(2), rng)),
    ..TYPE_1
};

pub(crate) const TYPE_4: Entry = Entry {
    id: "unique-loop-4",
    name: "Unique loop, type 4",
    most_truths: MAX_CELLS + 1,
    pattern: "Six or more cells with a and b lie two to a row, column and box. Only two have more digits, \
              and they are the only places for a in a house.",
    why: "One of the two is a. If the other were b, the digits could swap along the loop and give a \
          second solution. So neither is b.",
    find: |position, steps| each_loop(position, 2, &mut |deadly| deadly.confined_digit(Houses::ALL, steps)),
    plant: Some(|rng| sketch(2, rng)?.confined_digit(Houses::ALL, rng)),
    ..TYPE_1
};

fn sketch(roof: usize, rng: &mut Rng) -> Option<Sketch> {
    Sketch::roofed(Loop::random(rng)?, first_digits::<2>().into(), roof, rng)
}
