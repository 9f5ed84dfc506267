//! Tridagons with guardians of any digits in any boxes, and with candidates missing.

use super::{Layout, each_tridagon};
use crate::technique::prelude::*;
use crate::technique::uniqueness::deadly::{Deadly, Sketch};

pub(crate) const ENTRY: Entry = Entry {
    id: "tridagon-guardians",
    name: "Tridagon with guardians",
    most_truths: 12 + Deadly::MAX_PARTNERS,
    pattern: "The twelve cells of a tridagon each have some of a, b and c, and one is {a b c}. Up to three \
              have other digits too: the guardians.",
    why: "The digits a, b and c cannot fill the twelve cells, on any puzzle. So a guardian is true, and the \
          guardians act as the extra digits of a unique rectangle of type 1, 2, 3 or 4.",
    find: |position, steps| each_tridagon(position, 3, |deadly| deadly.every_type(steps)),
    plant: Some(|rng| Sketch::any_type(Layout::random_tridagon(rng).cells, first_digits::<3>().into(), rng)),
    ..Entry::DEFAULTS
};
