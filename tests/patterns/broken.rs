//! Positions that need not hold a solution: pencil marks struck out at random.

use super::steps;
use soundoku::board::{Position, Rng};

/// One technique for each search that the families have.
const SEARCHES: [&str; 14] = [
    "large-fish",
    "sashimi-large-fish",
    "franken-fish",
    "finned-franken-fish",
    "mutant-fish",
    "finned-mutant-fish",
    "turbot-fish",
    "dual-empty-rectangle",
    "w-wing",
    "wxyz-wing",
    "multi-colours-1",
    "3d-medusa",
    "template-delete",
    "template-overlay",
];

#[test]
fn every_search_ends_on_random_marks_and_concludes_only_about_them() {
    let mut rng = Rng::new(6);
    let empty: Position = ".".repeat(81).parse().unwrap();
    let mut fired = [0; SEARCHES.len()];
    for struck_percent in (30..95).step_by(2) {
        let mut position = empty.clone();
        let struck = empty.all_candidates().iter().filter(|_| rng.percent(struck_percent));
        struck.for_each(|candidate| position.remove(candidate));
        for (id, fired) in SEARCHES.iter().zip(&mut fired) {
            for step in steps(id, &position) {
                assert!((*step.removed() | *step.placed()).is_subset(position.all_candidates()), "{step:?}");
                *fired += 1;
            }
        }
    }
    assert!(!fired.contains(&0), "{fired:?}");
}
