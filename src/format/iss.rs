//! Interactive Sudoku Solver's list of constraints: `.~R1C2_9~R2C1_1`, with a dot before each kind.

use super::cells;
use super::error::{Cause, other_rules, quoted};
use super::item::Item;
use super::words::has_word;
use crate::board::{Cell, Digit, Digits};

/// Whether `text` is one or more constraints.
pub(super) fn is_list(text: &str) -> bool {
    let Some(first) = text.strip_prefix('.') else { return false };
    let kind = first.split(['.', '~', '#']).next().unwrap_or_default().trim_end();
    let is_kind =
        kind.starts_with(char::is_uppercase) && has_word(kind) && kind.chars().all(char::is_alphabetic);
    is_kind || text.split('~').skip(1).any(|argument| cell(argument).is_some())
}

/// Whether `line` starts another puzzle than the constraints in `list`. A puzzle may take any number of lines, so
/// two are told apart by their givens: each has some, with a blank line between, or enough to stand alone.
pub(super) fn starts_another(list: &str, line: &str, follows_gap: bool) -> bool {
    let fewest = if follows_gap { 1 } else { 17 };
    [line, list].iter().all(|text| text.matches('_').nth(fewest - 1).is_some())
}

/// Reads `text` if it is such a list. A cell with several digits allows only those.
pub(super) fn read(text: &str) -> Option<Result<Item, Cause>> {
    (is_list(text) && text.contains('~')).then(|| read_constraints(text))
}

pub(super) fn read_constraints(text: &str) -> Result<Item, Cause> {
    let mut allowed = [Digits::ALL; 81];
    for constraint in text.replace(char::is_whitespace, "").split('.').filter(|it| !it.is_empty()) {
        match constraint.split_once('~').unwrap_or((constraint, "")) {
            ("Shape", "9x9" | "9x9~9" | "9x9~1-9") => {}
            ("Shape", shape) => return Err(format!("a grid of shape {}; only 9x9 is read", quoted(shape))),
            ("" | "Given", givens) => {
                for given in givens.split('~') {
                    let value = |text| cells::digits(text)?.single();
                    let digits =
                        given.get(4..).and_then(|it| it.strip_prefix('_')?.split('_').map(value).collect());
                    let (cell, digits): (Cell, Digits) = cell(given)
                        .zip(digits)
                        .ok_or_else(|| format!("{} is no given: R1C2_9 puts 9 in r1c2", quoted(given)))?;
                    allowed[cell.index()] &= digits;
                }
            }
            (kind, _) => return Err(other_rules(kind)),
        }
    }
    Ok(Item::from_marks(allowed))
}

/// The cell that `text` starts with.
fn cell(text: &str) -> Option<Cell> {
    let [b'R' | b'r', row, b'C' | b'c', col, ..] = *text.as_bytes() else { return None };
    Some(Cell::at(Digit::from_ascii(row)?.index(), Digit::from_ascii(col)?.index()))
}
