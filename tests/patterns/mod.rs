//! The tuned finders of fish, templates and wings against plain searches, and the links that the
//! patterns draw.

mod broken;
mod fish;
mod hodoku_cases;
mod links;
mod templates;
mod wings;

use soundoku::board::{Candidate, Candidates, Position, Rng};
use soundoku::{Step, Steps, search, technique};

/// Valid positions of generated puzzles, with some cells filled and some false candidates gone.
fn positions(seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = Rng::new(seed);
    std::iter::repeat_with(move || {
        let (puzzle, solution) = search::generate(&mut rng);
        let mut position = Position::new(puzzle);
        let (filled, thinned) = (rng.below(25), rng.below(35));
        solution.entries().filter(|_| rng.percent(filled)).for_each(|entry| position.place(entry));
        let is_dropped = |candidate: &Candidate| !solution.holds(*candidate) && rng.percent(thinned);
        position.all_candidates().iter().filter(is_dropped).for_each(|candidate| position.remove(candidate));
        position
    })
}

fn steps(id: &str, position: &Position) -> Vec<Step> {
    Steps::all(technique::named(id).expect(id), position)
}

/// All that the techniques remove.
fn removed(ids: &[&str], position: &Position) -> Candidates {
    ids.iter().flat_map(|id| steps(id, position)).flat_map(|step| step.removed().iter()).collect()
}

/// All that the techniques place.
fn placed(ids: &[&str], position: &Position) -> Candidates {
    ids.iter().flat_map(|id| steps(id, position)).flat_map(|step| step.placed().iter()).collect()
}
