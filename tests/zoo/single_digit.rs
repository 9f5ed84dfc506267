use super::{Animal, Removals, animal};
use soundoku::board::{Cell, Cells, Digit, Digits, Houses, Position};

pub const ZOO: &[Animal] = &[
    animal("Skyscraper whose feet share only a stack", skyscraper),
    animal("Kite whose two strings start in one cell", kite),
    animal("Empty rectangle with one candidate off its cross", empty_rectangle),
    animal("Colour trap that mixes two clusters", colour_trap),
];

/// The two places of `digit` in each of `houses` that has two, in both orders.
pub fn conjugates(position: &Position, digit: Digit, houses: Houses) -> Vec<[Cell; 2]> {
    let pairs = houses.iter().filter_map(|house| position.places_in(digit, house).exactly());
    pairs.flat_map(|[p, q]| [[p, q], [q, p]]).collect()
}

/// Removes `digit` from what sees both tips, for two strong links whose feet are `joined`.
fn turbot(
    position: &Position,
    houses: [Houses; 2],
    joined: impl Fn([Cell; 2], [Cell; 2]) -> bool,
    found: &mut Removals,
) {
    for digit in Digits::ALL {
        let [firsts, seconds] = houses.map(|houses| conjugates(position, digit, houses));
        for &first in &firsts {
            for second in seconds.iter().filter(|&&second| joined(first, second)) {
                found.remove(digit, first[1].peers() & second[1].peers());
            }
        }
    }
}

fn skyscraper(position: &Position, slip: bool, found: &mut Removals) {
    let joined = |[p, _]: [Cell; 2], [q, _]: [Cell; 2]| {
        p.row() != q.row() && if slip { p.stack() == q.stack() } else { p.col() == q.col() }
    };
    turbot(position, [Houses::ROWS; 2], joined, found);
}

fn kite(position: &Position, slip: bool, found: &mut Removals) {
    let joined = |[p, s]: [Cell; 2], [q, t]: [Cell; 2]| {
        p.block() == q.block() && s.block() != p.block() && t.block() != p.block() && (slip || p != q)
    };
    turbot(position, [Houses::ROWS, Houses::COLS], joined, found);
}

fn empty_rectangle(position: &Position, slip: bool, found: &mut Removals) {
    for digit in Digits::ALL {
        for [foot, tip] in conjugates(position, digit, Houses::COLS) {
            for hinge in (foot.row().cells() - foot.block()).filter(|_| foot.band() != tip.band()) {
                let places = position.places_in(digit, hinge.block());
                if places.len() >= 2 && (places - hinge.row() - hinge.col()).len() <= usize::from(slip) {
                    found.remove(digit, tip.row().cells() & hinge.col());
                }
            }
        }
    }
}

fn colour_trap(position: &Position, slip: bool, found: &mut Removals) {
    for digit in Digits::ALL {
        let links = conjugates(position, digit, Houses::ALL);
        let mut colours = [Cells::EMPTY; 2];
        let mut uncoloured: Cells = links.iter().map(|link| link[0]).collect();
        while let Some(start) = uncoloured.first() {
            if !slip {
                colours = [Cells::EMPTY; 2];
            }
            let mut queue = vec![(start, 0)];
            while let Some((cell, colour)) = queue.pop() {
                if uncoloured.contains(cell) {
                    uncoloured.remove(cell);
                    colours[colour].insert(cell);
                    queue.extend(
                        links.iter().filter(|link| link[0] == cell).map(|link| (link[1], 1 - colour)),
                    );
                }
            }
            found.remove(digit, (colours[0].peers() & colours[1].peers()) - colours[0] - colours[1]);
        }
    }
}
