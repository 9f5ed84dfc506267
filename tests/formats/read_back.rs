//! Every grid that soundoku prints reads back as the same position, as far as its format holds one.

use super::*;
use soundoku::api::{self, Control};
use soundoku::board::{Candidate, Cell, Cells, Digit, Digits, Puzzle, Rng};
use soundoku::render::Scene;
use soundoku::search;

/// Any number of givens and placed digits, perhaps marks of its own, lost candidates and an emptied cell.
fn random_position(rng: &mut Rng) -> Position {
    let solution = search::generate(rng).1;
    let some = |rng: &mut Rng| {
        let share = [0, 2, 15, 35, 70, 100][rng.below(6)];
        Cells::ALL.filter(|_| rng.percent(share))
    };
    let givens = solution.restricted_to(some(rng));
    let (limited, placed, thinned) = (some(rng), some(rng), some(rng));
    let subset = |cell: Cell, rng: &mut Rng| {
        Digits::from_bits(rng.below(512) as u16) | Digits::of(solution.get(cell).unwrap())
    };
    let mut marks = [Digits::ALL; 81];
    if rng.percent(30) {
        limited.iter().for_each(|cell| marks[cell.index()] = subset(cell, rng));
    }
    let mut position = Position::new(Puzzle::with_marks(givens, marks));
    solution.restricted_to(placed).entries().for_each(|entry| position.place(entry));
    thinned.iter().for_each(|cell| position.keep(cell, subset(cell, rng)));
    let cell = Cell::from_index(rng.below(81));
    match rng.below(6) {
        0 => position.keep(cell, Digits::EMPTY),
        1 => position.place(Candidate::new(cell, Digit::from_index(rng.below(9)))),
        _ => {}
    }
    position
}

fn only_position(text: &str) -> Position {
    let found = positions(text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    found
        .try_into()
        .map(|[position]: [Position; 1]| position)
        .unwrap_or_else(|_| panic!("several in\n{text}"))
}

#[test]
fn each_format_and_each_terminal_grid_reads_back() {
    let (mut rng, mut steps, control) = (Rng::new(19), 0, Control::new());
    let options = serde_json::from_value(
        serde_json::json!({"techniques": ["naked-single", "hidden-single", "pointing", "naked-pair"]}),
    )
    .unwrap();
    for _ in 0..100 {
        let position = random_position(&mut rng);
        samples::assert_reads_back(&position);
        let hint = api::hint(&position, &options, &control).unwrap();
        let step = hint.hints.hints.first().map(|hint| Scene::step(&position, &hint.step));
        steps += usize::from(step.is_some());
        for scene in step.into_iter().chain([Scene::position(&position)]) {
            for text in [scene.plain(), scene.to_string()] {
                assert_terminal_grid_reads_back(&text, &position);
            }
        }
    }
    assert!(steps > 20, "only {steps} grids had marks");
}

fn assert_terminal_grid_reads_back(text: &str, position: &Position) {
    let back = only_position(text);
    let shown = |it: &Position, cell| it.value(cell).map_or(it.candidates(cell), Digits::of);
    let has_givens = !position.puzzle().givens().filled().is_empty();
    let has_choices = position.open_cells().iter().any(|cell| position.candidates(cell).len() > 1);
    if !position.puzzle().is_classic() {
        // A mark that a peer's only digit rules out anyway may come or go.
        let puzzle = position.puzzle();
        for cell in Cells::ALL {
            let ruled_out: Digits =
                cell.peers().iter().filter_map(|it| puzzle.allowed(it).single()).collect();
            assert_eq!(
                back.puzzle().allowed(cell) - ruled_out,
                puzzle.allowed(cell) - ruled_out,
                "in\n{text}"
            );
        }
    }
    if !position.puzzle().is_classic() || has_givens || has_choices && !position.placed_cells().is_empty() {
        assert_eq!(
            (back.puzzle().givens(), back.values()),
            (position.puzzle().givens(), position.values()),
            "in\n{text}"
        );
        assert_eq!(back.all_candidates(), position.all_candidates(), "in\n{text}");
    } else {
        // With no brackets to tell, a lone candidate reads as a given, which takes its digit from its peers.
        let is_kept = |cell: Cell, digit: Digit| {
            shown(position, cell).len() == 1
                || cell.peers().iter().all(|it| shown(position, it) != digit.into())
        };
        for cell in Cells::ALL {
            assert_eq!(
                shown(&back, cell),
                shown(position, cell).filter(|it| is_kept(cell, it)),
                "{cell} in\n{text}"
            );
        }
    }
}

#[test]
fn the_grids_of_check_read_back() {
    let scene = |cells: &str| {
        api::check(&cells.parse().unwrap(), &Default::default(), &Control::new()).unwrap().scene()
    };
    let clashing = PUZZLE.replacen('.', "3", 1);
    assert_eq!(shown(scene(&clashing).to_string()), [clashing]);
    assert_eq!(shown(scene(PUZZLE).to_string()), [SOLUTION]);
    // Two solutions side by side are no position.
    assert!(read(scene(&".".repeat(81)).to_string()).iter().all(Result::is_err));
}
