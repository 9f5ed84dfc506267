//! Every fish finder against a walk through all bases and all covers.

use super::{positions, removed};
use soundoku::board::{Cells, Digits, Houses};

/// The cells that lie in at least `depth` of `houses`.
fn in_at_least(depth: usize, houses: Houses, cells: Cells) -> Cells {
    cells.filter(|cell| (cell.houses() & houses).len() >= depth)
}

struct Fish {
    cover: Houses,
    fins: Cells,
    removed: Cells,
}

/// The fish on `base`, with covers among `covers`, that remove something.
fn school(places: Cells, base: Houses, covers: Houses) -> Vec<Fish> {
    let (in_base, endo_fins) = (places & base.cells(), in_at_least(2, base, places));
    let fish = |cover: Houses| {
        let fins = (in_base - cover.cells()) | endo_fins;
        let seen = places & cover.cells() & fins.common_peers();
        Fish { cover, fins, removed: (seen - in_base) | in_at_least(2, cover, seen) }
    };
    let covers = (covers & in_base.houses()) - base;
    covers.subsets(base.len()).map(fish).filter(|fish| !fish.removed.is_empty()).collect()
}

/// What the basic, the finned and the sashimi fish of one size remove, siamese twins included.
fn of_lines(places: Cells, size: usize) -> [Cells; 3] {
    let mut found = [Cells::EMPTY; 3];
    for (bases, covers) in [(Houses::ROWS, Houses::COLS), (Houses::COLS, Houses::ROWS)] {
        for base in (bases & places.houses()).subsets(size) {
            let school = school(places, base, covers);
            let with_twins: Cells = school.iter().map(|fish| fish.removed).collect();
            for fish in school {
                let is_sashimi = base.iter().any(|line| ((places & line) - fish.fins).len() < 2);
                found[if fish.fins.is_empty() { 0 } else { 1 + usize::from(is_sashimi) }] |= with_twins;
            }
        }
    }
    found
}

#[test]
fn fish_of_lines_reach_exactly_what_their_definition_does() {
    let sizes = [("x-wing", 2..=2), ("swordfish", 3..=3), ("jellyfish", 4..=4), ("large-fish", 5..=7)];
    for (name, sizes) in sizes {
        let ids = ["", "finned-", "sashimi-"].map(|kind| format!("{kind}{name}"));
        let mut fired = [0; 3];
        for position in positions(1).take(40) {
            let found = ids.each_ref().map(|id| removed(&[id], &position));
            for digit in Digits::ALL {
                let by_size: Vec<_> =
                    sizes.clone().map(|size| of_lines(position.places(digit), size)).collect();
                for kind in 0..3 {
                    let expected: Cells = by_size.iter().map(|found| found[kind]).collect();
                    assert_eq!(found[kind][digit], expected, "{} of {digit} in {position:?}", ids[kind]);
                    fired[kind] += expected.len();
                }
            }
        }
        assert!(!fired.contains(&0), "{ids:?} removed {fired:?}");
    }
}

/// What the franken, finned franken, mutant and finned mutant fish remove.
fn of_any_houses(places: Cells) -> [Cells; 4] {
    let bases = Houses::ALL.filter(|house| (places & house).len() > 1);
    let lines = |side: Houses| [side.intersects(Houses::ROWS), side.intersects(Houses::COLS)];
    let mut found = [Cells::EMPTY; 4];
    for base in (2..=7).flat_map(|size| bases.subsets(size)) {
        if (in_at_least(2, base, places).common_peers() & places).is_empty() {
            continue;
        }
        for Fish { cover, fins, removed } in school(places, base, Houses::ALL) {
            let sides = [lines(base), lines(cover)];
            let is_mutant = !matches!(sides, [[true, false], [false, true]] | [[false, true], [true, false]]);
            if is_mutant || (base | cover).intersects(Houses::BLOCKS) {
                found[2 * usize::from(is_mutant) + usize::from(!fins.is_empty())] |= removed;
            }
        }
    }
    found
}

#[test]
fn franken_and_mutant_fish_reach_exactly_what_their_definition_does() {
    const MAX_OPEN_HOUSES: usize = 18;
    let ids = ["franken-fish", "finned-franken-fish", "mutant-fish", "finned-mutant-fish"];
    let mut fired = [0; 4];
    for position in positions(2).take(25) {
        let found = ids.map(|id| removed(&[id], &position));
        for digit in Digits::ALL.filter(|digit| position.places(digit).houses().len() <= MAX_OPEN_HOUSES) {
            for (kind, expected) in of_any_houses(position.places(digit)).into_iter().enumerate() {
                assert_eq!(found[kind][digit], expected, "{} of {digit} in {position:?}", ids[kind]);
                fired[kind] += expected.len();
            }
        }
    }
    assert!(fired.iter().all(|&count| count > 50), "{ids:?} removed {fired:?}");
}
