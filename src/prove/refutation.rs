//! Counterexamples: finding a natural one, taking out spare givens, and confirming it.

use super::Undecided;
use super::clausal::Failing;
use super::decide::{Failure, Found};
use super::effort::Effort;
use super::refinement::{Find, Hunt, Outcome, Quarry};
use super::symbolic::{Finding, Query, Sample, spread_cells};
use crate::board::{Candidate, Grid, Position, Puzzle, Uniqueness, serialize_as};
use crate::certificate::{Example, Match, cases};
use crate::matcher::NamedBindings;
use crate::rule::{Bindings, Claim, Instance, Rule};
use crate::step::Conclusion;
use crate::{search, verify};
use serde::Serialize;
use std::ops::ControlFlow;

/// How many cases, from the first that fails, are searched for a natural counterexample.
const CASES_TRIED: usize = 48;

/// A valid position that a rule matches as written, and a solution of which its conclusion is false.
///
/// It serialises as the JSON object of the command line.
#[derive(Clone, Debug)]
pub struct Refutation {
    position: Position,
    solution: Grid,
    wrong: Option<Conclusion>,
    pub(crate) claim: Claim,
    pub(crate) bindings: NamedBindings,
    /// The matches that derive its `known` facts, in order, each with the name of its part.
    pub(crate) derivation: Vec<(String, NamedBindings)>,
    /// Whether the candidates are just those that the filled cells leave.
    pub(crate) is_natural: bool,
    pub(crate) is_unique: bool,
}

impl Refutation {
    /// Where the rule matches. No given can be taken out without spoiling the example.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// A solution that the position holds. Under `assume unique` it is the puzzle's only one.
    pub const fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The false removal or placement. `None` for a rule that ends in `impossible` or `one of`.
    pub const fn wrong(&self) -> Option<Conclusion> {
        self.wrong
    }

    /// The false conclusion as text, whatever its kind.
    pub(crate) fn wrong_text(&self) -> String {
        match (self.wrong, self.claim) {
            (Some(wrong), _) => wrong.to_string(),
            (None, Claim::OneOf(options)) if !options.is_empty() => {
                let options: Vec<String> =
                    options.iter().map(|it| Conclusion::Place(it).to_string()).collect();
                format!("one of {}", options.join(" "))
            }
            (None, Claim::SameDigits(first, second)) => format!("same digits {first}, {second}"),
            (None, _) => "impossible".to_owned(),
        }
    }
}

/// A position in which a rule is wrong.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct RefutationJson<'a> {
    position: &'a Position,
    solution: &'a Grid,
    /// The false conclusion.
    wrong: String,
    bindings: &'a NamedBindings,
    /// Whether the candidates are just those that the filled cells leave.
    natural: bool,
    /// The matches that derive its `known` facts, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    derivation: Vec<PartMatch<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct PartMatch<'a> {
    part: &'a str,
    bindings: &'a NamedBindings,
}

serialize_as!(Refutation, RefutationJson);

impl Refutation {
    fn json(&self) -> RefutationJson<'_> {
        let Self { position, solution, bindings, .. } = self;
        let derivation =
            self.derivation.iter().map(|(part, bindings)| PartMatch { part, bindings }).collect();
        RefutationJson {
            position,
            solution,
            wrong: self.wrong_text(),
            bindings,
            natural: self.is_natural,
            derivation,
        }
    }
}

impl Failure<'_> {
    /// The counterexample with nothing to spare, once the rule's meaning and dancing links agree with it.
    pub(crate) fn confirmed(self, rule: &Rule) -> Result<Refutation, Undecided> {
        match self.0 {
            Found::InCase(failing) => confirmed_in_case(rule, &failing.bindings, &failing.find),
            Found::Symbolic(query, mut sample) => {
                sample.thin(&query);
                confirmed(rule, &sample.example(), &sample.solution, None)
            }
        }
    }
}

/// The most convincing counterexample that a brief search finds: natural, and then unique.
pub(super) fn best(
    rule: &Rule,
    first: Failure,
    should_stop: &dyn Fn() -> bool,
) -> Result<Box<Refutation>, Undecided> {
    let best = match first.0 {
        Found::InCase(first) => Found::InCase(Box::new(best_in_cases(rule, &first, should_stop))),
        Found::Symbolic(query, first) => {
            let (query, sample) = best_sample(*query, should_stop).unwrap_or((*query, first));
            Found::Symbolic(Box::new(query), sample)
        }
    };
    Failure(best).confirmed(rule).map(Box::new)
}

/// Prefers small sets too, none of which is empty.
pub(super) fn best_sample<'a>(
    first: Query<'a>,
    should_stop: &dyn Fn() -> bool,
) -> Option<(Query<'a>, Box<Sample>)> {
    let has_sets = first.rule.parts().iter().any(|part| part.kinds().any(|(_, kind)| kind.is_set()));
    let sizes: &[_] = if has_sets {
        &[(true, Some(2)), (true, Some(4)), (false, Some(4)), (false, None)]
    } else {
        &[(false, None)]
    };
    let mut attempts: Vec<Query> = Vec::new();
    for (is_natural, is_unique) in [(true, true), (true, false), (false, true)] {
        let sized =
            |&(is_full, most_members)| Query { is_natural, is_unique, is_full, most_members, ..first };
        attempts.extend(sizes.iter().map(sized).filter(|_| is_unique || !first.is_unique));
    }
    let mut patience = 4;
    for query in attempts {
        match query.run(Effort::FIRST, should_stop) {
            Finding::Found(sample) => return Some((query, sample)),
            Finding::GaveUp if patience == 0 => break,
            Finding::GaveUp => patience -= 1,
            Finding::Excluded => {}
        }
    }
    None
}

