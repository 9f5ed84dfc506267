//! The tuned finders of chains, almost locked sets and nets against plain searches, and what their
//! steps show.

mod diagrams;
mod explanations;
mod links;
mod nets;
mod sets;

use soundoku::board::{Candidate, Candidates, Cells, Digits, Houses, Position, Rng, Uniqueness};
use soundoku::engine::{Outcome, Solver};
use soundoku::step::{Node, Truth};
use soundoku::{Step, Steps, Technique, search, technique, verify};

const CHAINS: [&str; 9] = [
    "remote-pair",
    "x-chain",
    "xy-chain",
    "aic",
    "grouped-aic",
    "als-aic",
    "als-xz",
    "als-xy-wing",
    "als-chain",
];
const LOOPS: [&str; 3] = ["continuous-loop", "grouped-loop", "als-loop"];
const FORCING: [&str; 6] = [
    "cell-forcing-chain",
    "region-forcing-chain",
    "contradiction-net",
    "cell-forcing-net",
    "region-forcing-net",
    "nested-net",
];

fn named(id: &str) -> &'static dyn Technique {
    technique::named(id).expect(id)
}

fn solver(ids: &[&str]) -> Solver<'static> {
    Solver::new(["naked-single", "hidden-single"].iter().chain(ids).map(|id| named(id)))
}

/// Positions in which the singles of a generated puzzle have run out.
fn stuck_positions(seed: u64) -> impl Iterator<Item = Position> {
    let (mut rng, singles) = (Rng::new(seed), solver(&[]).without_steps());
    let solves = std::iter::repeat_with(move || singles.solve(&Position::new(search::generate(&mut rng).0)));
    solves.filter(|solve| solve.outcome == Outcome::Stuck).map(|solve| solve.position)
}

/// The empty grid, but that some cells have only the candidates given, as in `r1c1=12 r1c5=23`.
fn drawn(cells: &str) -> Position {
    let mut position: Position = ".".repeat(81).parse().unwrap();
    for (cell, digits) in cells.split_whitespace().filter_map(|entry| entry.split_once('=')) {
        position.keep(cell.parse().unwrap(), Digits::ALL.filter(|digit| digits.contains(&digit.to_string())));
    }
    position
}

/// Every step, after the verifier has accepted its reason.
fn checked_steps(id: &str, position: &Position) -> Vec<Step> {
    let steps = Steps::all(named(id), position);
    for step in &steps {
        let verdict = verify::check_reason(position, step, named(id).most_truths(), Uniqueness::Multiple);
        assert!(verdict.is_ok(), "{id} in {}: {verdict:?}", position.values());
    }
    steps
}

/// Asserts that the technique removes just what `plain` does in each position, and often enough.
fn assert_agrees(id: &str, positions: usize, plain: impl Fn(&Position) -> Candidates) {
    let mut removals = 0;
    for position in stuck_positions(1).take(positions) {
        let removed = removed(id, &position);
        assert_eq!(removed, plain(&position), "{id} in {}", position.values());
        removals += removed.len();
    }
    assert!(removals >= 10, "{id} made only {removals} removals");
}

fn removed(id: &str, position: &Position) -> Candidates {
    checked_steps(id, position).iter().flat_map(|step| step.removed().iter()).collect()
}

/// The candidates for which `keep` holds.
fn candidates_where(position: &Position, keep: impl Fn(Candidate) -> bool) -> Candidates {
    position.all_candidates().iter().filter(|&candidate| keep(candidate)).collect()
}

/// Whether the nodes cannot both be true.
fn clash(one: impl Into<Node>, other: impl Into<Node>) -> bool {
    let (one, other) = (one.into(), other.into());
    if one.digit == other.digit {
        one.cells.iter().all(|cell| other.cells.is_subset(cell.peers()))
    } else {
        one.cells.len() == 1 && one.cells == other.cells
    }
}

/// Each truth that has candidates, and those.
fn truths(position: &Position) -> Vec<(Truth, Vec<Candidate>)> {
    let cells = Cells::ALL.iter().map(|cell| (Truth::Cell(cell), Candidates::new(Digits::ALL, cell)));
    let houses = Houses::ALL.iter().flat_map(|house| {
        Digits::ALL.iter().map(move |digit| (Truth::House(digit, house), Candidates::new(digit, house)))
    });
    let left = cells.chain(houses).map(|(truth, all)| (truth, all & *position.all_candidates()));
    left.filter(|(_, left)| !left.is_empty()).map(|(truth, left)| (truth, left.iter().collect())).collect()
}

#[test]
fn wide_open_and_broken_positions_come_to_an_end() {
    let empty = drawn("");
    let mut all_pairs = empty.clone();
    Cells::ALL.iter().for_each(|cell| all_pairs.keep(cell, Digits::from_bits(0b11)));
    let mut rng = Rng::new(7);
    let mut ragged = empty.clone();
    ragged.all_candidates().iter().filter(|_| rng.percent(60)).for_each(|candidate| ragged.remove(candidate));
    let others = ["sue-de-coq", "aligned-pair-exclusion", "death-blossom"];
    for id in [&CHAINS[..], &LOOPS, &FORCING, &others].concat() {
        assert_eq!(Steps::first(named(id), &empty), None, "{id}");
        checked_steps(id, &all_pairs);
        checked_steps(id, &ragged);
    }
    assert!(!checked_steps("contradiction-net", &all_pairs).is_empty());
}
