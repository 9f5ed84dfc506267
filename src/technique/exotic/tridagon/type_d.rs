//! The article's type D: as it was published, which is wrong, and repaired.

use super::{Layout, each_layout, each_tridagon};
use crate::technique::prelude::*;
use crate::technique::uniqueness::deadly::{Deadly, Sketch, Threat};

pub(crate) const REPAIRED: Entry = Entry {
    id: "tridagon",
    aliases: &["type-d", "trivalue-oddagon", "thors-hammer"],
    most_truths: 12,
    pattern: "Four boxes at the corners of a rectangle each hold three cells {a b c} on different rows and \
              columns. The lines join them into one rectangle and one loop of eight. In one box, some of \
              the three also have d.",
    why: "The digits a, b and c cannot fill the twelve cells, on any puzzle. So a cell with d is d, and \
          the rest of its box is not.",
    find: |position, steps| each_tridagon(position, 3, |deadly| conclude(deadly, steps)),
    plant: Some(|rng| plant(Layout::random_tridagon(rng), rng)),
    ..Entry::DEFAULTS
};

pub(crate) const AS_PUBLISHED: Entry = Entry {
    id: "type-d-as-published",
    name: "Type D as published",
    most_truths: 12,
    is_exhibit: true,
    pattern: "Four boxes at the corners of a rectangle each hold three cells {a b c} on different rows and \
              columns, however the boxes line up. In one box, some of the three also have d.",
    why: "It does not hold. The claim is that a, b and c alone would allow a second solution, so that a \
          cell with d is d. But in three of the six layouts they can fill the twelve cells in a way that \
          no trade changes. The other three layouts are the tridagon.",
    find: find_as_published,
    plant: Some(|rng| plant(Layout::random(rng), rng)),
    ..Entry::UNIQUENESS
};

fn find_as_published(position: &Position, steps: &mut Steps) -> Flow {
    each_layout(position, 3, &mut |digits, layout| {
        conclude(&Deadly::new(position, Threat::Trade, digits, layout.cells), steps)
    })
}

/// Takes the one extra digit from the rest of its box, and places it where only one cell has it.
fn conclude(deadly: &Deadly, steps: &mut Steps) -> Flow {
    let block = (deadly.roof.common_houses() & Houses::BLOCKS).single();
    let Some(block) = block.filter(|_| deadly.is_complete()) else { return Flow::Continue(()) };
    match deadly.roof.len() {
        1 => deadly.lone_guardian(block.cells(), steps),
        _ => deadly.shared_guardian(steps),
    }
}

fn plant(Layout { cells, .. }: Layout, rng: &mut Rng) -> Option<Pattern> {
    let in_last_box = rng.shuffled(cells & House::block(4));
    let roof: Cells = in_last_box.into_iter().take(1 + rng.below(3)).collect();
    Sketch { cells, digits: Digits::from(first_digits::<3>()), roof }.shared_guardian()
}
