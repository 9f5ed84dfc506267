//! Text that the parser reads in one way, and a reader of forums may read in another.
//!
//! The parser counts cells and passes over signs. The eye goes by lines, bars and spacing, and takes
//! a sign on a cell to mean something. A picture is ambiguous wherever the two can differ.

use super::picture::{Picture, cells, pictures};
use crate::rule::parse::picture::{entries, is_frame, is_mark, is_row};
use crate::rule::parse::places::block;
use crate::rule::parse::tokens::{Token, Tokens};
use crate::rule::{Action, Conclusion, Diagnostic, Kind, Place, Rule, Shape, Sort, Variable};

pub(super) fn find(rule: &Rule) -> Vec<Diagnostic> {
    let mut found: Vec<_> = (1..).zip(rule.source().lines()).filter_map(inner_return).collect();
    found.extend(rule.parts().iter().flat_map(|shape| &shape.variables).filter_map(declared_place));
    for picture in pictures(rule.source()) {
        let shape = rule.parts().iter().rfind(|shape| shape.line < picture.start);
        found.extend(shape.into_iter().flat_map(|shape| digits(&picture, shape)));
        found.extend(ruled_lines(&picture));
        found.extend(picture.rows().flat_map(signs));
        found.extend(spacing(&picture));
    }
    found
}

/// The warning that says how the text at `place` is read, and how to write each meaning.
fn two_ways(place: Place, reading: &str, [first, second]: [&str; 2]) -> Diagnostic {
    place.says(format!("{reading}; {first}, or {second}"))
}

/// A carriage return with text after it, which an editor shows as a new line.
fn inner_return((line, text): (usize, &str)) -> Option<Diagnostic> {
    let column = 1 + text.trim().contains('\r').then(|| text.chars().position(|c| c == '\r'))??;
    let ways = ["write a line feed to end it", "a space to go on"];
    Some(two_ways(Place { line, column, width: 1 }, "this carriage return does not end the line", ways))
}

/// `cells r1c1`. A place that is declared by its first use has the place's own layout.
fn declared_place(variable: &Variable) -> Option<Diagnostic> {
    let Variable { name, kind, is_place, declared_at, .. } = variable;
    let reading = format!("a declared `{name}` is only a name, and may lie anywhere");
    let ways = ["leave it undeclared for that place", "rename it for any cell"];
    (kind.sort() == Sort::Cells && !is_place && block(name).is_some())
        .then(|| two_ways(*declared_at, &reading, ways))
}

/// Lone digits, which look like filled cells, and letters that look like any extra candidates.
fn digits(picture: &Picture, shape: &Shape) -> Vec<Diagnostic> {
    let is_digit = |mark: &str| shape.variables.iter().any(|it| it.name == mark && it.kind == Kind::Digit);
    let rows: Vec<Vec<Token>> = picture.rows().map(cells).collect();
    let all_cells = || rows.iter().flatten().map(|cell| cell.text);
    let mut found = Vec::new();
    for (row, cells) in (1..).zip(&rows) {
        for (col, cell) in (1..).zip(cells) {
            let mark = &cell.text[..1];
            if is_digit(mark) && cell.text.trim_start_matches(mark).is_empty() {
                let filled = format!("write `[{mark}]` for a given and `({mark})` for a placed digit");
                let open =
                    format!("`{mark}+` and the premise `r{row}c{col} within {{{mark}}}` for an open cell");
                let reading = format!("{cell} is read as an open cell with one candidate");
                found.push(two_ways(cell.place, &reading, [&filled, &open]));
            }
        }
    }
    let has_marks =
        |wanted: fn(char) -> bool| all_cells().any(|cell| cell.contains(|c| is_mark(c) && wanted(c)));
    // Extras are written in another alphabet than the cell's digits, or with its last letters.
    let stands_out = |name: &str| {
        let mut holders = all_cells().filter(|cell| cell.contains(name));
        match name.chars().next().unwrap_or_default() {
            capital @ 'A'..='Z' => capital >= 'W' || has_marks(|c| !c.is_ascii_uppercase()),
            'a'..='z' if holders.clone().any(|cell| cell.contains(char::is_numeric)) => true,
            // The z of a wing's `az` is one digit, and so is one that is placed.
            'w'..='z' => {
                has_marks(|c| c < 'w')
                    && holders.all(|cell| cell.matches(is_mark).count() > 2)
                    && !is_placed(shape, name)
            }
            _ => false,
        }
    };
    let is_drawn = |it: &&Variable| (picture.start..picture.end).contains(&it.declared_at.line);
    let drawn_digits = shape.variables.iter().filter(is_drawn).filter(|it| it.kind == Kind::Digit);
    for Variable { name, declared_at, .. } in drawn_digits.filter(|it| stands_out(&it.name)) {
        let any = format!("for any extras write `+` or declare `digitsets {name}`");
        let one = format!("for one digit declare `digits {name}` above the picture");
        let reading = format!("`{name}` is read as one digit, the same in each cell");
        found.push(two_ways(*declared_at, &reading, [&any, &one]));
    }
    found
}

