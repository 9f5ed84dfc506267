//! The propagation loop.

use super::{SIX_SOLUTIONS, TYPE_D, cell, digit};
use soundoku::board::{Candidate, Rng, Uniqueness};
use soundoku::engine::{Outcome, Solver, StepFault};
use soundoku::verify::{self, ReasonError};
use soundoku::{Flow, Position, Step, Steps, Technique, search, technique};

/// Makes one fixed step, with no reason.
struct Guess(Step);

impl Technique for Guess {
    fn id(&self) -> &str {
        "guess"
    }

    fn most_truths(&self) -> usize {
        0
    }

    fn find(&self, _: &Position, steps: &mut Steps) -> Flow {
        steps.emit(self.0.clone())
    }
}

fn fault_of(step: Step) -> StepFault {
    let (guess, start) = (Guess(step), TYPE_D.parse().unwrap());
    let solve = Solver::new([&guess as &dyn Technique]).solve(&start);
    assert_eq!(solve.position, start);
    let Outcome::Faulty { fault, step: Some(_), .. } = solve.outcome else { panic!("{:?}", solve.outcome) };
    fault
}

#[test]
fn a_false_step_and_a_lucky_one_both_stop_the_solve() {
    assert!(matches!(fault_of(Step::place(digit(4), cell("r6c6"))), StepFault::False(_)));
    assert!(matches!(
        fault_of(Step::place(digit(2), cell("r6c6"))),
        StepFault::Unjustified(ReasonError::Covered { .. })
    ));
}

#[test]
fn an_unchecked_solve_ends_and_is_not_solved_after_a_false_step() {
    let guess = Guess(Step::place(digit(4), cell("r6c6")));
    let solve = Solver::new([&guess as &dyn Technique]).unchecked().solve(&TYPE_D.parse().unwrap());
    assert_eq!(solve.outcome, Outcome::Broken);
}

/// The solve tells each technique what has changed, and that must never hide a step.
#[test]
fn each_step_of_a_solve_is_the_simplest_on_offer() {
    let (solver, mut rng) = (Solver::catalog(), Rng::new(4));
    let mut used = std::collections::BTreeSet::new();
    for _ in 0..150 {
        let (puzzle, solution) = search::generate(&mut rng);
        let mut position = Position::new(puzzle);
        let solve = solver.solve(&position);
        assert_eq!((solve.outcome, solve.position.values()), (Outcome::Solved, &solution));
        for step in solve.steps {
            let simplest = technique::sound().find_map(|entry| Steps::first(entry, &position)).unwrap();
            assert_eq!(simplest.technique(), step.technique());
            step.apply(&mut position);
            used.insert(step.technique().to_owned());
        }
    }
    assert!(used.len() >= 20, "{used:?}");
}

#[test]
fn with_several_solutions_it_keeps_them_all_and_assumes_nothing() {
    let solve = Solver::catalog().solve(&SIX_SOLUTIONS.parse().unwrap());
    assert_eq!((solve.uniqueness, solve.outcome), (Uniqueness::Multiple, Outcome::Stuck));
    assert_eq!(verify::count_held(&solve.position, 10).found(), 6);
    assert!(!solve.steps.is_empty() && solve.steps.iter().all(|step| !step.reason().assumes_unique()));
}

#[test]
fn a_position_without_its_solution_is_broken() {
    let mut position: Position = TYPE_D.parse().unwrap();
    position.place(Candidate::new(cell("r6c6"), digit(4)));
    let solve = Solver::catalog().solve(&position);
    assert_eq!(
        (solve.uniqueness, solve.outcome, solve.steps.len()),
        (Uniqueness::Unique, Outcome::Broken, 0)
    );
    assert!(
        !soundoku::api::hint(&position, &Default::default(), &Default::default()).unwrap().hints.is_valid
    );
}
