//! Cells in several houses that have just enough room for their digits.
//!
//! A digit can fill no more of the cells than the fewest houses that cover its candidates there.
//! If those numbers add up to the number of cells, each such house has its digit in the cells.

use crate::technique::prelude::*;

/// Offers the step that follows if the open `cells` are a locked set.
pub(super) fn conclude(position: &Position, cells: Cells, steps: &mut Steps) -> Flow {
    let Some(covers) = tight_covers(position, cells) else { return Flow::Continue(()) };
    let mut removed = Candidates::EMPTY;
    for digit in Digits::ALL {
        let places = position.places(digit) & cells;
        each_cover(places, Houses::EMPTY, covers[digit.index()].len(), &mut |cover| {
            // A digit in two houses of the cover would serve both, and leave the set one short.
            let [once, twice] = once_and_twice(cover.iter().map(House::cells));
            removed[digit] |= (once - cells) | twice;
            Flow::Continue(())
        })?;
    }
    steps.emit_with(Step::remove_all(removed).because_cells(cells), || {
        let of_digit = |digit: Digit| format!("{digit} in {}", covers[digit.index()]);
        let links: Vec<String> = position.candidates_in(cells).iter().map(of_digit).collect();
        let (count, links) = (cells.len(), links.join(", "));
        format!(
            "The {count} cells {cells} can take only {count} digits, one for each of these houses: {links}. \
             So they take them all, each in a cell of its own."
        )
    })
}

/// A smallest cover of each digit, if together they have as many houses as there are cells.
fn tight_covers(position: &Position, cells: Cells) -> Option<[Houses; 9]> {
    let places = std::array::from_fn::<_, 9, _>(|index| position.places(Digit::from_index(index)) & cells);
    let fewest = places.map(spread);
    let mut spare = cells.len().checked_sub(fewest.iter().sum())?;
    let mut covers = [Houses::EMPTY; 9];
    for ((cover, places), fewest) in covers.iter_mut().zip(places).zip(fewest) {
        let mut keep = |found| {
            *cover = found;
            Flow::Break(())
        };
        spare -= (0..=spare)
            .find(|more| each_cover(places, Houses::EMPTY, fewest + more, &mut keep).is_break())?;
    }
    (spare == 0).then_some(covers)
}

/// A lower bound on the houses that cover `places`: a greedy count of places that share no house.
fn spread(mut places: Cells) -> usize {
    let mut count = 0;
    while let Some(cell) = places.first() {
        places -= cell.peers() | cell;
        count += 1;
    }
    count
}

/// Visits the ways to cover `places` by adding at most `more` houses to `chosen`.
fn each_cover(places: Cells, chosen: Houses, more: usize, visit: &mut impl FnMut(Houses) -> Flow) -> Flow {
    let Some(cell) = places.first() else { return visit(chosen) };
    if more == 0 {
        return Flow::Continue(());
    }
    cell.houses().iter().try_for_each(|house| each_cover(places - house, chosen | house, more - 1, visit))
}
