//! Lines whose blanks are spaces, so that spaces at either end may be cells.

use super::error::Cause;
use super::item::Item;
use crate::board::Grid;

/// Whether `text` has only digits and spaces, and more digits than a row.
fn is_digits_and_spaces(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.contains(' ')
        && text.bytes().filter(u8::is_ascii_digit).count() > 9
}

fn grid(cells: &str) -> Option<Grid> {
    cells.replace(' ', ".").parse().ok()
}

/// Exactly 81 digits and spaces, perhaps as a field or before a comment.
pub(super) fn exact(line: &str) -> Option<Item> {
    let cells = line.trim_start_matches(['\t', '"']).split(['\t', '"', '#', ';', ',']).next()?;
    (cells.len() == 81 && is_digits_and_spaces(cells)).then(|| grid(cells))?.map(Item::classic)
}

/// A line of another length. Surplus spaces at its ends are dropped if only one way to do so avoids a clash.
pub(super) fn padded(line: &str) -> Option<Result<Item, Cause>> {
    let line = line.trim_matches('\t');
    // A row of pencil marks may have a label at either end.
    let groups = || line.split_whitespace();
    let is_pencil_marks = || groups().count() <= 11 && groups().all(|group| group.as_bytes().is_sorted());
    if line.len() <= 60 || !is_digits_and_spaces(line) || is_pencil_marks() {
        return None;
    }
    let (first_digit, end_of_digits) = (line.len() - line.trim_start().len(), line.trim_end().len());
    let starts = end_of_digits.saturating_sub(81)..=first_digit;
    let mut fitting = starts
        .filter_map(|start| grid(line.get(start..start + 81)?))
        .filter(|it| it.clashes().next().is_none());
    Some(match (fitting.next(), fitting.next()) {
        (Some(givens), None) => Ok(Item::classic(givens)),
        _ => Err(format!("{} digits and spaces; with spaces as blanks a line needs exactly 81", line.len())),
    })
}
