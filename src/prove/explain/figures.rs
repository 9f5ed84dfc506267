//! Positions that show an argument.

use crate::board::{Cells, Grid, Position};
use crate::matcher::NamedBindings;
use crate::prove::effort::Effort;
use crate::prove::layouts;
use crate::prove::refinement::small_trade;
use crate::prove::refutation::best_sample;
use crate::prove::rounds::last_parts;
use crate::prove::symbolic::{Finding, Goal, Query, has_known};
use crate::prove::witness::{self, Witnessing};
use crate::rule::{Claim, Premise, Rule, Sort, possible_in};
use crate::step::Step;

#[derive(Clone, Debug, Default)]
pub(crate) struct Figures {
    /// A position in which the rule applies, with its step and the truths that its premises give.
    pub(crate) example: Option<(Position, Step, NamedBindings)>,
    /// Two solutions that a puzzle would have if the conclusion were false.
    pub(crate) rivals: Option<[Grid; 2]>,
}

pub(crate) fn figures(rule: &Rule, should_stop: &dyn Fn() -> bool) -> Figures {
    Figures { example: example(rule, should_stop), rivals: rivals(rule, should_stop) }
}

fn example(rule: &Rule, should_stop: &dyn Fn() -> bool) -> Option<(Position, Step, NamedBindings)> {
    let Witnessing::Found(query, first) = witness::search(rule, Goal::Concludes, Effort::BRIEF, should_stop)
    else {
        return None;
    };
    let (query, mut sample) = best_sample(*query, should_stop).unwrap_or((*query, first));
    sample.thin(&query);
    let example = sample.example();
    let (position, possible) = (example.position.clone(), possible_in(&example.position));
    let mut step = match example.claim(rule)? {
        Claim::Step { removed, placed } => {
            placed.iter().fold(Step::remove_all(removed & *position.all_candidates()), |step, it| {
                step.and_place(it.digit, it.cell)
            })
        }
        _ => Step::remove_all(crate::board::Candidates::EMPTY),
    };
    for it in &example.matches {
        let shape = &rule.parts()[it.part];
        for premise in if it.is_transposed { shape.transposed() } else { shape.clone() }.premises() {
            match premise {
                Premise::Holds { cells, how, .. } if how.confines() => {
                    step = step.because_cells(it.bindings.region(cells, &possible))
                }
                Premise::Only { digits, house, .. } => {
                    step = step.because_houses(it.bindings.digits(*digits), it.bindings.houses(*house))
                }
                _ => {}
            }
        }
    }
    let last = example.matches.last()?;
    Some((position, step, rule.parts()[last.part].name(&last.bindings, |_| true)))
}

/// Without uniqueness the rule is wrong, and its counterexample holds the trade that the proof rests on.
fn rivals(rule: &Rule, should_stop: &dyn Fn() -> bool) -> Option<[Grid; 2]> {
    let part = last_parts(rule).find(|&part| rule.assumes_unique() && !has_known(&rule.parts()[part]))?;
    let query = Query { is_unique: false, ..Query::new(rule, part, Goal::Wrong) };
    let (query, Finding::Found(mut sample)) = layouts::search(query, Effort::BRIEF, should_stop) else {
        return None;
    };
    sample.add_givens(&query);
    let (example, mut other) = (sample.example(), sample.solution);
    let named: Cells = example
        .matches
        .last()?
        .bindings
        .cells(rule.parts()[part].vars_where(|kind| kind.sort() == Sort::Cells));
    let trade = small_trade(&sample.solution, !example.position.puzzle().givens().filled(), named)?;
    trade.0.iter().for_each(|change| other.set(change.cell, Some(change.new)));
    Some([sample.solution, other])
}
