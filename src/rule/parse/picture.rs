//! Reading a drawn pattern.

use super::part::Part;
use super::scope::Scope;
use super::slips;
use super::tokens::{Token, Tokens};
use crate::board::Cell;
use crate::rule::diagnostic::{Diagnostic, Place};
use crate::rule::{Holding, Kind, Premise, Region, Vars};

/// Reads the lines after `picture`, up to `end`.
pub(super) fn read<'a>(
    part: &mut Part,
    start: Place,
    lines: &mut impl Iterator<Item = Tokens<'a>>,
) -> Result<(), Diagnostic> {
    if std::mem::replace(&mut part.scope.has_picture, true) {
        return Err(start.says("a rule has one picture"));
    }
    let mut drawn = Vec::new();
    for tokens in lines {
        if tokens.rest().trim_start() == "end" {
            part.scope.warnings.extend(slips::of_lines(&drawn));
            drawn.retain(is_row);
            let mut picture = Picture { part, named: Vars::EMPTY, slashes: Vec::new() };
            return if drawn.is_empty() {
                Err(start.says("the picture is empty"))
            } else {
                picture.read(&drawn)
            };
        }
        drawn.push(tokens);
    }
    Err(start.says("the picture has no `end`"))
}

pub(super) fn is_frame(character: char) -> bool {
    "|-+=:!*".contains(character) || ('\u{2500}'..='\u{257f}').contains(&character)
}

pub(super) fn is_mark(character: char) -> bool {
    character.is_ascii_alphanumeric() && character != '0'
}

/// Whether the line has cells. The corners of a ruled line may be dots, as in `.---.---.`.
pub(super) fn is_row(tokens: &Tokens) -> bool {
    let text = tokens.rest();
    let is_ruled = text.contains("--") || text.contains("==");
    !text.chars().all(|c| is_frame(c) || c.is_whitespace() || (is_ruled && ".'".contains(c)))
}

struct Picture<'a, 'b> {
    part: &'a mut Part<'b>,
    /// The digits and digit sets so far.
    named: Vars,
    /// Each `/`, with its cell.
    slashes: Vec<(Place, Region)>,
}

impl Picture<'_, '_> {
    fn read(&mut self, rows: &[Tokens]) -> Result<(), Diagnostic> {
        let declared = self.part.scope.variables.len();
        let mut first_width = None;
        for (row, &tokens) in rows.iter().enumerate() {
            let start = tokens.peek().place;
            if row == 9 {
                return Err(start.says("a picture has at most nine rows"));
            }
            let width = self.read_row(row, tokens)?;
            let expected = *first_width.get_or_insert(width);
            if width != expected {
                let message = format!("this row has {width} cells, and the first has {expected}");
                self.part.scope.warnings.push(start.says(message));
            }
        }
        let capitals = slips::capitals(&self.part.scope, self.named, declared);
        self.part.scope.warnings.extend(capitals);
        for (place, cells) in std::mem::take(&mut self.slashes) {
            if self.named.is_empty() {
                return Err(place.says("`/` lacks each digit that the picture names, but it names none"));
            }
            self.part.state(Some(place.line), Premise::Lacks { cells, digits: self.named });
        }
        Ok(())
    }

    /// Gives the number of cells in the row.
    fn read_row(&mut self, row: usize, mut tokens: Tokens) -> Result<usize, Diagnostic> {
        let text = tokens.rest().trim_start();
        let (mut col, has_starred_edges) = (0, text.starts_with("* ") && text.ends_with(" *"));
        while !tokens.is_empty() {
            let first = tokens.take_run(is_mark);
            if first.text.starts_with(is_frame) {
                let is_edge = has_starred_edges && (col == 0 || tokens.is_empty());
                self.part
                    .scope
                    .warnings
                    .extend(slips::of_frame(first, tokens.rest(), col).filter(|_| !is_edge));
                continue;
            }
            if ![".", "/", "[", "("].contains(&first.text) && !first.text.starts_with(is_mark) {
                return Err(first.is_not("`.`, `/`, `[1]`, `(1)`, letters or the digits 1 to 9"));
            }
            if col == 9 {
                return Err(first.place.says("a picture has at most nine columns"));
            }
            self.read_cell(Cell::at(row, col), first, &mut tokens)?;
            col += 1;
        }
        Ok(col)
    }

    fn read_cell(&mut self, cell: Cell, first: Token, tokens: &mut Tokens) -> Result<(), Diagnostic> {
        let scope = &mut self.part.scope;
        scope
            .warnings
            .extend(slips::before_bracket(first, tokens.rest()).filter(|_| first.text.starts_with(is_mark)));
        let (how, digits) = match first.text {
            "." => return Ok(()),
            "/" => {
                let cells = scope.block([cell.row().into(), cell.col().into()], first.place)?;
                self.slashes.push((first.place, cells));
                return Ok(());
            }
            "[" => (Holding::Given, filled_digit(scope, tokens, "]")?),
            "(" => (Holding::Placed, filled_digit(scope, tokens, ")")?),
            _ if tokens.rest().starts_with('+') => {
                let plus = tokens.take_run(|_| false);
                scope.warnings.extend(slips::after_plus(plus, tokens.rest()));
                (Holding::AtLeast, digits(scope, first)?)
            }
            _ => {
                let digits = digits(scope, first)?;
                scope.warnings.extend(slips::lone_digit(scope, first));
                (Holding::Exactly, digits)
            }
        };
        let cells = Region::cell(scope.draw(cell, first.place)?);
        self.named = self.named | digits;
        self.part.state(Some(tokens.line()), Premise::Holds { cells, how, digits });
        Ok(())
    }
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
