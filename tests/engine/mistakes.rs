//! The wrong digits and missing candidates that are named in a position with no solution.

use soundoku::api::{self, Control};
use soundoku::board::{Candidate, Cell, Cells, Digits, Grid, Position, Puzzle, Rng};
use soundoku::step::Conclusion;
use soundoku::{search, verify};

/// The moves that `hint` blames. `solve` must blame the same.
fn blamed(position: &Position) -> Vec<Conclusion> {
    let mistakes = api::hint(position, &Default::default(), &Control::new()).unwrap().mistakes;
    assert_eq!(api::solve(position, &Default::default(), &Control::new()).unwrap().mistakes, mistakes);
    assert!(mistakes.iter().all(|it| it.cause.starts_with(&it.cell.to_string())));
    mistakes.iter().map(|it| it.wrong).collect()
}

fn played(puzzle: &Puzzle, moves: &[Conclusion]) -> Position {
    let mut position = Position::new(puzzle.clone());
    for &conclusion in moves {
        match conclusion {
            Conclusion::Place(candidate) => position.place(candidate),
            Conclusion::Remove(candidate) => position.remove(candidate),
        }
    }
    position
}

/// A false move in an open cell that keeps a candidate.
fn false_move(start: &Position, solution: &Grid, cells: Cells, rng: &mut Rng) -> Conclusion {
    let cell =
        rng.pick(cells.iter().filter(|&cell| start.candidates(cell).len() > 2).collect::<Cells>()).unwrap();
    let truth = solution.get(cell).unwrap();
    match rng.percent(50) {
        true => Conclusion::Remove(Candidate::new(cell, truth)),
        false => Conclusion::Place(Candidate::new(cell, rng.pick(start.candidates(cell) - truth).unwrap())),
    }
}

#[test]
fn just_the_false_moves_of_a_game_are_named() {
    let mut rng = Rng::new(1);
    for _ in 0..40 {
        let (puzzle, solution) = search::generate(&mut rng);
        let start = Position::new(puzzle.clone());
        let first = false_move(&start, &solution, Cells::ALL, &mut rng);
        let cell = first.candidate().cell;
        let mut moves = vec![first, false_move(&start, &solution, !cell.peers() - cell, &mut rng)];
        moves.sort_by_key(|it| it.candidate().cell);
        assert_eq!(blamed(&played(&puzzle, &moves)), moves);
        assert_eq!(blamed(&start), []);
    }
}

#[test]
fn a_pencil_mark_grid_names_its_missing_candidate() {
    let mut rng = Rng::new(2);
    for _ in 0..20 {
        let (puzzle, solution) = search::generate(&mut rng);
        let lost =
            rng.pick(Vec::from_iter(solution.restricted_to(!puzzle.givens().filled()).entries())).unwrap();
        let marks = |cell| if cell == lost.cell { !Digits::of(lost.digit) } else { Digits::ALL };
        let marked =
            Puzzle::with_marks(*puzzle.givens(), std::array::from_fn(|it| marks(Cell::from_index(it))));
        assert_eq!(blamed(&Position::new(marked)), [Conclusion::Remove(lost)]);
    }
}

#[test]
fn with_several_solutions_taking_back_the_named_moves_leaves_one() {
    let (mut rng, mut broken) = (Rng::new(3), 0);
    while broken < 20 {
        let (puzzle, solution) = search::generate(&mut rng);
        let puzzle =
            Puzzle::new(puzzle.givens().restricted_to(puzzle.givens().filled().iter().skip(2).collect()));
        let mut moves = Vec::new();
        for _ in 0..3 {
            let position = played(&puzzle, &moves);
            // A placement hides an earlier removal of its digit from a peer, so the moves keep apart.
            let cells = moves.iter().map(|it: &Conclusion| it.candidate().cell);
            let untouched = !cells.map(|cell| cell.peers() | cell).collect::<Cells>();
            let holds_truth = |cell: &Cell| position.has(Candidate::new(*cell, solution.get(*cell).unwrap()));
            moves.push(false_move(
                &position,
                &solution,
                untouched.iter().filter(holds_truth).collect(),
                &mut rng,
            ));
        }
        let holds_solution =
            |moves: &[Conclusion]| verify::count_held(&played(&puzzle, moves), 2).found() > 0;
        let named = blamed(&played(&puzzle, &moves));
        assert_eq!(named.is_empty(), holds_solution(&moves));
        let kept: Vec<_> = moves.iter().copied().filter(|it| !named.contains(it)).collect();
        assert!(holds_solution(&kept) && kept.len() + named.len() == moves.len());
        assert!(named.iter().all(|&it| !holds_solution(&[&kept[..], &[it]].concat())));
        broken += usize::from(!named.is_empty());
    }
}
