//! The parts of a node that every notation of chains shares.

use super::syntax::DigitList;
use crate::board::{Cells, Digit};
use crate::notation::cursor::Cursor;
use crate::notation::token::Kind;
use crate::step::Truth;

/// A list such as `r1c23,r4c5`.
pub(super) fn cells(cursor: &mut Cursor<'_>) -> Option<Cells> {
    let name = |it: &mut Cursor<'_>| it.name_of_cells().filter(|cells| !cells.is_empty());
    let mut cells = cursor.attempt(name)?;
    while let Some(more) = cursor.attempt(|it| it.sign(",|&").and_then(|_| name(it))) {
        cells |= more;
    }
    Some(cells)
}

/// One number such as `135`, with the order of its digits.
pub(super) fn digits(cursor: &mut Cursor<'_>) -> Option<DigitList> {
    let written = cursor.peek()?.text.as_bytes();
    let (first, last) = (Digit::from_ascii(*written.first()?)?, Digit::from_ascii(*written.last()?)?);
    Some(DigitList { all: cursor.digits()?, first, last, is_choice: false })
}

/// `r1c2` or `5r3`.
pub(super) fn truth(cursor: &mut Cursor<'_>) -> Option<Truth> {
    let Some(digit) = cursor.digit() else { return cursor.name_of_cells()?.single().map(Truth::Cell) };
    cursor.take(|it| if let Kind::House(house) = it.kind { Some(Truth::House(digit, house)) } else { None })
}
