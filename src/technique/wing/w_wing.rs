//! W-wing.

use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "w-wing",
    name: "W-wing",
    hodoku: &["0803"],
    most_truths: 3,
    pattern: "Two wings are both {a b}. In some house b has two places, other than the wings, and each wing \
        sees one of them.",
    why: "One of the two places is b, which makes a wing a. So no cell that sees both wings is a.",
    find,
    plant: from_rules!("w-wing"),
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let bivalue = position.bivalue_cells();
    for p in bivalue {
        let Some([x, y]) = position.candidates(p).exactly() else { continue };
        for q in bivalue.after(p) & position.places(x) & position.places(y) {
            for [a, b] in [[x, y], [y, x]] {
                let targets = position.places(a) & p.peers() & q.peers();
                if targets.is_empty() {
                    continue;
                }
                let Some((house, ends)) = bridge(position, b, [p, q]) else { continue };
                let step = Step::remove(a, targets).because_cells([p, q]).because_houses(b, house);
                steps.emit_with(step, || explain([a, b], [p, q], house, ends))?;
            }
        }
    }
    Flow::Continue(())
}

/// A house where `digit` has two places, the first of which sees `p` and the second `q`.
fn bridge(position: &Position, digit: Digit, [p, q]: [Cell; 2]) -> Option<(House, [Cell; 2])> {
    conjugate_pairs(position, digit, Houses::ALL - p.houses() - q.houses()).find_map(|(house, [u, v])| {
        [[u, v], [v, u]].into_iter().find(|[u, v]| u.sees(p) && v.sees(q)).map(|ends| (house, ends))
    })
}

fn explain([a, b]: [Digit; 2], [p, q]: [Cell; 2], house: House, [u, v]: [Cell; 2]) -> Explanation {
    let text =
        format!("In {}, {b} is at {u} or {v}. So {p} or {q} is not {b}, and is {a}.", house.in_words());
    let chain =
        [(p, a), (p, b), (u, b), (v, b), (q, b), (q, a)].map(|(cell, digit)| Candidate::new(cell, digit));
    let link =
        |at: usize| if at.is_multiple_of(2) { Link::strong } else { Link::weak }(chain[at], chain[at + 1]);
    Explanation { links: (0..5).map(link).collect(), ..text.into() }
}
