//! Positions along a solve.

use super::depth::{Depth, Simpler, advance};
use super::game::starting_puzzle;
use super::thin::{Base, random_subset};
use crate::board::{Candidates, Digits, Rng};
use crate::step::Technique;
use crate::technique;
use crate::trial::Sample;

/// Techniques of a lower rank are quick enough to walk with.
const QUICK_RANKS: u16 = 400;
const POSITIONS_KEPT: usize = 12;
const MIDGAME_OPEN_CELLS: usize = 42;

/// Some positions on a way from `start` to its solution, with techniques in random order. Where
/// those are stuck, a cell is narrowed from the solution.
pub(super) fn walk(start: Sample, rng: &mut Rng) -> Vec<Base> {
    let quick = technique::sound().filter(|entry| entry.rank < QUICK_RANKS);
    let mut techniques = rng.shuffled(quick.map(|entry| entry as &dyn Technique));
    // Only a few are used, since each costs a search in nearly every position.
    techniques.truncate(2 + rng.below(5));
    let singles = ["naked-single", "hidden-single"].into_iter().filter_map(technique::named);
    for single in singles {
        techniques.insert(if rng.percent(70) { 0 } else { rng.below(techniques.len()) }, single);
    }
    let mut sample = start;
    let mut visited = vec![sample.clone()];
    while sample.position.open_cells().len() > 8 {
        let is_stuck = advance(&mut sample, &techniques).is_none();
        if is_stuck || rng.percent(15) {
            visited.push(sample.clone());
        }
        if is_stuck {
            narrow_a_cell(&mut sample, rng);
        }
    }
    some_of(visited, rng)
}

/// Some positions in which `simpler` finds nothing, on a way that takes the simplest step each time.
pub(super) fn walk_by_rank(
    mut sample: Sample,
    simpler: &Simpler,
    rng: &mut Rng,
    work: &mut i64,
) -> Vec<Base> {
    let techniques = Depth::Chains.and(&[]);
    let mut visited = Vec::new();
    while simpler.exhaust(&mut sample, &Candidates::EMPTY, None, work) {
        visited.push(sample.clone());
        let used = advance(&mut sample, &techniques);
        *work += 5 * used.unwrap_or(techniques.len()) as i64;
        if used.is_none() {
            narrow_a_cell(&mut sample, rng);
        }
    }
    some_of(visited, rng)
}

/// A generated puzzle with some cells filled and some false candidates gone.
pub(super) fn midgame(rng: &mut Rng) -> Sample {
    let mut sample = starting_puzzle(&[], rng);
    sample.fill(rng.shuffled(sample.position.open_cells()).into_iter().skip(MIDGAME_OPEN_CELLS).collect());
    let spare = sample.false_candidates();
    Digits::ALL
        .iter()
        .for_each(|digit| sample.position.remove_from(digit, random_subset(spare[digit], 3, rng)));
    sample
}

fn some_of(mut visited: Vec<Sample>, rng: &mut Rng) -> Vec<Base> {
    rng.shuffle(&mut visited);
    visited.into_iter().take(POSITIONS_KEPT).map(|sample| Base { sample, kept: Candidates::EMPTY }).collect()
}

/// Places a true digit or removes some false ones, as a stronger technique would.
fn narrow_a_cell(Sample { position, solution, .. }: &mut Sample, rng: &mut Rng) {
    let Some(cell) = rng.pick(position.open_cells()) else { return };
    let Some(truth) = solution.restricted_to(cell.into()).entries().next() else { return };
    match rng.pick(position.candidates(cell) - truth.digit) {
        Some(other) if position.candidates(cell).len() > 2 => {
            position.keep(cell, [truth.digit, other].into())
        }
        _ => position.place(truth),
    }
}
