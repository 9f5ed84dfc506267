//! One SAT problem for a position, its solution and the matches of a rule there.
//!
//! Nothing here is trusted: an example counts once the rule's meaning and dancing links confirm it.

mod board;
mod circuit;
mod premises;
mod query;
mod regions;
mod sample;
mod unrolling;

pub(super) use query::{Goal, Query};
pub(super) use sample::{Sample, spread_cells};

use super::effort::Effort;
use super::refinement::small_trade;
use crate::board::{Candidate, Cell, Cells, Grid};
use crate::certificate::Match;
use board::{Board, entries, slot};
use circuit::Circuit;
use regions::Encoder;
use unrolling::Unrolling;

/// The result of a symbolic search.
pub(super) enum Finding<'a> {
    Found(Box<Sample<'a>>),
    /// The solver says that there is no such position. Nothing has checked that.
    Excluded,
    GaveUp,
}

impl<'a> Query<'a> {
    /// Solves the query. If the puzzle must be unique, each second solution that turns up becomes a clause.
    pub(super) fn run(&self, effort: Effort, should_stop: &dyn Fn() -> bool) -> Finding<'a> {
        let circuit = &mut Circuit::new(effort.conflicts, should_stop);
        let (board, yes) = (&Board::new(circuit, self.is_solved(), self.is_natural), circuit.yes);
        let mut last = Encoder::new(
            circuit,
            board,
            &self.rule.parts()[self.part],
            yes,
            &self.fixed(),
            self.most_members,
        );
        let known = last.require_premises();
        // By symmetry the step is in r1c1.
        last.require_goal(self.goal, if self.layout.is_some() { Cells::ALL } else { Cell::at(0, 0).into() });
        if self.has_no_empty_set {
            last.require_members();
        }
        let (members, mut derivations) = (last.members, Vec::new());
        for options in known {
            if self.depth > 0 {
                derivations.push(Unrolling::new(circuit, board, self, self.depth, &options, yes));
            } else if self.is_solved() {
                let is_true: Vec<_> =
                    entries().map(|it| circuit.all([options[slot(it)], board.value(it)])).collect();
                circuit.add(is_true);
            }
        }
        for _ in 0..=effort.trades {
            match circuit.solve() {
                None => break,
                Some(false) => return Finding::Excluded,
                Some(true) => {}
            }
            let mut matches = Vec::new();
            derivations.iter().for_each(|derivation| derivation.read(circuit, &mut matches));
            matches.push(Match {
                part: self.part,
                is_transposed: false,
                bindings: unrolling::bindings(circuit, &members),
            });
            let mut sample = read_sample(*self, circuit, board, matches);
            if !(self.is_unique && self.is_solved()) {
                return Finding::Found(Box::new(sample));
            }
            sample.add_givens();
            let Some(trade) = small_trade(&sample.solution, !sample.givens, sample.named_cells()) else {
                return Finding::Found(Box::new(sample));
            };
            circuit.add(
                trade
                    .0
                    .iter()
                    .flat_map(|it| [!board.value(Candidate::new(it.cell, it.old)), board.given(it.cell)]),
            );
        }
        Finding::GaveUp
    }
}

fn read_sample<'a>(query: Query<'a>, circuit: &Circuit, board: &Board, matches: Vec<Match>) -> Sample<'a> {
    let mut solution = Grid::EMPTY;
    entries()
        .filter(|&it| circuit.is_true(board.value(it)))
        .for_each(|it| solution.set(it.cell, Some(it.digit)));
    let givens = Cells::ALL.filter(|cell| circuit.is_true(board.given(cell)));
    let placed = Cells::ALL.filter(|cell| circuit.is_true(board.filled(cell))) - givens;
    let removed = entries().filter(|&it| !circuit.is_true(board.possible(it))).collect();
    Sample { query, solution, givens, placed, removed, matches }
}
