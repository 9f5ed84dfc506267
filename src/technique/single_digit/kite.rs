//! The 2-string kite and its dual form.

use super::two_links::{Arm, TwoLinks};
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "two-string-kite",
    name: "2-string kite",
    aliases: &["2-string-kite", "kite"],
    hodoku: &["0401"],
    most_truths: 2,
    pattern: "A digit has two places in a row and two others in a column. One of each lies in one box.",
    why: "At most one of the two in the box takes the digit, so one of the far ends does. No cell that sees \
        both far ends can.",
    find: |position, steps| each_kite(position, steps.changed_digits(), |kite| kite.emit(steps)),
    plant: from_rules!("two-string-kite"),
    ..Entry::DEFAULTS
};

pub(crate) const DUAL: Entry = Entry {
    id: "dual-two-string-kite",
    name: "Dual 2-string kite",
    aliases: &["dual-2-string-kite", "dual-kite"],
    hodoku: &["0404"],
    most_truths: 4,
    pattern: "Two 2-string kites, of one digit or of two, share their two cells in the box.",
    why: "Each kite holds on its own.",
    find: find_dual,
    plant: Some(plant_dual),
    ..Entry::DEFAULTS
};

fn each_kite(position: &Position, digits: Digits, mut visit: impl FnMut(TwoLinks) -> Flow) -> Flow {
    digits.iter().try_for_each(|digit| {
        TwoLinks::each(position, digit, [Houses::ROWS, Houses::COLS], |links| {
            let [a, b] = links.arms;
            if a.joint.block() == b.joint.block() { visit(links) } else { Flow::Continue(()) }
        })
    })
}

fn find_dual(position: &Position, steps: &mut Steps) -> Flow {
    let joints = |kite: &TwoLinks| Cells::from(kite.arms.map(|arm| arm.joint));
    let removed = |kite: &TwoLinks| (kite.digit, position.places(kite.digit) & kite.targets());
    let mut earlier: Vec<TwoLinks> = Vec::new();
    each_kite(position, Digits::ALL, |kite| {
        for twin in
            earlier.iter().filter(|twin| joints(twin) == joints(&kite) && removed(twin) != removed(&kite))
        {
            steps.emit_with(kite.add_to(twin.add_to(Step::default())), || {
                super::joined(twin.explain(), kite.explain())
            })?;
        }
        earlier.push(kite);
        Flow::Continue(())
    })
}

fn plant_dual(rng: &mut Rng) -> Option<Pattern> {
    let [p, q] = [Cell::at(0, 0), Cell::at(1, 1)];
    let digit = Digit::from_index(rng.below(2));
    let kites = [random_kite(rng, [p, q])?, TwoLinks { digit, ..random_kite(rng, [q, p])? }];
    Some(kites.iter().fold(Pattern::new(), |pattern, kite| {
        kite.plant_in(pattern).has(kite.digit, kite.targets() - p.block())
    }))
}

/// A kite with a string along the row of `p` and one along the column of `q`.
fn random_kite(rng: &mut Rng, [p, q]: [Cell; 2]) -> Option<TwoLinks> {
    let mut arm =
        |house: House, joint: Cell| Some(Arm { house, joint, tip: rng.pick(house.cells() - joint.block())? });
    Some(TwoLinks { digit: Digit::from_index(0), arms: [arm(p.row(), p)?, arm(q.col(), q)?] })
}
