use super::{Animal, Removals, animal};
use soundoku::board::{Cells, Digits, Houses, Position};

pub const ZOO: &[Animal] = &[
    animal("Hidden single that skips a house's ninth cell", hidden_single),
    animal("Pointing that looks at only the first two places", pointing),
    animal("Naked triple that counts one cell twice", naked_triple),
    animal("Naked quad that leaves its last cell out of the union", naked_quad),
    animal("Hidden triple that counts a placed digit", hidden_triple),
];

fn hidden_single(position: &Position, slip: bool, found: &mut Removals) {
    for house in Houses::ALL {
        let scanned: Cells = house.cells().iter().take(if slip { 8 } else { 9 }).collect();
        for digit in Digits::ALL {
            (position.places(digit) & scanned).single().into_iter().for_each(|cell| found.place(digit, cell));
        }
    }
}

fn pointing(position: &Position, slip: bool, found: &mut Removals) {
    for block in Houses::BLOCKS {
        for digit in Digits::ALL {
            let places: Cells =
                position.places_in(digit, block).iter().take(if slip { 2 } else { 9 }).collect();
            if places.len() >= 2 {
                found.remove(digit, (places.common_houses() - block).cells() - block);
            }
        }
    }
}

fn naked_triple(position: &Position, slip: bool, found: &mut Removals) {
    let small = position.cells_with(2) | position.cells_with(3);
    for house in Houses::ALL {
        for [p, q] in (small & house).pairs() {
            for third in (small & house).after(q) | if slip { Cells::of(q) } else { Cells::EMPTY } {
                let digits = position.candidates_in([p, q, third]);
                if digits.len() == 3 {
                    found.remove(digits, house.cells() - [p, q, third]);
                }
            }
        }
    }
}

fn naked_quad(position: &Position, slip: bool, found: &mut Removals) {
    for house in Houses::ALL {
        for cells in (position.open_cells() & house).subsets(4) {
            let digits =
                position.candidates_in(cells.iter().take(if slip { 3 } else { 4 }).collect::<Cells>());
            if digits.len() == 4 {
                found.remove(digits, house.cells() - cells);
            }
        }
    }
}

fn hidden_triple(position: &Position, slip: bool, found: &mut Removals) {
    for house in Houses::ALL {
        let pool = if slip { Digits::ALL } else { position.candidates_in(house) };
        for digits in pool.subsets(3) {
            let cells: Cells = digits.iter().map(|digit| position.places_in(digit, house)).collect();
            if cells.len() == 3 {
                found.remove(!digits, cells);
            }
        }
    }
}
