//! Extended rectangles: two parallel lines that could swap three or more cells.

use super::deadly::{Deadly, Sketch, Threat};
use crate::technique::prelude::*;

/// The most cells in each line, which is also the number of digits.
const MAX_RUNGS: usize = 4;
const MAX_ROOF: usize = 2;

pub(crate) const ENTRY: Entry = Entry {
    id: "extended-rectangle",
    name: "Extended unique rectangle",
    aliases: &["extended-unique-rectangle"],
    most_truths: 2 * MAX_RUNGS + Deadly::MAX_PARTNERS,
    pattern: "Three or four cells of a line face as many in a parallel line, either box by box or as two \
              lines of two boxes. All but one or two of them hold only as many digits as one line has cells.",
    why: "With those digits alone, the two lines could swap their cells and give a second solution. So an \
          extra digit is true, and the extras act as those of a unique rectangle of type 1, 2, 3 or 4.",
    find,
    plant: Some(plant),
    ..Entry::UNIQUENESS
};

/// Pairs of facing cells.
#[derive(Clone, Copy, Default)]
struct Ladder {
    cells: Cells,
    rungs: usize,
    /// At each index, the digits that are in more than that many cells.
    seen: [Digits; MAX_ROOF + 1],
}

impl Ladder {
    fn with(mut self, position: &Position, rung: [Cell; 2]) -> Self {
        for digits in rung.map(|cell| position.candidates(cell)) {
            let [once, twice, thrice] = self.seen;
            self.seen = [once | digits, twice | (once & digits), thrice | (twice & digits)];
        }
        Self { cells: self.cells | rung, rungs: self.rungs + 1, ..self }
    }

    /// The digits that are in too many cells to be guardians.
    fn certain(self) -> Digits {
        self.seen[MAX_ROOF]
    }
}

/// Two parallel lines.
struct Rails<'a> {
    position: &'a Position,
    /// The difference between the indexes of two facing cells.
    gap: usize,
    most_rungs: usize,
}

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let open = position.open_cells();
    for (kind, stride) in [(HouseKind::Row, 9), (HouseKind::Col, 1)] {
        for [near, far] in Houses::of_kind(kind).pairs() {
            let gap = stride * (far.number() - near.number());
            let starts = open & near & Cells::from_bits(open.bits() >> gap);
            if near.number() / 3 == far.number() / 3 {
                let rails = Rails { position, gap, most_rungs: MAX_RUNGS };
                rails.extend(Ladder::default(), starts, steps)?;
                continue;
            }
            for third in Houses::BLOCKS.iter().map(|block| near.cells() & block) {
                if !third.is_empty() && third.is_subset(starts) {
                    Rails { position, gap, most_rungs: 3 }.extend(Ladder::default(), third, steps)?;
                }
            }
        }
    }
    Flow::Continue(())
}

impl Rails<'_> {
    /// Adds each rung that starts in one of `starts`.
    fn extend(&self, ladder: Ladder, starts: Cells, steps: &mut Steps) -> Flow {
        for near in starts {
            let ladder = ladder.with(self.position, [near, Cell::from_index(near.index() + self.gap)]);
            let certain = ladder.certain().len();
            if ladder.rungs >= 3 && certain <= ladder.rungs {
                self.conclude(ladder, steps)?;
            }
            if ladder.rungs < self.most_rungs && certain <= self.most_rungs {
                self.extend(ladder, starts.after(near), steps)?;
            }
        }
        Flow::Continue(())
    }

    /// Tries each choice of the pattern's digits.
    fn conclude(&self, ladder @ Ladder { cells, rungs, .. }: Ladder, steps: &mut Steps) -> Flow {
        let Self { position, .. } = *self;
        let certain = ladder.certain();
        if cells.iter().filter(|&cell| (position.candidates(cell) | certain).len() > rungs).count() > MAX_ROOF
        {
            return Flow::Continue(());
        }
        for digits in (ladder.seen[0] - certain).subsets(rungs - certain.len()).map(|more| certain | more) {
            let roof = cells & cells_with_any(position, ladder.seen[0] - digits);
            if roof.len() <= MAX_ROOF
                && position.candidates_in(cells - roof) == digits
                && roof.is_subset(cells_with_any(position, digits))
            {
                Deadly::new(position, Threat::Trade, digits, cells).every_type(steps)?;
            }
        }
        Flow::Continue(())
    }
}

fn plant(rng: &mut Rng) -> Option<Pattern> {
    let (far, starts) = match rng.below(3) {
        0 => (3, House::row(0).cells() & House::block(0)),
        longer => (1, rng.shuffled(House::row(0).cells()).into_iter().take(2 + longer).collect()),
    };
    let cells = starts | starts.iter().map(|cell| Cell::at(far, cell.col().number())).collect::<Cells>();
    Sketch::any_type(cells, Digits::ALL.iter().take(starts.len()).collect(), rng)
}
