//! Multi-colours: two clusters of one digit.

use super::cluster::{Cluster, Graph, MAX_PAIRS, each_cluster, sight};
use super::plant;
use crate::technique::prelude::*;

pub(crate) const WING: Entry = Entry {
    id: "multi-colours-1",
    name: "Multi-colours 1",
    aliases: &["multi-colors-1", "colour-wing", "color-wing"],
    hodoku: &["0502"],
    most_truths: MAX_PAIRS,
    pattern: "A digit has two clusters of two colours each, and a colour of one sees a colour of the other.",
    why: "Those two are not both true, so one of their opposites is. No cell that sees both opposites takes \
        the digit.",
    find: |position, steps| each_pair(position, steps, wing),
    plant: Some(plant::multi_wing),
    ..Entry::DEFAULTS
};

pub(crate) const WRAP: Entry = Entry {
    id: "multi-colours-2",
    name: "Multi-colours 2",
    aliases: &["multi-colors-2"],
    hodoku: &["0503"],
    pattern: "A digit has two clusters of two colours each, and a colour of one sees both colours of the other.",
    why: "One colour of the other cluster is true, so the colour that sees both is false throughout.",
    find: |position, steps| each_pair(position, steps, wrap),
    plant: Some(plant::multi_wrap),
    ..WING
};

/// An ordered pair of clusters of one digit.
struct Pair<'a> {
    digit: Digit,
    places: Cells,
    graph: &'a Graph,
    clusters: [&'a Cluster; 2],
}

fn each_pair(position: &Position, steps: &mut Steps, visit: fn(&Pair, &mut Steps) -> Flow) -> Flow {
    each_cluster(position, steps, |digit, graph, first, earlier, steps| {
        for second in earlier {
            for clusters in [[first, second], [second, first]] {
                visit(&Pair { digit, places: position.places(digit), graph, clusters }, steps)?;
            }
        }
        Flow::Continue(())
    })
}

fn wing(&Pair { digit, places, graph, clusters }: &Pair, steps: &mut Steps) -> Flow {
    let [first, second] = clusters.map(Cluster::cells);
    let bridges = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter_map(|(a, b)| {
        let link = sight(digit, first[a], second[b])?;
        let opposites = [first[1 - a], second[1 - b]];
        let targets = places & opposites[0].peers() & opposites[1].peers();
        (!targets.is_empty()).then_some((link, opposites, targets))
    });
    let targets: Cells = bridges.clone().map(|(_, _, targets)| targets).collect();
    if targets.is_empty() {
        return Flow::Continue(());
    }
    graph.emit(Step::remove(digit, targets), &clusters, steps, || {
        let sentences = bridges.clone().map(|(link, [a, b], _)| {
            let (from, to) = (link.from.cells, link.to.cells);
            format!("{from} sees {to}, so {digit} is in all of {a} or in all of {b}.")
        });
        let text = sentences.collect::<Vec<_>>().join(" ");
        Explanation { links: bridges.map(|(link, ..)| link).collect(), ..text.into() }
    })
}

fn wrap(&Pair { digit, graph, clusters, .. }: &Pair, steps: &mut Steps) -> Flow {
    let [first, [a, b]] = clusters.map(Cluster::cells);
    for colour in first {
        let (Some(to_a), Some(to_b)) = (sight(digit, colour, a), sight(digit, colour, b)) else { continue };
        graph.emit(Step::remove(digit, colour), &clusters, steps, || {
            let text = format!(
                "{digit} is in all of {a} or in all of {b}. Either rules out one of {colour}, which are true or \
                 false together."
            );
            Explanation { links: vec![to_a, to_b], ..text.into() }
        })?;
    }
    Flow::Continue(())
}
