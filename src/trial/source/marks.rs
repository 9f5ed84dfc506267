//! Pencil-mark puzzles whose marks forbid the second solution of a deadly pattern.

use crate::board::{Cells, Digits, Position, Puzzle, Rng};
use crate::search;
use crate::trial::Sample;

/// Nearly the same position, in a unique pencil-mark puzzle.
///
/// The marks allow little more than the position shows. Where that leaves a second solution they
/// forbid one digit of it, so that a deadly pattern can stand and be harmless.
pub(super) fn with_pencil_marks(sample: &Sample, rng: &mut Rng) -> Sample {
    let Sample { position, solution, .. } = sample;
    let givens = *position.puzzle().givens();
    let mut marks = [Digits::EMPTY; 81];
    for truth in solution.entries() {
        let unseen = Digits::from_bits((rng.next_u64() | rng.next_u64()) as u16);
        marks[truth.cell.index()] = position.candidates(truth.cell) | truth.digit | unseen;
    }
    let puzzle = loop {
        let puzzle = Puzzle::with_marks(givens, marks);
        let count = search::count(&puzzle, 2);
        let Some(rival) = count.solutions().iter().find(|&found| found != solution) else { break puzzle };
        let traded: Vec<_> = rival.restricted_to(rival.differences(solution)).entries().collect();
        let unshown: Vec<_> = traded.iter().filter(|&&entry| !position.has(entry)).collect();
        if let Some(entry) = rng.pick(unshown).or_else(|| rng.pick(&traded)) {
            marks[entry.cell.index()].remove(entry.digit);
        }
    };
    let mut marked = Position::new(puzzle);
    position.values().entries().for_each(|entry| marked.place(entry));
    Cells::ALL.iter().for_each(|cell| marked.keep(cell, position.candidates(cell)));
    Sample { position: marked, solution: *solution, is_unique: true }
}
