//! Forged steps, each of which the reason check must refuse for the right cause.

use super::{SIX_SOLUTIONS, TYPE_D, cell, cells, digit, digits};
use soundoku::board::{Candidate, Candidates, Cell, Cells, Digits, Grid, House, Houses, Rng, Uniqueness};
use soundoku::step::{Conclusion, Truth};
use soundoku::trial::Trial;
use soundoku::verify::{self, ReasonError, SolutionFault, check_reason, check_solutions};
use soundoku::{Position, Puzzle, Step, Steps, technique};

fn check(position: &Position, step: &Step) -> Result<(), ReasonError> {
    check_reason(position, step, 12, Uniqueness::Unique)
}

/// An empty grid in which each of `cells` has just `digits`.
fn sketch(puzzle: Puzzle, rows: &[(&str, &str)]) -> Position {
    let mut position = Position::new(puzzle);
    rows.iter()
        .for_each(|(names, kept)| cells(names).iter().for_each(|cell| position.keep(cell, digits(kept))));
    position
}

fn empty() -> Puzzle {
    Puzzle::new(Grid::EMPTY)
}

fn rectangle(three: &str, fourth: &str) -> Step {
    Step::remove(digits("12"), cell(fourth))
        .because_cells(cells(three))
        .with_deadly(cells(three) | cell(fourth))
}

#[test]
fn type_d_as_drawn_holds_no_trade() {
    let position: Position = TYPE_D.parse().unwrap();
    let pattern = cells("r1c1 r2c2 r3c3 r1c4 r2c5 r3c6 r4c1 r5c2 r6c3 r4c4 r5c5 r6c6");
    let step = Step::place(digit(4), cell("r6c6")).because_cells(pattern).with_deadly(pattern);
    assert!(matches!(check(&position, &step), Err(ReasonError::NoTrade { .. })));
    let Err(SolutionFault::False(counterexample)) = check_solutions(&position, &step) else { panic!() };
    assert_eq!(counterexample.solution.get(cell("r6c6")), Some(digit(2)));
}

#[test]
fn a_removal_outside_the_truths_is_forced_into_the_cover() {
    let position = sketch(empty(), &[("r1c1", "12"), ("r1c5", "13"), ("r5c1", "23")]);
    let wing = |target| Step::remove(digit(3), cell(target)).because_cells(cells("r1c1 r1c5 r5c1"));
    assert_eq!(check(&position, &wing("r5c5")), Ok(()));
    let Err(ReasonError::Covered { cover, .. }) = check(&position, &wing("r9c9")) else { panic!() };
    assert_eq!(cover[0], Candidate::new(cell("r9c9"), digit(3)));
    let one_bad_of_two = wing("r5c5").and_remove(digit(3), cell("r5c6"));
    assert!(matches!(check(&position, &one_bad_of_two), Err(ReasonError::Covered { .. })));
    let no_truths = check(&position, &Step::remove(digit(3), cell("r5c5")));
    assert_eq!(no_truths.unwrap_err().to_string(), "the truths can all be met with r5c5=3");
}

#[test]
fn one_truth_justifies_only_what_all_its_candidates_see() {
    let position = sketch(empty(), &[("r1c1", "1"), ("r5c5", "12")]);
    let step = |target, truth| Step::remove(digit(1), cell(target)).because_cells(cell(truth));
    assert_eq!(check(&position, &step("r1c9", "r1c1")), Ok(()));
    for (target, truth) in [("r9c9", "r1c1"), ("r5c9", "r5c5"), ("r1c1", "r1c1")] {
        assert!(matches!(check(&position, &step(target, truth)), Err(ReasonError::Covered { .. })));
    }
}

#[test]
fn a_settled_truth_is_refused() {
    let position: Position = TYPE_D.parse().unwrap();
    let removal = || Step::remove(digit(2), cell("r6c6"));
    let given = check(&position, &removal().because_cells(cell("r2c1")));
    assert_eq!(given, Err(ReasonError::SettledTruth(Truth::Cell(cell("r2c1")))));
    let placed_digit = check(&position, &removal().because_houses(digit(7), House::row(1)));
    assert_eq!(placed_digit, Err(ReasonError::SettledTruth(Truth::House(digit(7), House::row(1)))));
}

