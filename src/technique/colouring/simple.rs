//! Simple colours: the trap and the wrap.

use super::cluster::{MAX_PAIRS, each_cluster, sight};
use super::plant;
use crate::technique::prelude::*;

pub(crate) const TRAP: Entry = Entry {
    id: "colour-trap",
    name: "Simple colours: trap",
    aliases: &["color-trap", "simple-colouring", "simple-coloring"],
    hodoku: &["0500"],
    most_truths: MAX_PAIRS,
    pattern: "A digit's linked conjugate pairs are given two colours in turn. A cell sees both colours.",
    why: "One colour is true throughout, so a cell that sees both cannot take the digit.",
    find: find_trap,
    plant: Some(plant::trap),
    ..Entry::DEFAULTS
};

pub(crate) const WRAP: Entry = Entry {
    id: "colour-wrap",
    name: "Simple colours: wrap",
    aliases: &["color-wrap"],
    hodoku: &["0501"],
    pattern: "A digit's linked conjugate pairs are given two colours in turn. Two cells of one colour see each \
        other.",
    why: "A colour is true throughout or false throughout, and those two cannot both be true.",
    find: find_wrap,
    plant: Some(plant::wrap),
    ..TRAP
};

fn find_trap(position: &Position, steps: &mut Steps) -> Flow {
    each_cluster(position, steps, |digit, graph, cluster, _, steps| {
        let [a, b] = cluster.cells();
        let targets = position.places(digit) & a.peers() & b.peers();
        if !targets.is_empty() {
            graph.emit(Step::remove(digit, targets), &[cluster], steps, || {
                format!("{digit} is in all of {a} or in all of {b}. Either rules out {targets}.").into()
            })?;
        }
        Flow::Continue(())
    })
}

fn find_wrap(position: &Position, steps: &mut Steps) -> Flow {
    each_cluster(position, steps, |digit, graph, cluster, _, steps| {
        for colour in cluster.cells() {
            let Some(clash) = sight(digit, colour, colour) else { continue };
            graph.emit(Step::remove(digit, colour), &[cluster], steps, || {
                let (p, q) = (clash.from.cells, clash.to.cells);
                let text = format!("{digit} is in all of {colour} or in none, and {p} sees {q}.");
                Explanation { links: vec![clash], ..text.into() }
            })?;
        }
        Flow::Continue(())
    })
}
