//! HoDoKu's library lines: `:technique:digits:cells:struck candidates:…`.

use super::cells;
use super::error::{Cause, quoted};
use super::item::Item;
use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Digits, Position, Puzzle};

/// Whether `line` starts as a library line does, with a technique's code between colons.
pub(super) fn is_line(line: &str) -> bool {
    matches!(line.as_bytes(), [b':', a, b, c, d, b':' | b'-' | b'0'..=b'9', ..] if [a, b, c, d].iter().all(|it| it.is_ascii_digit()))
}

/// Reads a library line. The fields after the struck candidates describe a step, and are left.
pub(super) fn read(line: &str) -> Result<Item, Cause> {
    let mut fields = line.split(':').skip(3);
    let cells = fields.next().ok_or("a HoDoKu library line that ends before its cells")?;
    read_fields(cells.trim(), fields.next().unwrap_or_default())
}

/// The struck candidates in `tail`, which follows the cells of a line without its first fields.
/// After cells with no `+`, one number alone is a count of solutions.
pub(super) fn struck_in<'a>(tail: &'a str, marked_cells: &str) -> Option<&'a str> {
    let struck = tail.strip_prefix(':')?.split([':', '#', ';', '"']).next()?.trim();
    let least = if marked_cells.contains('+') { b'0' } else { b'1' };
    let is_triple = |word: &str| word.len() == 3 && word.bytes().all(|byte| (least..=b'9').contains(&byte));
    let triples = struck.split_whitespace().take_while(|word| is_triple(word)).count();
    (triples > usize::from(!marked_cells.contains('+'))).then_some(struck)
}

/// Reads cells in which `+` marks a placed digit, less the `struck` triples of digit, row and column.
pub(super) fn read_fields(marked_cells: &str, struck: &str) -> Result<Item, Cause> {
    let values = cells::grid(&marked_cells.replace('+', ""), None)?;
    let mut givens = values;
    for (earlier_marks, (at, _)) in marked_cells.match_indices('+').enumerate() {
        marked_cells[at + 1..].chars().next().and_then(cells::digit).ok_or("a + before no digit")?;
        givens.set(Cell::from_index(at - earlier_marks), None);
    }
    let mut candidates = [Digits::ALL; 81];
    for candidate in triples(struck)?.iter() {
        candidates[candidate.cell.index()].remove(candidate.digit);
    }
    Item::played(Puzzle::new(givens), &values, &candidates)
}

/// The removals and the placements of the step in a library line. Any other line has none.
pub(crate) fn library_conclusions(line: &str) -> Option<(Candidates, Candidates)> {
    let field = |at| triples(line.split(':').nth(at).filter(|_| is_line(line)).unwrap_or_default()).ok();
    field(5).zip(field(6))
}

/// Reads triples of digit, row and column.
fn triples(text: &str) -> Result<Candidates, Cause> {
    let read = |triple: &str| {
        let digits = <[u8; 3]>::try_from(triple.as_bytes()).map(|bytes| bytes.map(Digit::from_ascii));
        let Ok([Some(digit), Some(row), Some(col)]) = digits else {
            return Err(format!("{} is no struck candidate: 436 strikes 4 from r3c6", quoted(triple)));
        };
        Ok(Candidate::new(Cell::at(row.index(), col.index()), digit))
    };
    text.split_whitespace().map(read).collect()
}

pub(super) fn write(position: &Position) -> String {
    let placed = position.placed_cells();
    let mut line = String::from(":0000:x:");
    for (cell, byte) in Cells::ALL.iter().zip(position.values().to_ascii()) {
        line.extend(placed.contains(cell).then_some('+'));
        line.push(byte.into());
    }
    let left_by_values = Position::new(Puzzle::new(*position.values()));
    let struck: Vec<String> = (*left_by_values.all_candidates() - *position.all_candidates())
        .iter()
        .map(|it| format!("{}{}{}", it.digit, it.cell.index() / 9 + 1, it.cell.index() % 9 + 1))
        .collect();
    format!("{line}:{}::\n", struck.join(" "))
}
