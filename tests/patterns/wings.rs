//! The WXYZ-wing against a walk through all sets of four cells.

use super::{positions, removed};
use soundoku::board::{Candidates, Cells, Digits, Position};

fn wxyz_wings(position: &Position) -> Candidates {
    let mut found = Candidates::EMPTY;
    for digits in Digits::ALL.subsets(4) {
        let within = Cells::ALL.filter(|cell| {
            let candidates = position.candidates(cell);
            candidates.len() > 1 && candidates.is_subset(digits)
        });
        for cells in within.subsets(4).filter(|&cells| position.candidates_in(cells) == digits) {
            let has_pivot = cells.iter().any(|pivot| (cells - pivot).is_subset(pivot.peers()));
            let repeatable =
                digits.filter(|digit| (cells & position.places(digit)).pairs().any(|[p, q]| !p.sees(q)));
            if let (true, Some(z)) = (has_pivot, repeatable.single()) {
                found[z] |= position.places(z) & (cells & position.places(z)).common_peers();
            }
        }
    }
    found
}

#[test]
fn the_wxyz_wing_reaches_exactly_what_its_definition_does() {
    let mut fired = 0;
    for position in positions(4).take(200) {
        let expected = wxyz_wings(&position);
        assert_eq!(removed(&["wxyz-wing"], &position), expected, "{position:?}");
        fired += expected.len();
    }
    assert!(fired > 50, "{fired} removals");
}
