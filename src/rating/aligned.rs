//! Aligned pair and triple exclusion, as Sudoku Explainer has them.
//!
//! Two or three cells cannot take digits that would empty a cell which sees them all. Only a cell
//! with no more candidates than that can exclude, and Sudoku Explainer asks for two such cells.

use super::{Move, order};
use crate::board::{Candidates, Cell, Cells, Digits, Position};
use crate::technique::once_and_twice;

pub(super) fn pair(position: &Position) -> Option<Move> {
    let removed = pairs(position, position.bivalue_cells()).find_map(|([a, b], excluders)| {
        let mut allowed = [Digits::EMPTY; 2];
        for first in position.candidates(a) {
            let barred = barred(position, excluders, first.into()) | clash(a, b, first.into());
            allow(&mut allowed, [first.into(), position.candidates(b) - barred]);
        }
        beyond(position, [a, b], allowed)
    })?;
    Some(Move::remove("aligned-pair-exclusion", 62, removed))
}

pub(super) fn triple(position: &Position) -> Option<Move> {
    let small = position.bivalue_cells() | position.cells_with(3);
    let removed = pairs(position, small).find_map(|([a, b], shared)| {
        let seeing_two = seeing_two_of(shared) & (small - a - b);
        let mut thirds =
            order::peers_among(a, seeing_two).chain(order::peers_among(b, seeing_two - a.peers()));
        thirds.find_map(|c| exclude_from_three(position, [a, b, c], shared & c.peers()))
    })?;
    Some(Move::remove("aligned-triple-exclusion", 75, removed))
}

/// Each two open cells that see at least two of `excluders` in common, with those.
fn pairs(position: &Position, excluders: Cells) -> impl Iterator<Item = ([Cell; 2], Cells)> {
    let open = position.open_cells();
    open.iter().flat_map(move |b| {
        let seen = excluders & b.peers();
        let earlier = (seeing_two_of(seen) & open) - open.after(b) - b;
        earlier.iter().map(move |a| ([a, b], seen & a.peers()))
    })
}

fn seeing_two_of(cells: Cells) -> Cells {
    once_and_twice(cells.iter().map(Cell::peers))[1]
}

fn exclude_from_three(
    position: &Position,
    cells @ [a, b, c]: [Cell; 3],
    excluders: Cells,
) -> Option<Candidates> {
    let all = cells.map(|cell| position.candidates(cell));
    let mut allowed = [Digits::EMPTY; 3];
    for first in all[0].iter().map(Digits::of) {
        for second in (all[1] - clash(a, b, first)).iter().map(Digits::of) {
            let barred =
                barred(position, excluders, first | second) | clash(a, c, first) | clash(b, c, second);
            allow(&mut allowed, [first, second, all[2] - barred]);
            if allowed == all {
                return None;
            }
        }
    }
    beyond(position, cells, allowed)
}

/// The digits which, beside `taken`, would empty one of `excluders`.
#[inline]
fn barred(position: &Position, excluders: Cells, taken: Digits) -> Digits {
    let bars = |cell| match position.candidates(cell) - taken {
        Digits::EMPTY => Digits::ALL,
        left => left.single().map_or(Digits::EMPTY, Digits::of),
    };
    excluders.iter().map(bars).collect()
}

/// What `other` loses when `cell` takes `digits`.
fn clash(cell: Cell, other: Cell, digits: Digits) -> Digits {
    if cell.sees(other) { digits } else { Digits::EMPTY }
}

/// Notes a way to fill the cells, unless the last has no digit left.
#[inline]
fn allow<const N: usize>(allowed: &mut [Digits; N], filling: [Digits; N]) {
    if !filling[N - 1].is_empty() {
        allowed.iter_mut().zip(filling).for_each(|(allowed, digits)| *allowed |= digits);
    }
}

/// The candidates of `cells` that are not allowed, if there are any.
fn beyond<const N: usize>(position: &Position, cells: [Cell; N], allowed: [Digits; N]) -> Option<Candidates> {
    let lost =
        cells.into_iter().zip(allowed).map(|(cell, allowed)| (cell, position.candidates(cell) - allowed));
    lost.filter(|(_, digits)| !digits.is_empty())
        .map(|(cell, digits)| Candidates::new(digits, cell))
        .reduce(|a, b| a | b)
}
