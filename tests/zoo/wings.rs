use super::{Animal, Removals, animal};
use soundoku::board::{Cell, Cells, Houses, Position};

pub const ZOO: &[Animal] = &[
    animal("XY-wing whose wings hold the same pair", xy_wing),
    animal("XYZ-wing whose target need not see the pivot", xyz_wing),
    animal("W-wing whose wing is an end of its own link", |position, slip, found| {
        w_wing(position, slip, false, found)
    }),
    animal("W-wing whose link has a third place", |position, slip, found| {
        w_wing(position, false, slip, found)
    }),
];

fn xy_wing(position: &Position, slip: bool, found: &mut Removals) {
    let bivalue = position.bivalue_cells();
    for pivot in bivalue {
        for [p, q] in (bivalue & pivot.peers()).pairs() {
            let [in_p, in_q] = [p, q].map(|wing| position.candidates(wing) - position.candidates(pivot));
            if in_p.len() == 1 && in_p == in_q && (slip || position.candidates(p) != position.candidates(q)) {
                found.remove(in_p, p.peers() & q.peers());
            }
        }
    }
}

fn xyz_wing(position: &Position, slip: bool, found: &mut Removals) {
    for pivot in position.cells_with(3) {
        for [p, q] in (position.bivalue_cells() & pivot.peers()).pairs() {
            if position.candidates_in([p, q]) == position.candidates(pivot) {
                let near = if slip { !Cells::of(pivot) } else { pivot.peers() };
                found.remove(position.candidates(p) & position.candidates(q), p.peers() & q.peers() & near);
            }
        }
    }
}

fn w_wing(position: &Position, sees_itself: bool, takes_three: bool, found: &mut Removals) {
    let sees = |a: Cell, b: Cell| a.sees(b) || (sees_itself && a == b);
    for [p, q] in position
        .bivalue_cells()
        .pairs()
        .filter(|&[p, q]| position.candidates(p) == position.candidates(q) && !p.sees(q))
    {
        for link in position.candidates(p) {
            for ends in Houses::ALL.iter().map(|house| position.places_in(link, house)) {
                let joins = |[s, t]: [Cell; 2]| (sees(s, p) && sees(t, q)) || (sees(s, q) && sees(t, p));
                if ends.len() <= 2 + usize::from(takes_three) && ends.pairs().any(joins) {
                    found.remove(position.candidates(p) - link, p.peers() & q.peers());
                }
            }
        }
    }
}
