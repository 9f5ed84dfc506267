//! Reading a drawn pattern.

use super::scope::Scope;
use super::tokens::{Token, Tokens};
use crate::board::Cell;
use crate::rule::diagnostic::{Diagnostic, Place};
use crate::rule::{Holding, Kind, Premise, Region, Stated, Vars};

/// Reads the lines after `picture`, up to `end`, and gives the premises that they state.
pub(super) fn read<'a>(
    scope: &mut Scope,
    start: Place,
    lines: &mut impl Iterator<Item = Tokens<'a>>,
) -> Result<Vec<Stated>, Diagnostic> {
    if std::mem::replace(&mut scope.has_picture, true) {
        return Err(start.says("a rule has one picture"));
    }
    let mut rows = Vec::new();
    for tokens in lines {
        match tokens.text() {
            "end" if rows.is_empty() => return Err(start.says("the picture is empty")),
            "end" => return premises(scope, &rows),
            _ => rows.extend(Some(tokens).filter(is_row)),
        }
    }
    Err(start.says("the picture has no `end`"))
}

pub(crate) fn is_frame(character: char) -> bool {
    "|-+=:!*".contains(character) || ('\u{2500}'..='\u{257f}').contains(&character)
}

pub(crate) fn is_mark(character: char) -> bool {
    character.is_ascii_alphanumeric() && character != '0'
}

/// Whether the line has cells. The corners of a ruled line may be dots, as in `.---.---.`.
pub(crate) fn is_row(tokens: &Tokens) -> bool {
    let text = tokens.rest();
    let is_ruled = text.contains("--") || text.contains("==");
    !text.chars().all(|c| is_frame(c) || c.is_whitespace() || (is_ruled && ".'".contains(c)))
}

/// The cells of a row, such as `ab+` and `[1]`, and the signs of its frame.
pub(crate) fn entries(mut row: Tokens<'_>) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let (text, after_marks) = (row.text(), row.text().trim_start_matches(is_mark));
        let bytes = match text.chars().next()? {
            '[' | '(' => text.find([']', ')']).map_or(text.len(), |close| close + 1),
            _ => text.len() - after_marks.strip_prefix('+').unwrap_or(after_marks).len(),
        };
        Some(row.take_bytes(bytes))
    })
}

fn premises(scope: &mut Scope, rows: &[Tokens]) -> Result<Vec<Stated>, Diagnostic> {
    let (mut premises, mut slashes, mut named) = (Vec::new(), Vec::new(), Vars::EMPTY);
    for (row, &tokens) in rows.iter().enumerate() {
        if row == 9 {
            return Err(tokens.peek().place.says("a picture has at most nine rows"));
        }
        for (col, entry) in entries(tokens).filter(|entry| !entry.text.starts_with(is_frame)).enumerate() {
            if col == 9 {
                return Err(entry.place.says("a picture has at most nine columns"));
            }
            let cell = Cell::at(row, col);
            if entry.text == "/" {
                slashes
                    .push((entry.place, scope.block([cell.row().into(), cell.col().into()], entry.place)?));
            } else if entry.text != "." {
                let (how, digits) = holding(scope, Tokens::inside(entry))?;
                let cells = Region::cell(scope.draw(cell, entry.place)?);
                let premise = Premise::Holds { cells, how, digits };
                premises.push(Stated { line: Some(tokens.line()), premise });
                named = named | digits;
            }
        }
    }
    for (place, cells) in slashes {
        if named.is_empty() {
            return Err(place.says("`/` lacks each digit that the picture names, but it names none"));
        }
        premises.push(Stated { line: Some(place.line), premise: Premise::Lacks { cells, digits: named } });
    }
    Ok(premises)
}

/// What a cell such as `ab`, `ab+`, `[1]` or `(1)` holds.
fn holding(scope: &mut Scope, mut cell: Tokens) -> Result<(Holding, Vars), Diagnostic> {
    let first = cell.take_run(is_mark);
    Ok(match first.text {
        "[" => (Holding::Given, filled_digit(scope, &mut cell, "]")?),
        "(" => (Holding::Placed, filled_digit(scope, &mut cell, ")")?),
        marks if !marks.starts_with(is_mark) => {
            return Err(first.is_not("`.`, `/`, `[1]`, `(1)`, letters or the digits 1 to 9"));
        }
        _ => (if cell.skip("+") { Holding::AtLeast } else { Holding::Exactly }, digits(scope, first)?),
    })
}

/// The digit in brackets, and the closing one.
fn filled_digit(scope: &mut Scope, tokens: &mut Tokens, close: &str) -> Result<Vars, Diagnostic> {
    let mark = tokens.take_run(is_mark);
    let is_set = scope.find(mark.text).is_some_and(|var| scope.kind(var).is_set());
    if mark.text.len() != 1 || !mark.text.starts_with(is_mark) || is_set {
        return Err(mark.is_not("one digit, since the cell is filled"));
    }
    let digit = digits(scope, mark)?;
    tokens.expect(close).map(|()| digit)
}

/// The digit variables of `abc`, each declared where it is first seen.
fn digits(scope: &mut Scope, marks: Token) -> Result<Vars, Diagnostic> {
    let digit = |offset: usize| {
        let place = Place { column: marks.place.column + offset, width: 1, ..marks.place };
        let name = Token { text: &marks.text[offset..=offset], place };
        if scope.find(name.text).is_some() { scope.digit(name) } else { scope.declare(name, Kind::Digit) }
    };
    (0..marks.text.len()).map(digit).collect()
}
