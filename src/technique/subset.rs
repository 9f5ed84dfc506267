//! The search for locked sets, which naked subsets, hidden subsets and fish of lines share.

use crate::technique::prelude::*;
use std::ops::BitOr;

/// Visits each choice of `size` members whose masks have at most `width` bits between them.
///
/// A member is a cell with its digits, a digit with its places in a house, or a line with the lines
/// that cross it. There are at most nine. `visit` gets the set of members and the union of their masks.
#[inline]
pub(super) fn each_narrow<M, S>(
    members: impl Iterator<Item = (M, u16)>,
    size: usize,
    width: usize,
    mut visit: impl FnMut(S, u16) -> Flow,
) -> Flow
where
    S: From<M> + BitOr<Output = S> + Copy + Default,
{
    let mut small = [(S::default(), 0); 9];
    let mut count = 0;
    for (member, mask) in members {
        small[count] = (member.into(), mask);
        count += usize::from((1..=width).contains(&bit_count(mask)));
    }
    if count < size {
        return Flow::Continue(());
    }
    extend(&small[..count], (S::default(), 0), size, width, &mut visit)
}

fn extend<S: BitOr<Output = S> + Copy>(
    rest: &[(S, u16)],
    (chosen, union): (S, u16),
    missing: usize,
    width: usize,
    visit: &mut impl FnMut(S, u16) -> Flow,
) -> Flow {
    for (index, &(member, mask)) in rest[..=rest.len() - missing].iter().enumerate() {
        match (bit_count(union | mask) <= width, missing) {
            (false, _) => {}
            (true, 1) => visit(chosen | member, union | mask)?,
            (true, _) => {
                extend(&rest[index + 1..], (chosen | member, union | mask), missing - 1, width, visit)?
            }
        }
    }
    Flow::Continue(())
}

/// A house, four of its cells and four digits.
pub(super) fn random_quad(rng: &mut Rng) -> Option<(House, Cells, Digits)> {
    let house: House = rng.pick(Houses::ALL)?;
    let cells = rng.shuffled(house.cells()).into_iter().take(4).collect();
    Some((house, cells, first_digits::<4>().into()))
}
