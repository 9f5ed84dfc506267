//! 3D Medusa: colouring across digits.

use super::cluster::{Cluster, Graph};
use crate::technique::prelude::*;

/// The most candidates in a cluster. A larger one would need most of the grid as its reason.
const LARGEST: usize = 64;

pub(crate) const ENTRY: Entry = Entry {
    id: "3d-medusa",
    name: "3D Medusa",
    aliases: &["medusa"],
    // A link for each candidate but the first, and a cell that a colour would empty.
    most_truths: LARGEST,
    pattern: "Up to 64 candidates, linked by conjugate pairs and bivalue cells, are given two colours in turn. A \
        colour clashes with itself or would empty a cell, or a candidate clashes with both colours.",
    why: "One colour is true throughout and the other false throughout.",
    find,
    plant: Some(super::plant::medusa),
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let graph = Graph::new(position, Digits::ALL, position.bivalue_cells());
    let mut done = Candidates::EMPTY;
    for digit in Digits::ALL {
        for cluster in graph.clusters(digit, done[digit]) {
            let members = cluster.colours[0] | cluster.colours[1];
            done |= members;
            if members.digits().len() > 1 && members.len() <= LARGEST {
                conclude(position, &graph, &cluster, steps)?;
            }
        }
    }
    Flow::Continue(())
}

fn conclude(position: &Position, graph: &Graph, cluster: &Cluster, steps: &mut Steps) -> Flow {
    let candidates = *position.all_candidates();
    let ruled_out = cluster.colours.map(|colour| rivals(&colour) & candidates);
    for (colour, ruled_out) in cluster.colours.into_iter().zip(ruled_out) {
        let together = || format!("{} are true or false together", written(&colour));
        if let Some(clash) = clash(&colour, &(colour & ruled_out)) {
            graph.emit(Step::remove_all(colour), &[cluster], steps, || {
                let [from, to] = [clash.from, clash.to].map(|node| format!("({}){}", node.digit, node.cells));
                Explanation {
                    links: vec![clash],
                    ..format!("{}, and {from} rules out {to}.", together()).into()
                }
            })?;
        } else if let Some(cell) = (ruled_out.cells() - (candidates - ruled_out).cells()).first() {
            graph.emit(Step::remove_all(colour).because_cells(cell), &[cluster], steps, || {
                let in_cell = position.candidates(cell).iter().map(|digit| Candidate::new(cell, digit));
                let links = in_cell.filter_map(|victim| clash(&colour, &victim.into())).collect();
                Explanation { links, ..format!("{}, and would leave {cell} empty.", together()).into() }
            })?;
        }
    }
    let trapped = (ruled_out[0] & ruled_out[1]) - cluster.colours[0] - cluster.colours[1];
    if trapped.is_empty() {
        return Flow::Continue(());
    }
    graph.emit(Step::remove_all(trapped), &[cluster], steps, || {
        let [a, b] = cluster.colours.each_ref().map(written);
        format!("All of {a} are true, or all of {b}. Either rules out {}.", written(&trapped)).into()
    })
}

/// The weak link by which `colour` rules out the first of `victims`.
fn clash(colour: &Candidates, victims: &Candidates) -> Option<Link> {
    let victim = victims.iter().next()?;
    (rivals(&victim.into()) & *colour).iter().next().map(|rival| Link::weak(rival, victim))
}

/// Such as `(1)r2c34 (5)r6c7`.
fn written(candidates: &Candidates) -> String {
    let parts = candidates.digits().iter().map(|digit| format!("({digit}){}", candidates[digit]));
    parts.collect::<Vec<_>>().join(" ")
}
