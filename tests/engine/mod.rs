//! The engine, the verifier and the harness, through the library.

mod layers;
mod mistakes;
mod reasons;
mod registry;
mod solving;
mod sources;

use soundoku::board::{Cell, Cells, Digit, Digits};

/// A unique puzzle that shows type D's published diagram in its top left corner.
const TYPE_D: &str = ".........7..6..9.484.5...6......9...4.98..6..65.7..8..57.98..129....7.4....45...9";
const SIX_SOLUTIONS: &str =
    "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn cells(names: &str) -> Cells {
    names.split(' ').map(cell).collect()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn digits(values: &str) -> Digits {
    values.bytes().map(|byte| digit(byte - b'0')).collect()
}
