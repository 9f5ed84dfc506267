//! A rule's picture and the conclusions at its places, for an editor that draws rules on a grid.

use super::picture::{cells, pictures};
use crate::board::{Cell, Cells};
use crate::rule::parse::places::block;
use crate::rule::parse::tokens::{Token, Tokens, lines};
use serde::Serialize;

/// The first picture of a rule's text. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Drawing {
    /// The line of `picture`.
    pub start: usize,
    /// The line of `end`.
    pub end: usize,
    /// The last line that holds a statement of the picture's part.
    pub last: usize,
    /// The rows, from the top.
    pub rows: Vec<DrawnRow>,
    /// The `remove` and `place` statements of that part that name only places and blocks.
    pub conclusions: Vec<DrawnConclusion>,
}

/// A row of a picture.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DrawnRow {
    /// The line that holds the row.
    pub line: usize,
    /// The cells, from the left.
    pub cells: Vec<DrawnCell>,
}

/// A cell of a picture.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DrawnCell {
    /// The column of the cell's first character.
    pub column: usize,
    /// The cell as it is written, such as `ab+`, `[1]` or `.`.
    pub text: String,
}

/// A statement that removes or places digits at places of the picture.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DrawnConclusion {
    /// The line that holds the statement.
    pub line: usize,
    /// `remove` or `place`.
    #[cfg_attr(test, schemars(extend("enum" = ["remove", "place"])))]
    pub kind: &'static str,
    /// The names of the digit variables.
    pub digits: Vec<String>,
    /// The places, such as `r2c4`.
    pub cells: Vec<String>,
    /// Whether it names only single places and one-character digits, so that a grid can show all of it.
    pub is_plain: bool,
}

/// The first picture of `text`, which may be an unfinished rule. `None` if it has none that fits the grid.
///
/// ```
/// let drawing = soundoku::api::drawing("picture\n ab . . | ab+\n end\n remove { a b } from R1C4").unwrap();
/// assert_eq!(drawing.rows[0].cells[3].text, "ab+");
/// assert_eq!(drawing.conclusions[0].cells, ["r1c4"]);
/// ```
pub fn drawing(text: &str) -> Option<Drawing> {
    let picture = pictures(text).next()?;
    let drawn_cell = |it: Token| DrawnCell { column: it.place.column, text: it.text.into() };
    let drawn_row =
        |row: Tokens| DrawnRow { line: row.line(), cells: cells(row).into_iter().map(drawn_cell).collect() };
    let rows: Vec<DrawnRow> = picture.rows().map(drawn_row).collect();
    if rows.len() > 9 || rows.iter().any(|row| row.cells.len() > 9) {
        return None;
    }
    let is_outside = |line: &Tokens| line.line() < picture.start || line.line() >= picture.end;
    let statements: Vec<Tokens> = lines(text).filter(|line| !line.is_empty() && is_outside(line)).collect();
    let mut parts = statements.split(|line| line.peek().text == "part");
    let part = parts.find(|part| part.iter().any(|line| line.line() == picture.end))?;
    let conclusions = part.iter().copied().filter_map(conclusion).collect();
    Some(Drawing { start: picture.start, end: picture.end, last: part.last()?.line(), rows, conclusions })
}

fn conclusion(mut tokens: Tokens) -> Option<DrawnConclusion> {
    let (kind, link) = tokens.choose(&[("remove", ("remove", "from")), ("place", ("place", "at"))]).ok()?;
    tokens.expect("{").ok()?;
    let mut digits = Vec::new();
    while tokens.peek().is_word() {
        digits.push(tokens.take().text.to_owned());
    }
    tokens.expect("}").and_then(|()| tokens.expect(link)).ok()?;
    let (mut cells, mut is_plain) = (Cells::EMPTY, digits.iter().all(|digit| digit.len() == 1));
    while !tokens.is_empty() {
        let name = tokens.take().text;
        let place = name.parse::<Cell>().ok().map(Cells::from);
        cells |= place.or_else(|| block(name).map(|[rows, cols]| rows.cells() & cols.cells()))?;
        is_plain &= place.is_some();
    }
    let cells = cells.iter().map(|cell| cell.to_string()).collect();
    Some(DrawnConclusion { line: tokens.line(), kind, digits, cells, is_plain })
}
