use super::{Animal, Removals, animal};
use soundoku::board::{Cells, Digit, Houses, Position};

pub const ZOO: &[Animal] = &[
    animal("ALS-XZ whose restricted digit lies in the overlap", |position, slip, found| {
        als_xz(
            position,
            |a, b| b.iter().all(|cell| a.is_subset(if slip { cell.peers() | cell } else { cell.peers() })),
            found,
        );
    }),
    animal("ALS-XZ that restricts only one cell of a set", |position, slip, found| {
        als_xz(
            position,
            |a, b| b.iter().take(if slip { 1 } else { 9 }).all(|cell| a.is_subset(cell.peers())),
            found,
        );
    }),
];

/// Sets of one or two cells. `is_restricted` gets a digit's places in each.
fn als_xz(position: &Position, is_restricted: impl Fn(Cells, Cells) -> bool, found: &mut Removals) {
    let pairs = Houses::ALL.iter().flat_map(|house| (position.open_cells() & house).subsets(2));
    let singles = position.bivalue_cells().iter().map(Cells::of);
    let sets: Vec<Cells> =
        singles.chain(pairs.filter(|&cells| position.candidates_in(cells).len() == 3)).take(40).collect();
    for (index, &a) in sets.iter().enumerate() {
        for &b in sets[index + 1..].iter().filter(|&&b| !a.is_subset(b)) {
            let common = position.candidates_in(a) & position.candidates_in(b);
            let places = |digit: Digit, set| position.places(digit) & set;
            for x in common.filter(|x| is_restricted(places(x, a), places(x, b))) {
                (common - x).iter().for_each(|z| found.remove(z, places(z, a | b).common_peers()));
            }
        }
    }
}
