use super::{Animal, Removals, animal};
use soundoku::board::{Cells, Digit, Digits, Houses, Position};

pub const ZOO: &[Animal] = &[
    animal("X-wing that confines only its first line", x_wing),
    animal("Swordfish with a line where the digit is placed", swordfish),
    animal("Finned X-wing that checks only one of its fins", |position, slip, found| {
        finned(position, 2, slip, found)
    }),
    animal("Finned swordfish that checks only one of its fins", |position, slip, found| {
        finned(position, 3, slip, found)
    }),
    animal("Franken X-wing whose base houses overlap", franken_x_wing),
];

/// Each digit, with the lines that may be its base and the lines that may cover them.
fn orientations(position: &Position) -> impl Iterator<Item = (Digit, Houses, Houses)> {
    Digits::ALL.iter().flat_map(|digit| {
        let live = position.places(digit).houses();
        let (rows, cols) = (live & Houses::ROWS, live & Houses::COLS);
        [(digit, rows, cols), (digit, cols, rows)]
    })
}

fn x_wing(position: &Position, slip: bool, found: &mut Removals) {
    for (digit, bases, covers) in orientations(position) {
        for [first, second] in bases.pairs() {
            let [cover, other] =
                [first, second].map(|base| position.places_in(digit, base).houses() & covers);
            if cover.len() == 2 && cover.is_subset(other) && (slip || other.len() == 2) {
                found.remove(digit, cover.cells() - first - second);
            }
        }
    }
}

fn swordfish(position: &Position, slip: bool, found: &mut Removals) {
    for (digit, live, covers) in orientations(position) {
        let every = if live.intersects(Houses::ROWS) { Houses::ROWS } else { Houses::COLS };
        for base in if slip { every } else { live }.subsets(3) {
            let cover = (position.places(digit) & base.cells()).houses() & covers;
            if cover.len() == 3 {
                found.remove(digit, cover.cells() - base.cells());
            }
        }
    }
}

fn finned(position: &Position, size: usize, slip: bool, found: &mut Removals) {
    for (digit, bases, covers) in orientations(position) {
        for base in bases.subsets(size) {
            let body = position.places(digit) & base.cells();
            let touched = body.houses() & covers;
            for cover in touched.subsets(size).filter(|_| touched.len() <= size + 2) {
                let fins = body - cover.cells();
                let checked: Cells = fins.iter().take(if slip { 1 } else { 2 }).collect();
                if (1..=2).contains(&fins.len()) {
                    found.remove(digit, (cover.cells() - base.cells()) & checked.common_peers());
                }
            }
        }
    }
}

fn franken_x_wing(position: &Position, slip: bool, found: &mut Removals) {
    for (digit, lines, covers) in orientations(position) {
        for block in position.places(digit).houses() & Houses::BLOCKS {
            for line in lines {
                let (in_line, in_block) = (position.places_in(digit, line), position.places_in(digit, block));
                let cover = (in_line | in_block).houses() & covers;
                if cover.len() == 2 && (slip || !in_line.intersects(in_block)) {
                    found.remove(digit, cover.cells() - line - block);
                }
            }
        }
    }
}