#[test]
fn the_whole_grid_is_too_many_truths() {
    let position: Position = TYPE_D.parse().unwrap();
    let true_by_search = Step::place(digit(2), cell("r6c6")).because_cells(position.open_cells());
    assert_eq!(check_reason(&position, &true_by_search, 81, Uniqueness::Unique), Ok(()));
    assert!(matches!(check(&position, &true_by_search), Err(ReasonError::TooManyTruths { most: 12, .. })));
}

#[test]
fn a_placement_must_be_a_candidate() {
    let position = sketch(empty(), &[("r1c1", "1")]);
    let step = Step::place(digit(2), cell("r1c1")).because_cells(cell("r1c1"));
    assert!(matches!(check(&position, &step), Err(ReasonError::NotACandidate(_))));
}

#[test]
fn a_rectangle_trades_only_in_two_boxes_of_a_unique_puzzle() {
    let position = sketch(empty(), &[("r1c1 r1c2 r4c1 r1c4", "12")]);
    let two_boxes = rectangle("r1c1 r1c2 r4c1", "r4c2");
    assert_eq!(check(&position, &two_boxes), Ok(()));
    assert_eq!(check_reason(&position, &two_boxes, 3, Uniqueness::Multiple), Err(ReasonError::NotUnique));
    assert!(matches!(
        check(&position, &rectangle("r1c1 r1c4 r4c1", "r4c4")),
        Err(ReasonError::NoTrade { .. })
    ));
    let one_corner_left_empty = Step::remove(digit(1), cell("r4c2")).because_cells(cells("r1c2 r4c1"));
    let step = one_corner_left_empty.with_deadly(cells("r1c1 r1c2 r4c1 r4c2"));
    assert!(matches!(check(&position, &step), Err(ReasonError::NoTrade { .. })));
}

#[test]
fn a_true_reason_with_too_many_covers_is_refused() {
    let position = sketch(empty(), &[("r1c1 r1c2 r4c1", "12")]);
    let step = || rectangle("r1c1 r1c2 r4c1", "r4c2");
    // Cells outside the rectangle's houses, whose choices multiply its covers.
    let idle: Cells = (6..9).flat_map(|row| (3..9).map(move |col| Cell::at(row, col))).collect();
    let verdict =
        |cells: Cells| check_reason(&position, &step().because_cells(cells), 81, Uniqueness::Unique);
    assert_eq!(verdict(idle.iter().take(3).collect()), Ok(()));
    assert_eq!(verdict(idle), Err(ReasonError::TooCostly));
}

#[test]
fn a_placed_corner_trades_and_a_given_or_a_marked_one_does_not() {
    let step = Step::remove(digit(1), cell("r4c2")).with_deadly(cells("r1c1 r1c2 r4c1 r4c2"));
    let verdict = |puzzle: Puzzle| {
        let mut position = Position::new(puzzle);
        for (name, value) in [("r1c1", 1), ("r1c2", 2), ("r4c1", 2)] {
            position.place(Candidate::new(cell(name), digit(value)));
        }
        check(&position, &step)
    };
    assert_eq!(verdict(empty()), Ok(()));
    assert!(matches!(
        verdict(format!("1{}", ".".repeat(80)).parse().unwrap()),
        Err(ReasonError::NoTrade { .. })
    ));
    let mut marks = [Digits::ALL; 81];
    marks[0] = digits("1345");
    assert!(matches!(verdict(Puzzle::with_marks(Grid::EMPTY, marks)), Err(ReasonError::NoTrade { .. })));
}

#[test]
fn a_grave_is_checked_in_every_house() {
    let bug = technique::named("bug-plus-1").unwrap();
    let (mut true_bugs, mut false_bugs) = (0, 0);
    for sample in Trial::new().positions(2_000).samples(bug) {
        let position = sample.position();
        let Some(odd) = (position.open_cells() - position.bivalue_cells()).single() else { continue };
        let real = Steps::first(bug, position).map(|step| step.reason().extras().iter().copied().collect());
        for extra in position.candidates(odd).iter().map(|digit| Candidates::new(digit, odd)) {
            let Candidate { cell, digit } = extra.iter().next().unwrap();
            let verdict = check(position, &Step::place(digit, cell).with_extras(extra));
            if real == Some(extra) {
                assert_eq!(verdict, Ok(()));
                let elsewhere = Step::remove_all(sample.solution().by_digit()).with_extras(extra);
                assert!(matches!(check(position, &elsewhere), Err(ReasonError::Covered { .. })));
                true_bugs += 1;
            } else {
                assert!(matches!(verdict, Err(ReasonError::NotAGrave { .. })), "{verdict:?}");
                false_bugs += 1;
            }
        }
    }
    assert!(true_bugs >= 10 && false_bugs >= 100, "{true_bugs} and {false_bugs}");
}