fn best_in_cases(rule: &Rule, first: &Failing, should_stop: &dyn Fn() -> bool) -> Failing {
    let nearby = nearby_cases(rule, first, should_stop);
    let attempt = |cases: &[Bindings], quarry, must_be_unique| {
        let mut patience = 3;
        for bindings in cases {
            let hunt = Hunt {
                instance: &rule.shape().instance(bindings),
                quarry,
                must_be_unique,
                effort: Effort::BRIEF,
            };
            match hunt.run(should_stop) {
                Outcome::Found(find) => return Some((*bindings, find)),
                Outcome::GaveUp if patience == 0 => break,
                Outcome::GaveUp => patience -= 1,
                Outcome::Excluded(_) => {}
            }
        }
        None
    };
    let needs_unique = rule.assumes_unique();
    let (bindings, find) = attempt(&nearby, Quarry::NaturalCounterexample, true)
        .or_else(|| attempt(if needs_unique { &[] } else { &nearby }, Quarry::NaturalCounterexample, false))
        .or_else(|| attempt(if needs_unique { &[] } else { &nearby[..1] }, Quarry::Counterexample, true))
        .unwrap_or((first.bindings, first.find));
    Failing { case: first.case, bindings, find }
}

/// The first case that fails, and some of those after it.
fn nearby_cases(rule: &Rule, first: &Failing, should_stop: &dyn Fn() -> bool) -> Vec<Bindings> {
    let (mut nearby, mut case) = (vec![first.bindings], 0);
    let _ = cases::each(rule, should_stop, |bindings| {
        case += 1;
        nearby.extend((case > first.case).then_some(*bindings));
        if nearby.len() < CASES_TRIED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    nearby
}

pub(super) fn confirmed_in_case(
    rule: &Rule,
    bindings: &Bindings,
    find: &Find,
) -> Result<Refutation, Undecided> {
    let givens = needed_givens(&rule.shape().instance(bindings), find.givens);
    confirmed(rule, &Example::of_case(rule, bindings, givens), &find.solution, find.target)
}

/// Checks an example by the rule's meaning and dancing links. `target` is the false removal to show, if there is one.
pub(super) fn confirmed(
    rule: &Rule,
    example: &Example,
    solution: &Grid,
    target: Option<Candidate>,
) -> Result<Refutation, Undecided> {
    let unconfirmed = |cause: &str| Undecided::Unconfirmed(cause.to_owned());
    let (position, solution) = (example.position.clone(), *solution);
    let (claim, last) = example
        .claim(rule)
        .zip(example.matches.last())
        .ok_or(unconfirmed("the matcher rejects the counterexample"))?;
    let is_unique = verify::count(position.puzzle(), 2).uniqueness() == Uniqueness::Unique;
    let checks = [
        (
            verify::solves(&solution, position.puzzle()) && position.holds(&solution),
            "the position is not valid",
        ),
        (is_unique || !rule.assumes_unique(), "the puzzle is not unique"),
        (!claim.is_true_of(&position, &solution), "the conclusion is true"),
    ];
    if let Some((_, cause)) = checks.iter().find(|(holds, _)| !holds) {
        return Err(unconfirmed(cause));
    }
    let wrong = match claim {
        Claim::Step { removed, placed } => {
            let removed = removed & *position.all_candidates() & solution.by_digit();
            let misplaced = || placed.iter().find(|&entry| !solution.holds(entry)).map(Conclusion::Place);
            let target = target.filter(|&target| removed.contains(target)).map(Conclusion::Remove);
            target.or_else(misplaced).or_else(|| removed.iter().next().map(Conclusion::Remove))
        }
        Claim::OneOf(_) | Claim::SameDigits(..) => None,
    };
    let mut natural = Position::new(position.puzzle().clone());
    position.values().entries().for_each(|entry| natural.place(entry));
    let name = |it: &Match| {
        (
            rule.parts()[it.part].part.clone().unwrap_or_default(),
            rule.parts()[it.part].name(&it.bindings, |_| true),
        )
    };
    let derivation = example.matches[..example.matches.len() - 1].iter().map(name).collect();
    let (is_natural, bindings) = (position == natural, name(last).1);
    Ok(Refutation { position, solution, wrong, claim, bindings, derivation, is_natural, is_unique })
}

/// Takes out each given without which the example stays as natural and as unique as it was.
/// Both only get harder with fewer givens, so one pass leaves none to spare.
fn needed_givens(instance: &Instance, mut givens: Grid) -> Grid {
    let is_natural = |givens: Grid| instance.holds_in(&instance.natural_position(givens));
    let is_unique = |givens: Grid| search::count(&Puzzle::new(givens), 2).uniqueness() == Uniqueness::Unique;
    let (was_natural, was_unique) = (is_natural(givens), is_unique(givens));
    for cell in spread_cells() {
        let mut fewer = givens;
        fewer.set(cell, None);
        if (!was_natural || is_natural(fewer)) && (!was_unique || is_unique(fewer)) {
            givens = fewer;
        }
    }
    givens
}
