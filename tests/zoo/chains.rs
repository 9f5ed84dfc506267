use super::single_digit::conjugates;
use super::{Animal, Removals, animal};
use soundoku::board::{Candidate, Candidates, Cell, Cells, Digits, Houses, Position};

pub const ZOO: &[Animal] = &[
    animal("Remote pair of odd length", remote_pair),
    animal("XY-chain that ends on the digit it came in by", xy_chain),
    animal("X-chain that takes a weak link for its last strong one", x_chain),
];

fn remote_pair(position: &Position, slip: bool, found: &mut Removals) {
    for start in position.bivalue_cells() {
        let pair = position.candidates(start);
        let mut unvisited = position.bivalue_cells().filter(|cell| position.candidates(cell) == pair) - start;
        let mut ends = Cells::of(start);
        for length in 2..8 {
            ends = ends.peers() & unvisited;
            unvisited -= ends;
            if length >= 4 && (slip || length % 2 == 0) {
                found.remove(pair, start.peers() & ends.peers());
            }
        }
    }
}

fn xy_chain(position: &Position, slip: bool, found: &mut Removals) {
    let bivalue = position.bivalue_cells();
    for start in bivalue {
        for digit in position.candidates(start) {
            // What is true if `start` is not `digit`.
            let mut on = Candidates::new(position.candidates(start) - digit, start);
            for _ in 0..4 {
                for Candidate { cell, digit: taken } in on.iter() {
                    for next in bivalue & cell.peers() & (position.places(taken) - start) {
                        on |= Candidates::new(position.candidates(next) - taken, next);
                    }
                }
            }
            let ends =
                if slip { (on.cells() - start - start.peers()) & position.places(digit) } else { on[digit] };
            found.remove(digit, start.peers() & ends.peers());
        }
    }
}

fn x_chain(position: &Position, slip: bool, found: &mut Removals) {
    for digit in Digits::ALL {
        let links = conjugates(position, digit, Houses::ALL);
        for &[start, first] in &links {
            let seconds = links.iter().filter(|link| link[0].sees(first) && link[0] != start);
            for fifth in seconds.map(|link| link[1].peers()).collect::<Cells>() & position.places(digit) {
                let strong = links.iter().filter(|link| link[0] == fifth).map(|link| link[1]).collect();
                let ends = if slip { fifth.peers() & position.places(digit) } else { strong };
                ends.iter().for_each(|end: Cell| found.remove(digit, start.peers() & end.peers()));
            }
        }
    }
}