#[test]
fn one_of_the_extras_of_a_grave_is_true() {
    // The top band is open, and each of its cells keeps its own digit and the one of the next row.
    let digit_at = |row: usize, col: usize| digit((3 * row + row / 3 + col) as u8 % 9 + 1);
    let mut givens = Grid::EMPTY;
    (27..81).for_each(|index| givens.set(Cell::from_index(index), Some(digit_at(index / 9, index % 9))));
    let mut position = Position::new(Puzzle::new(givens));
    for (row, col) in (1..27).map(|index| (index / 9, index % 9)) {
        position.keep(Cell::at(row, col), [digit_at(row, col), digit_at((row + 1) % 3, col)].into());
    }
    let verdict =
        |step: Step, extra, at| check(&position, &step.with_extras(Candidates::new(digit(extra), cell(at))));
    let place = |value| Step::place(digit(value), cell("r1c1"));
    assert_eq!(verdict(place(7), 7, "r1c1"), Ok(()));
    assert!(matches!(verdict(place(4), 7, "r1c1"), Err(ReasonError::Covered { .. })));
    let unrelated = Step::remove(digit(3), cell("r1c3"));
    assert!(matches!(verdict(unrelated, 7, "r1c1"), Err(ReasonError::Covered { .. })));
    assert!(matches!(verdict(place(4), 4, "r1c1"), Err(ReasonError::NotAGrave { .. })));
    assert!(matches!(verdict(place(7), 1, "r1c4"), Err(ReasonError::NotACandidate(_))));
}

/// Whatever the truths and the deadly cells are, what is accepted is true.
#[test]
fn no_random_reason_justifies_a_false_removal() {
    let mut rng = Rng::new(1);
    let (mut accepted, mut refused) = (0, 0);
    for sample in Trial::new().positions(1_500).samples(technique::named("type-a").unwrap()) {
        let position = sample.position();
        let near: Cell = rng.pick(position.open_cells()).unwrap();
        let truths: Cells = rng.shuffled(position.open_cells() & near.peers()).into_iter().take(6).collect();
        let house = rng.pick(Houses::ALL).unwrap();
        for digit in position.candidates(near) {
            let step = Step::remove(digit, near)
                .because_cells(truths)
                .because_houses(position.candidates_in(house), house);
            let step = step.with_deadly(if rng.percent(50) { Cells::ALL } else { Cells::EMPTY });
            let is_accepted = check_reason(position, &step, 15, Uniqueness::Unique).is_ok();
            assert!(
                !(is_accepted && sample.solution().holds(Candidate::new(near, digit))),
                "{step:?} in {position:?}"
            );
            *if is_accepted { &mut accepted } else { &mut refused } += 1;
        }
    }
    assert!(accepted >= 500 && refused >= 500, "{accepted} and {refused}");
}

#[test]
fn the_solution_check_speaks_for_every_solution() {
    let position: Position = SIX_SOLUTIONS.parse().unwrap();
    let mut in_some_solution = Candidates::EMPTY;
    for candidate in position.all_candidates().iter() {
        let mut forced = position.clone();
        forced.place(candidate);
        let is_possible = verify::count_held(&forced, 2).found() > 0;
        assert_eq!(check_solutions(&position, &Conclusion::Remove(candidate).into()).is_err(), is_possible);
        in_some_solution |= if is_possible { candidate.into() } else { Candidates::EMPTY };
    }
    for candidate in position.all_candidates().iter() {
        let is_certain = in_some_solution.at(candidate.cell) == candidate.digit.into();
        assert_eq!(check_solutions(&position, &Conclusion::Place(candidate).into()).is_ok(), is_certain);
    }
    assert!(in_some_solution.len() > position.open_cells().len());
}

#[test]
fn a_position_with_no_solution_passes_nothing() {
    let mut position: Position = TYPE_D.parse().unwrap();
    position.remove(Candidate::new(cell("r6c6"), digit(2)));
    assert_eq!(check_solutions(&position, &Step::remove(digit(1), cell("r1c1"))), Err(SolutionFault::Broken));
}
