//! Locked candidates: pointing and claiming.

use crate::technique::prelude::*;

pub(crate) const POINTING: Entry = Entry {
    id: "pointing",
    aliases: &["locked-candidates-1"],
    hodoku: &["0100"],
    pattern: "A digit's places in a box all lie in one row or column.",
    why: "The box puts the digit on that line, so the rest of the line cannot hold it.",
    find: |position, steps| find(position, steps, true),
    ..Entry::DEFAULTS
};

pub(crate) const CLAIMING: Entry = Entry {
    id: "claiming",
    aliases: &["locked-candidates-2", "box-line-reduction"],
    hodoku: &["0101"],
    pattern: "A digit's places in a row or column all lie in one box.",
    why: "The line puts the digit in that box, so the rest of the box cannot hold it.",
    find: |position, steps| find(position, steps, false),
    ..Entry::DEFAULTS
};

#[inline]
fn find(position: &Position, steps: &mut Steps, is_pointing: bool) -> Flow {
    for digit in steps.changed_digits() {
        let places = position.places(digit);
        for kind in [HouseKind::Row, HouseKind::Col] {
            let Segments { held, block_has_more, line_has_more } = Segments::of(places, kind);
            let locked =
                if is_pointing { line_has_more - block_has_more } else { block_has_more - line_has_more };
            for cell in held & locked {
                let (block, line) = (cell.block(), cell.house(kind));
                let (base, cover) = if is_pointing { (block, line) } else { (line, block) };
                let step = Step::remove(digit, (places & cover) - base).because_houses(digit, base);
                steps.emit_with(step, || {
                    let (locked, base, cover) = (places & base, base.in_words(), cover.in_words());
                    format!("In {base}, {digit} fits only in {locked}, so the rest of {cover} loses it.")
                })?;
            }
        }
    }
    Flow::Continue(())
}

/// The 27 segments in which boxes meet rows, or columns. Each is marked at its first cell.
struct Segments {
    /// Those that hold a place.
    held: Cells,
    /// Those whose box has a place in another segment.
    block_has_more: Cells,
    /// Those whose line has a place in another segment.
    line_has_more: Cells,
}

impl Segments {
    #[inline]
    fn of(places: Cells, kind: HouseKind) -> Self {
        const BANDS: u128 = 1 | 1 << 27 | 1 << 54;
        // The distance between a segment's cells, and then between the segments of a box and of a
        // line, each with the first ones.
        let (along, in_block, in_line) = match kind {
            HouseKind::Row => (1, (9, 0o111 * BANDS), (3, 0o001_001_001 * BANDS)),
            _ => (9, (1, 0o111 * BANDS), (27, 0o777)),
        };
        let bits = places.bits();
        let any = bits | bits >> along | bits >> (2 * along);
        let others = |(step, firsts): (u32, u128)| {
            let [a, b, c] = [any & firsts, any >> step & firsts, any >> (2 * step) & firsts];
            Cells::from_bits(b | c | (a | c) << step | (a | b) << (2 * step))
        };
        Self { held: Cells::from_bits(any), block_has_more: others(in_block), line_has_more: others(in_line) }
    }
}
