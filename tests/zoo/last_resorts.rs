use super::{Animal, Removals, animal};
use soundoku::board::{Candidate, Candidates, Cell, Cells, Digits, House, Position};

pub const ZOO: &[Animal] = &[
    animal("Triple firework with a candidate beyond its wing", firework),
    animal("Templates that stop listing after sixteen", templates),
    animal("Cell forcing net that tries only two candidates", cell_forcing),
    animal("Nishio that does not undo its last trial", nishio),
];

/// Three digits leave a box, along a row and a column, only for one wing cell each.
fn firework(position: &Position, slip: bool, found: &mut Removals) {
    let open = position.open_cells();
    for hinge in open {
        let outside = |digit, line: House| position.places_in(digit, line) - hinge.block();
        for p in (open & hinge.row()) - hinge.block() {
            let unplaced = position.candidates_in(hinge.row()) & position.candidates_in(hinge.col());
            let in_row = unplaced.filter(|digit| (outside(digit, hinge.row()) - p).is_empty());
            for q in ((open & hinge.col()) - hinge.block()).filter(|_| in_row.len() >= 3) {
                let strays = |digit| (outside(digit, hinge.col()) - q).len();
                for digits in in_row
                    .subsets(3)
                    .filter(|digits| digits.iter().map(strays).sum::<usize>() <= usize::from(slip))
                {
                    found.remove(!digits, [hinge, p, q]);
                }
            }
        }
    }
}

fn templates(position: &Position, slip: bool, found: &mut Removals) {
    fn list(free: Cells, rows: &[House], chosen: Cells, all: &mut Vec<Cells>) {
        let Some((&row, rest)) = rows.split_first() else { return all.push(chosen) };
        (free & row).iter().for_each(|cell| list(free - cell.peers(), rest, chosen | cell, all));
    }
    for digit in Digits::ALL {
        let places = position.places(digit);
        let rows: Vec<House> = (0..9).map(House::row).filter(|&row| places.intersects(row.cells())).collect();
        let mut all = Vec::new();
        list(places, &rows, Cells::EMPTY, &mut all);
        found.remove(
            digit,
            places - all.into_iter().take(if slip { 16 } else { usize::MAX }).collect::<Cells>(),
        );
    }
}

/// Places `assumed` and a few naked singles after it. False if a cell runs out of candidates.
fn follow(position: &mut Position, assumed: Candidate) -> bool {
    position.place(assumed);
    for _ in 0..3 {
        let Some(cell) = position.cells_with(1).first() else { break };
        position.candidates(cell).iter().for_each(|digit| position.place(Candidate::new(cell, digit)));
    }
    position.all_candidates().cells() == position.open_cells()
}

fn cell_forcing(position: &Position, slip: bool, found: &mut Removals) {
    let Some(cell): Option<Cell> = position.cells_with(3).first() else { return };
    let mut alive = Candidates::new(Digits::ALL, cell);
    for digit in position.candidates(cell).iter().take(if slip { 2 } else { 3 }) {
        let mut branch = position.clone();
        follow(&mut branch, Candidate::new(cell, digit));
        alive |= *branch.all_candidates() | branch.values().by_digit();
    }
    found.0 |= *position.all_candidates() - alive;
}

fn nishio(position: &Position, slip: bool, found: &mut Removals) {
    let mut scratch = position.clone();
    for assumed in position.all_candidates().iter().take(4) {
        if !slip {
            scratch = position.clone();
        }
        if scratch.has(assumed) && !follow(&mut scratch, assumed) {
            found.remove(assumed.digit, assumed.cell);
        }
    }
}
