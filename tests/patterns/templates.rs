//! The template techniques against the list of all templates.

use super::{placed, positions, removed};
use soundoku::board::{Candidates, Cell, Cells, Digit, Digits, Houses, Position};

fn all_templates() -> Vec<Cells> {
    Houses::ROWS.iter().fold(vec![Cells::EMPTY], |templates, row| {
        let extend = |cells: Cells| (row.cells() - cells.peers()).iter().map(move |cell| cells | cell);
        templates.into_iter().flat_map(extend).collect()
    })
}

fn common(templates: &[Cells]) -> Cells {
    templates.iter().fold(Cells::ALL, |common, &template| common & template)
}

/// The placements and the removals that each digit's templates call for.
fn conclusions(position: &Position, by_digit: &[Vec<Cells>]) -> [Candidates; 2] {
    let [mut set, mut deleted] = [Candidates::EMPTY; 2];
    for (digit, templates) in Digits::ALL.iter().zip(by_digit) {
        set[digit] = position.places(digit) & common(templates);
        deleted[digit] = position.places(digit) - Cells::from_iter(templates.iter().copied());
    }
    [set, deleted]
}

fn overlay(by_digit: &mut [Vec<Cells>]) {
    let mut earlier = Vec::new();
    while earlier != by_digit {
        earlier = by_digit.to_vec();
        for (taker, templates) in earlier.iter().enumerate() {
            let taken = common(templates);
            for loser in (0..9).filter(|&loser| loser != taker) {
                by_digit[loser].retain(|template| !template.intersects(taken));
            }
        }
    }
}

#[test]
fn templates_conclude_exactly_what_the_full_list_does() {
    let all = all_templates();
    assert_eq!(all.len(), 46_656);
    let ids = ["template-set", "template-delete", "template-overlay"];
    let (mut fired_alone, mut fired_overlaid) = (0, 0);
    for position in positions(3).take(100) {
        let fitting = |digit: Digit| {
            let room =
                position.places(digit) | Cells::ALL.filter(|cell: Cell| position.value(cell) == Some(digit));
            all.iter().copied().filter(|template| template.is_subset(room)).collect()
        };
        let mut by_digit: Vec<Vec<Cells>> = Digits::ALL.iter().map(fitting).collect();
        let alone = conclusions(&position, &by_digit);
        assert_eq!([placed(&ids[..2], &position), removed(&ids[..2], &position)], alone, "{position:?}");
        overlay(&mut by_digit);
        let overlaid = conclusions(&position, &by_digit);
        assert_eq!([placed(&ids, &position), removed(&ids, &position)], overlaid, "{position:?}");
        fired_alone += usize::from(alone.iter().all(|found| !found.is_empty()));
        fired_overlaid += usize::from(overlaid != alone);
    }
    assert!(fired_alone > 50 && fired_overlaid > 50, "{fired_alone} and {fired_overlaid} positions fired");
}
