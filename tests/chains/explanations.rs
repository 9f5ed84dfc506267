//! What a person is shown: Eureka notation, links and branches.

use super::{CHAINS, FORCING, LOOPS, checked_steps, clash, drawn, named, stuck_positions};
use soundoku::step::Link;
use soundoku::{Step, Steps};
use std::collections::BTreeSet;

/// Runs `check` on the technique's steps in enough positions to meet some.
fn each_step(id: &str, mut check: impl FnMut(&Step)) {
    let steps = stuck_positions(5).take(2000).map(|position| checked_steps(id, &position));
    let steps: Vec<Step> = steps.filter(|steps| !steps.is_empty()).take(3).flatten().collect();
    assert!(!steps.is_empty(), "{id} never fired");
    steps.iter().for_each(&mut check);
}

fn assert_alternates(links: &[Link]) {
    for (index, link) in links.iter().enumerate() {
        assert_eq!(link.is_strong, index % 2 == 0, "{links:?}");
        assert!(link.is_strong || clash(link.from, link.to), "{links:?}");
    }
    assert!(links.windows(2).all(|pair| pair[0].to == pair[1].from), "{links:?}");
}

#[test]
fn a_chain_prints_in_eureka_notation() {
    let position = drawn("r1c1=12 r1c5=23 r5c5=34 r5c9=14");
    let step = Steps::first(named("xy-chain"), &position).unwrap();
    assert_eq!(step.summary(), "r1c9,r5c1<>1");
    assert_eq!(
        step.explanation().text,
        "At least one end of this chain is true: (1=4)r5c9 - (4=3)r5c5 - (3=2)r1c5 - (2=1)r1c1."
    );
}

#[test]
fn links_alternate_and_a_loop_closes() {
    for id in CHAINS.into_iter().chain(LOOPS) {
        each_step(id, |step| {
            let (links, text) = (&step.explanation().links, &step.explanation().text);
            assert_alternates(links);
            assert_eq!(
                text.matches('=').count() - text.matches("]=").count(),
                links.len().div_ceil(2),
                "{text}"
            );
            let is_loop = text.ends_with("loop.");
            assert!(is_loop || !LOOPS.contains(&id), "{text}");
            assert_eq!(links.len() % 2 == 0, is_loop, "{text}");
            assert!(!is_loop || links[0].from == links[links.len() - 1].to, "{text}");
        });
    }
}

#[test]
fn named_wings_have_their_number_of_sets() {
    for (id, sets) in [("als-xz", 2), ("als-xy-wing", 3)] {
        each_step(id, |step| assert_eq!(step.explanation().links.len().div_ceil(2), sets));
    }
}

#[test]
fn branches_show_exactly_the_truths_of_the_reason() {
    for id in FORCING {
        each_step(id, |step| {
            let lines = step.explanation().branches.concat();
            let bracketed = lines.split('[').skip(1).filter_map(|part| Some(part.split_once(']')?.0));
            let shown: BTreeSet<String> =
                bracketed.flat_map(|part| part.split(' ')).map(str::to_owned).collect();
            assert_eq!(shown, step.reason().truths().map(|truth| truth.to_string()).collect(), "{lines}");
            let links = &step.explanation().links;
            assert!(links.iter().all(|link| link.is_strong || clash(link.from, link.to)), "{lines}");
            assert!(!links.is_empty() || id == "nested-net", "{lines}");
        });
    }
}
