//! The positions that `--explain` draws.

use crate::board::{Candidates, Grid, Position};
use crate::certificate::Match;
use crate::matcher::{Derivation, NamedBindings};
use crate::prove::effort::Effort;
use crate::prove::layouts;
use crate::prove::refutation::clearest;
use crate::prove::symbolic::{Goal, Query};
use crate::prove::witness::{self, last_parts};
use crate::rule::{Claim, Rule, Shape};
use crate::step::Step;

#[derive(Clone, Debug, Default)]
pub(crate) struct Figures {
    /// A position in which the rule applies, with its step and the truths that its premises give.
    pub(crate) example: Option<(Position, Step, NamedBindings)>,
    /// Two solutions that a puzzle would have if the conclusion were false.
    pub(crate) two_solutions: Option<[Grid; 2]>,
}

pub(crate) fn figures(rule: &Rule, should_stop: &dyn Fn() -> bool) -> Figures {
    Figures { example: example(rule, should_stop), two_solutions: two_solutions(rule, should_stop) }
}

fn example(rule: &Rule, should_stop: &dyn Fn() -> bool) -> Option<(Position, Step, NamedBindings)> {
    let first = witness::search(rule, Goal::Concludes, Effort::BRIEF, should_stop).found()?;
    let example = clearest(first, should_stop).example();
    let oriented = |it: &Match| {
        if it.is_transposed { rule.parts()[it.part].transposed() } else { rule.parts()[it.part].clone() }
    };
    let shapes: Vec<Shape> = example.matches.iter().map(oriented).collect();
    let matches = shapes.iter().zip(example.matches.iter().map(|it| it.bindings)).collect();
    let derivation = Derivation { matches, position: &example.position, assumes_unique: false };
    let step = match example.claim(rule)? {
        Claim::Step { removed, placed } => derivation.step(removed, placed),
        _ => derivation.step(Candidates::EMPTY, Candidates::EMPTY),
    };
    let last = example.matches.last()?;
    Some((example.position, step, rule.parts()[last.part].name(&last.bindings, |_| true)))
}

/// Finds a counterexample to the rule without `assume unique`, and a second solution of its puzzle.
fn two_solutions(rule: &Rule, should_stop: &dyn Fn() -> bool) -> Option<[Grid; 2]> {
    let part = last_parts(rule).find(|&part| rule.assumes_unique() && !rule.parts()[part].uses_facts())?;
    let query = Query { is_unique: false, ..Query::new(rule, part, Goal::Wrong) };
    let mut sample = layouts::search(query, Effort::BRIEF, should_stop).found()?;
    sample.add_givens();
    let (trade, mut other) = (sample.trade()?, sample.solution);
    trade.0.iter().for_each(|change| other.set(change.cell, Some(change.new)));
    Some([sample.solution, other])
}
