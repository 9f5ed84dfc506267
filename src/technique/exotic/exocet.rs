//! Junior exocet.
//!
//! ```text
//! B B . | . . . | . . .    B: base        T: target
//! . . . | T m m | C . .    C: companion   m: where the other target's digit goes
//! . . . | C . . | T m m
//! ------+-------+------
//! . . S | S . . | S . .    S: the three cross lines, outside the band
//! ```

use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "junior-exocet",
    aliases: &["exocet", "jexocet"],
    most_truths: 2 + 4 * 5,
    pattern: "Two base cells in one row and box hold three or four digits. Three cross lines are the box's \
              third column and one column in each other box of the band. Off the base row, each of those two \
              has base digits only in one target cell of the band. Outside the band, two lines cover each \
              base digit in the cross lines. Rows and columns may be exchanged.",
    why: "A digit of the base needs a place in all three cross lines. Only two lie outside the band, so the \
          third is a target. The targets therefore hold the same two digits as the base.",
    find,
    plant: Some(plant),
    ..Entry::DEFAULTS
};

/// Two cells that share a line and a box.
#[derive(Clone, Copy)]
struct Base<'a> {
    position: &'a Position,
    cells: [Cell; 2],
    digits: Digits,
    line: House,
    /// The band or stack of `line`.
    chute: Cells,
    /// The cross line through the base's box.
    cross: House,
}

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let values = position.values().by_digit();
    for line in Houses::LINES {
        let blocks = line.cells().houses() & Houses::BLOCKS;
        let across = if line.kind() == HouseKind::Row { HouseKind::Col } else { HouseKind::Row };
        for block in blocks {
            let third = line.cells() & block;
            for cells in (third & position.open_cells()).pairs() {
                let digits = position.candidates_in(cells);
                if let (3 | 4, Some(rest)) = (digits.len(), (third - cells).first()) {
                    let (chute, cross) = (blocks.cells(), rest.house(across));
                    Base { position, cells, digits, line, chute, cross }.aim(&values, steps)?;
                }
            }
        }
    }
    Flow::Continue(())
}

impl Base<'_> {
    /// Tries each pair of targets.
    fn aim(&self, values: &Candidates, steps: &mut Steps) -> Flow {
        let beyond = self.chute - self.line - self.cells[0].block();
        let with_digit = beyond & cells_with_any(self.position, self.digits);
        let taken = with_digit | self.digits.iter().map(|digit| values[digit]).collect::<Cells>();
        let targets = with_digit.filter(|cell| beyond & taken & self.cross_line(cell) == cell.into());
        for pair in targets.pairs().filter(|[one, other]| one.block() != other.block()) {
            let lines = [self.cross, self.cross_line(pair[0]), self.cross_line(pair[1])];
            if !self.digits.iter().any(|digit| self.fits_outside(digit, &lines)) {
                self.conclude(pair, lines.into(), values, steps)?;
            }
        }
        Flow::Continue(())
    }

    fn cross_line(&self, cell: Cell) -> House {
        cell.house(self.cross.kind())
    }

    /// Whether each of `lines` that lacks `digit` can take it outside the chute.
    fn fits_outside(&self, digit: Digit, lines: &[House]) -> bool {
        fn fits(places: Cells, free: Cells, lines: &[House]) -> bool {
            let Some((&line, lines)) = lines.split_first() else { return true };
            if !places.intersects(line.cells()) {
                return fits(places, free, lines);
            }
            (places & free & line).iter().any(|cell| fits(places, free - cell.peers(), lines))
        }
        fits(self.position.places(digit), !self.chute, lines)
    }

    /// The base digits that `target` can take while `other` takes another.
    fn suits(&self, target: Cell, other: Cell, values: &Candidates) -> Digits {
        let mirror = other.block().cells() - self.line - target.peers() - self.cross_line(other);
        (self.digits & self.position.candidates(target)).filter(|digit| {
            mirror.intersects(self.position.places(digit) | values[digit])
                && self.fits_outside(digit, &[self.cross, self.cross_line(other)])
        })
    }

    /// Keeps only the ways to put one pair of digits in both the base and the targets.
    fn conclude(&self, targets: [Cell; 2], lines: Houses, values: &Candidates, steps: &mut Steps) -> Flow {
        let Self { position, cells, digits, .. } = *self;
        let in_base = cells.map(|cell| position.candidates(cell));
        let in_targets = [0, 1].map(|side| self.suits(targets[side], targets[1 - side], values));
        let (mut kept, mut certain) = (Candidates::EMPTY, digits);
        for pair in digits.pairs() {
            let ways = [ways(pair, cells, in_base), ways(pair, targets, in_targets)];
            if !ways[0].is_empty() && !ways[1].is_empty() {
                kept |= ways[0] | ways[1];
                certain &= pair;
            }
        }
        let (base, targets) = (Cells::from(cells), Cells::from(targets));
        let mut step = Step::remove_all(Candidates::new(Digits::ALL, base | targets) - kept)
            .and_remove(certain, base.common_peers() | targets.common_peers())
            .because_cells(base);
        for digit in digits {
            let houses = lines | (targets.houses() & Houses::BLOCKS);
            step = step
                .because_houses(digit, houses.filter(|house| !position.places_in(digit, house).is_empty()));
        }
        steps.emit_with(step, || {
            format!(
                "Each of {{{digits}}} must enter the base's boxes in one of {lines}. So the two digits of the \
                 base {base} also fill the targets {targets}, and each needs a place in the other target's box."
            )
        })
    }
}

/// The candidates that put `pair` in `cells`, which may take only their `allowed` digits.
fn ways([x, y]: [Digit; 2], cells: [Cell; 2], allowed: [Digits; 2]) -> Candidates {
    [[x, y], [y, x]]
        .into_iter()
        .filter(|&[first, second]| allowed[0].contains(first) && allowed[1].contains(second))
        .map(|[first, second]| Candidates::new(first, cells[0]) | Candidates::new(second, cells[1]))
        .fold(Candidates::EMPTY, |all, way| all | way)
}

fn plant(rng: &mut Rng) -> Option<Pattern> {
    let base: Digits = first_digits::<4>().into_iter().take(3 + rng.below(2)).collect();
    let targets = Cells::from([Cell::at(1, 3), Cell::at(1 + rng.below(2), 6)]);
    let inside = House::row(0).cells() | House::block(0) | targets;
    let mut pattern = Pattern::new().exactly(base, [Cell::at(0, 0), Cell::at(0, 1)]).has(base, targets);
    for digit in base {
        let covers: Cells = rng.shuffled(3..9).into_iter().take(2).map(House::row).collect();
        for col in [2, 3, 6] {
            pattern = pattern.only(digit, House::col(col), inside | covers);
        }
    }
    Some(pattern.removes(!base, targets))
}
