//! Wings.

pub(crate) mod w_wing;
pub(crate) mod wxyz_wing;
pub(crate) mod xy_wing;
pub(crate) mod xyz_wing;

use crate::technique::prelude::*;

/// Emits the step of a pivot that is `z`, or else turns one of two bivalue wings into `z`.
#[inline]
fn emit_wing(position: &Position, pivot: Cell, [p, q]: [Cell; 2], z: Digit, steps: &mut Steps) -> Flow {
    let (digits, targets) = (position.candidates(pivot), position.places(z) & p.peers() & q.peers());
    let (targets, it_or) =
        if digits.contains(z) { (targets & pivot.peers(), "it or ") } else { (targets, "") };
    if targets.is_empty() {
        return Flow::Continue(());
    }
    steps.emit_with(Step::remove(z, targets).because_cells([pivot, p, q]), || {
        let text = format!("Whichever of {{{digits}}} the pivot {pivot} takes, {it_or}{p} or {q} is {z}.");
        let mut links = Vec::new();
        for wing in [p, q] {
            for digit in position.candidates(wing) - z {
                let in_wing = Candidate::new(wing, digit);
                links.push(Link::weak(Candidate::new(pivot, digit), in_wing));
                links.push(Link::strong(in_wing, Candidate::new(wing, z)));
            }
        }
        Explanation { links, ..text.into() }
    })
}