fn is_placed(shape: &Shape, name: &str) -> bool {
    let places = |action: &Action| matches!(*action, Action::Place { digit, .. } if shape.variables[digit].name == name);
    matches!(&shape.conclusion, Conclusion::Actions(actions) if actions.iter().any(places))
}

/// Lines without cells that look like the edge of a band and are none, or that look like cells.
fn ruled_lines(picture: &Picture) -> Vec<Diagnostic> {
    let (mut found, mut rows_above, rows) = (Vec::new(), 0, picture.rows().count());
    for line in &picture.lines {
        let place = line.peek().place;
        let signs: Vec<&str> =
            line.text().split_whitespace().filter(|word| !word.chars().all(is_bar)).collect();
        let is_comment = line.is_empty() && line.comment().is_some();
        if is_row(line) {
            rows_above += 1;
        } else if signs.len() > 1 && signs.iter().all(|sign| ["-", "--", "*", "."].contains(sign)) {
            let ways = ["write `.` for each cell of a row", "`---` for a ruled line"];
            found.push(two_ways(place, "this line is read as frame, and is no row", ways));
        } else if rows_above % 3 != 0 && rows_above < rows && !is_comment {
            let what = if signs.is_empty() { "gap" } else { "line" };
            let ways = ["for two bands add rows of `.` above it", "for one band take it out"];
            let reading = format!("rows are counted, so this {what} lies inside a band");
            found.push(two_ways(place, &reading, ways));
        }
    }
    found
}

fn is_bar(sign: char) -> bool {
    "|:!│┃║┆┇┊┋╎╏".contains(sign)
}

/// The column after the last character of `token`.
const fn end_of(token: &Token) -> usize {
    token.place.column + token.place.width
}

/// Signs in a row that are no plain bar at the edge of a box, and cells that run together.
fn signs(row: Tokens) -> Vec<Diagnostic> {
    let entries: Vec<Token> = entries(row).collect();
    let is_cell = |entry: &Token| !entry.text.starts_with(is_frame);
    let has_starred_edges = row.text().starts_with("* ") && row.text().ends_with(" *");
    let (mut found, mut cells_before, width) = (Vec::new(), 0, cells(row).len());
    for (index, entry) in entries.iter().enumerate() {
        let (previous, next) = (index.checked_sub(1).map(|index| &entries[index]), entries.get(index + 1));
        let left = previous.filter(|it| is_cell(it) && end_of(it) == entry.place.column);
        let right = next.filter(|it| is_cell(it) && it.place.column == end_of(entry));
        if is_cell(entry) {
            cells_before += 1;
            if left.is_some_and(|left| [left, entry].iter().any(|it| it.text.starts_with(is_mark))) {
                let ways = ["write `abc` or `ab+` for one cell", "a space between two"];
                let reading = format!("{entry} is read as the next cell, though it touches this one");
                found.push(two_ways(entry.place, &reading, ways));
            }
            continue;
        }
        let (is_last, is_at_edge) = (cells_before == width, cells_before % 3 == 0);
        let next_bar = next.filter(|it| it.text.starts_with(is_bar));
        let stands_apart = left.is_none() && right.is_none();
        let is_plain_frame = match entry.text {
            "*" => has_starred_edges && (previous.is_none() || next.is_none()),
            "+" => stands_apart && is_at_edge && !is_last && next_bar.is_none(),
            ":" | "!" => stands_apart,
            sign => sign.starts_with(is_bar),
        };
        let (reading, ways) = if !is_plain_frame {
            let ways =
                ["write `ab+` for more candidates and `.` for any cell", "leave it out if it says nothing"];
            (format!("{entry} is read as frame, and means nothing"), ways)
        } else if !is_last && !is_at_edge {
            let ways = ["for two boxes add cells of `.` before it", "for one box take it out"];
            ("cells are counted, so this bar stands inside a box".to_owned(), ways)
        } else if !is_last && next_bar.is_some_and(|bar| bar.place.column > end_of(entry) + 1) {
            let ways = ["write `. . .` for a box", "a single bar for none"];
            ("cells are counted, so the blanks after this bar are no box".to_owned(), ways)
        } else {
            continue;
        };
        found.push(two_ways(entry.place, &reading, ways));
    }
    found
}

