//! A picture draws a step's links, so each must be what it claims to be.

use super::{positions, steps};
use soundoku::board::{Candidates, Position};
use soundoku::step::{Link, Step, Truth};

const LINKED: [&str; 15] = [
    "skyscraper",
    "two-string-kite",
    "dual-two-string-kite",
    "turbot-fish",
    "empty-rectangle",
    "dual-empty-rectangle",
    "xy-wing",
    "xyz-wing",
    "w-wing",
    "wxyz-wing",
    "colour-trap",
    "colour-wrap",
    "multi-colours-1",
    "multi-colours-2",
    "3d-medusa",
];

/// A strong link's ends make up one of the step's truths. A weak link's ends exclude each other.
fn holds(link: &Link, step: &Step, position: &Position) -> bool {
    let [from, to] = [link.from, link.to].map(|node| Candidates::new(node.digit, node.cells));
    let options = |truth| match truth {
        Truth::Cell(cell) => Candidates::new(position.candidates(cell), cell),
        Truth::House(digit, house) => Candidates::new(digit, position.places_in(digit, house)),
    };
    if link.is_strong {
        return step.reason().truths().any(|truth| options(truth) == from | to);
    }
    let exclude = if link.from.digit == link.to.digit {
        link.to.cells.is_subset(link.from.cells.common_peers())
    } else {
        (link.from.cells | link.to.cells).len() == 1
    };
    exclude && (from | to).is_subset(position.all_candidates())
}

#[test]
fn every_step_draws_links_that_hold() {
    let positions: Vec<Position> = positions(5).take(300).collect();
    for id in LINKED {
        let mut fired = 0;
        for position in &positions {
            for step in steps(id, position) {
                let links = &step.explanation().links;
                assert!(!links.is_empty(), "{step:?}");
                assert!(links.iter().all(|link| holds(link, &step, position)), "{step:?} in {position:?}");
                fired += 1;
            }
        }
        assert!(fired > 0, "{id} never fired");
    }
}
