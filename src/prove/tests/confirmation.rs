//! An answer that fails its independent check is no verdict.

use crate::board::{Candidate, Cell, Digit, Grid};
use crate::prove::Undecided;
use crate::prove::decide::Decider;
use crate::prove::refinement::Model;
use crate::prove::refutation::{Failure, confirmed_in_case as confirmed};
use crate::prove::rounds::Decision;
use crate::rule::Rule;

#[test]
fn a_spoiled_counterexample_is_unconfirmed_for_the_right_cause() {
    let rule: Rule = "rule r\ndigits a b\ncells p\np = {a b}\nremove {a} from p".parse().unwrap();
    let Ok(Decision::Refuted(Failure::InCase(found))) = Decider::new(&rule, &|| false).decide() else {
        panic!("p may be a")
    };
    let (bindings, model) = (found.bindings, found.model);
    let cause = |rule: &Rule, model: Model| match confirmed(rule, &bindings, &model) {
        Err(Undecided::Unconfirmed(cause)) => cause,
        other => panic!("{other:?}"),
    };
    assert!(confirmed(&rule, &bindings, &model).is_ok());
    let rivals_agree = confirmed(&rule, &bindings.with(1, 0), &model).unwrap_err();
    let unmet = "the counterexample does not meet the premises";
    assert_eq!(rivals_agree, Undecided::Unconfirmed(unmet.to_owned()));
    let (mut solution, target) = (model.solution, Candidate::new(Cell::at(0, 0), Digit::from_index(0)));
    let exchanged =
        |digit: Digit| Digit::from_index([1, 0].get(digit.index()).copied().unwrap_or(digit.index()));
    model.solution.entries().for_each(|entry| solution.set(entry.cell, Some(exchanged(entry.digit))));
    let sound = Model { givens: Grid::EMPTY, solution, target: Some(target) };
    assert_eq!(cause(&rule, sound), "the conclusion is true");
    let mut solution = model.solution;
    solution.set(Cell::at(8, 8), solution.get(Cell::at(8, 7)));
    assert_eq!(cause(&rule, Model { solution, ..model }), "the position is not valid");
    let unique: Rule = format!("{}\nassume unique", rule.source()).parse().unwrap();
    let givens = Grid::EMPTY;
    assert_eq!(cause(&unique, Model { givens, ..model }), "the puzzle is not unique");
}