/// Cells that are lost: those that blanks stand for, and those behind a `#`.
fn spacing(picture: &Picture) -> Vec<Diagnostic> {
    let widest = picture.rows().map(cells).max_by_key(Vec::len).unwrap_or_default();
    let marks: String = picture.rows().flat_map(|row| row.text().chars()).filter(|&c| is_mark(c)).collect();
    let mut found = Vec::new();
    for line in &picture.lines {
        let own = if is_row(line) { cells(*line) } else { Vec::new() };
        let is_short = !own.is_empty() && own.len() < widest.len();
        let is_drawn = |cell: &Token| cell.text != ".";
        let is_shifted =
            |(cell, above): &(&Token, &Token)| is_drawn(cell) && cell.place.column != above.place.column;
        // With no dot and no bar to count by, the eye goes by the indentation.
        let indentation = |row: Tokens<'_>| row.rest().len() - row.text().len();
        let is_indented = |first: &&Token| {
            let starts_left = |other| indentation(other) + cells(other)[0].place.width < indentation(*line);
            let has_blanks_only = !line.rest().contains(|c| c == '.' || c == '\t' || is_bar(c));
            let mut rows = picture.rows().filter(|it| !it.rest().contains('\t'));
            is_drawn(first) && has_blanks_only && rows.any(starts_left)
        };
        let shifted = own.iter().zip(&widest).filter(|_| is_short).find(is_shifted).map(|(cell, _)| cell);
        if let Some(comment) = line.comment().filter(|comment| hides_cells(line, comment, is_short, &marks)) {
            let ways = ["write the cell with no `#`", "put the comment on a line of its own, after `# `"];
            found.push(two_ways(comment.place, "`#` begins a comment, so no cell after it is read", ways));
        } else if let Some(cell) = shifted.or_else(|| own.first().filter(is_indented)) {
            let ways = ["write `.` for each blank cell of the row", "line its cells up with the others"];
            found.push(two_ways(cell.place, "cells are counted, so blanks are no cells", ways));
        }
    }
    found
}

/// Whether the `#` of `comment` may mark a cell, as on forums. `marks` are the picture's digits.
fn hides_cells(line: &Tokens, comment: &Token, is_short_row: bool, marks: &str) -> bool {
    let words = || comment.text.split_whitespace();
    let touches_row = !line.is_empty() && comment.place.column == line.rest().chars().count() + 1;
    let touches_marks = comment.text[1..].starts_with(|mark| marks.contains(mark));
    let has_no_words =
        !comment.text.contains(char::is_alphabetic) && (!line.is_empty() || words().next() != Some("#"));
    let has_cells = words().any(|word| word == "." || word == "|")
        || words().filter(|word| word.starts_with('#')).count() > 1;
    let is_spaced = words().next() == Some("#");
    touches_row || touches_marks || has_no_words || has_cells || (is_short_row && !is_spaced)
}
