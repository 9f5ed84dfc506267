//! Remote pair.

use super::{Chain, Shortlist, Strong};
use crate::technique::prelude::*;

/// Two digits fill 18 cells.
const MAX_CELLS: usize = 18;

pub(crate) const ENTRY: Entry = Entry {
    id: "remote-pair",
    aliases: &["remote-pairs"],
    hodoku: &["0703"],
    most_truths: MAX_CELLS,
    pattern: "A chain of four, six or more cells {a b}, in which each sees the next.",
    why: "The cells take a and b in turn, so one end is a and the other b. No cell that sees both ends is \
          a or b.",
    find,
    plant: Some(plant),
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let mut shortlist = Shortlist::new(steps);
    let mut bivalue = position.bivalue_cells();
    while let Some([a, b]) = bivalue.first().and_then(|cell| position.candidates(cell).exactly()) {
        let alike = bivalue & position.places(a) & position.places(b);
        bivalue -= alike;
        if alike.len() < 4 {
            continue;
        }
        for first in alike {
            for second in alike & first.peers() {
                gather(position, alike, [first, second], &mut shortlist);
            }
        }
    }
    shortlist.emit(steps, |chain| Explanation {
        text: format!("These cells take their two digits in turn, so the ends differ: {chain}."),
        ..chain.explain()
    })
}

/// Lists the shortest chains through `alike` that begin with the cells of `start`.
fn gather(position: &Position, alike: Cells, start: [Cell; 2], found: &mut Shortlist<Chain>) {
    let Some(pair) = position.candidates(start[0]).exactly() else { return };
    let mut layers = [Cells::EMPTY; MAX_CELLS];
    layers[..2].copy_from_slice(&start.map(Cells::of));
    let mut unseen = alike - start;
    for last in 2..MAX_CELLS {
        layers[last] = layers[last - 1].peers() & unseen;
        unseen -= layers[last];
        for end in layers[last].iter().filter(|_| last % 2 == 1) {
            let removed = Candidates::new(pair, start[0].peers() & end.peers()) & *position.all_candidates();
            if !removed.is_subset(found.reached()) {
                let chain = chain_back(position, pair, &layers[..last], end);
                found.push(chain.justify(Step::remove_all(removed)), chain);
            }
        }
    }
}

fn chain_back(position: &Position, [a, b]: [Digit; 2], layers: &[Cells], end: Cell) -> Chain {
    let mut layers = layers.iter().rev();
    let cells = std::iter::successors(Some(end), |cell| (*layers.next()? & cell.peers()).first());
    let turns = [[a, b], [b, a]].into_iter().cycle();
    Chain(cells.zip(turns).map(|(cell, digits)| Strong::in_set(position, cell.into(), digits)).collect())
}

fn plant(rng: &mut Rng) -> Option<Pattern> {
    let pair = first_digits::<2>();
    let first = Cell::at(0, 0);
    let (mut last, mut earlier) = (first, Cells::EMPTY);
    for _ in 0..3 + 2 * rng.below(3) {
        let next = rng.pick(last.peers() - earlier.peers() - earlier)?;
        earlier.insert(std::mem::replace(&mut last, next));
    }
    let cells = earlier | last;
    Some(Pattern::new().exactly(pair, cells).removes(pair, (first.peers() & last.peers()) - cells))
}
