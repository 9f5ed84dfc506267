//! ALS-XZ, singly and doubly linked.

use crate::technique::chain::{Length, Links, find_chains, find_loops};
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "als-xz",
    name: "ALS-XZ",
    aliases: &["doubly-linked-als-xz"],
    hodoku: &["0901"],
    most_truths: 2 * Links::LARGEST_SET,
    pattern: "Two almost locked sets (n cells of a house with n + 1 digits) both have x and z. Every x of \
              one sees every x of the other. They are doubly linked if the same holds for a second digit.",
    why: "One set lacks x, and so holds all its other digits. No cell that sees every z of both is z. If \
          they are doubly linked, each holds one linking digit and all of its other digits.",
    find,
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    find_loops(position, Links::SETS, 2, steps)?;
    find_chains(position, Links::SETS, Length::Exactly(2), steps)
}
