//! Warnings: text that is allowed, but probably does not mean what its author thinks.

use super::picture::{is_frame, is_mark, is_row};
use super::places;
use super::scope::Scope;
use super::tokens::{Token, Tokens};
use crate::rule::diagnostic::{Diagnostic, Place};
use crate::rule::{Kind, Premise, Shape, Sort, Vars};

/// Carriage returns that have text after them on their line.
pub(super) fn inner_returns(text: &str) -> Vec<Diagnostic> {
    let of_line = |(line, text): (usize, &str)| {
        let column = 1 + text.trim().contains('\r').then(|| text.chars().position(|c| c == '\r'))??;
        Some(Place { line, column, width: 1 }.says("this carriage return does not end the line"))
    };
    (1..).zip(text.lines()).filter_map(of_line).collect()
}

/// `cells r1c1`.
pub(super) fn declared_place(name: Token, kind: Kind) -> Option<Diagnostic> {
    let advice = "leave it undeclared, and it is that place";
    (kind.sort() == Sort::Cells && places::block(name.text).is_some())
        .then(|| name.place.says(format!("a declared {name} is only a name, and may lie anywhere; {advice}")))
}

pub(super) fn of_variables(shape: &Shape, declared_at: &[Place]) -> Vec<Diagnostic> {
    let used = shape.premises().map(Premise::vars).collect::<Vars>() | shape.conclusion.vars();
    let unused = (shape.vars_where(|_| true) - used).iter().map(|var| {
        declared_at[var]
            .says(format!("`{}` is never used, but a match must still bind it", shape.variables[var].name))
    });
    let tenth = shape
        .vars_where(|kind| kind == Kind::Digit)
        .iter()
        .filter(|&var| shape.variables[var].overlaps.is_empty())
        .nth(9);
    unused
        .chain(tenth.map(|var| declared_at[var].says("there are only nine digits, so nothing matches")))
        .collect()
}

/// The lines of a picture that look like a band's edge and are none, or like cells and are none.
pub(super) fn of_lines(lines: &[Tokens]) -> Vec<Diagnostic> {
    let (mut warnings, mut rows) = (Vec::new(), 0);
    let last_row = lines.iter().rposition(is_row).unwrap_or(0);
    for (index, tokens) in lines.iter().enumerate() {
        let (text, place) = (tokens.rest().trim_start(), tokens.peek().place);
        let is_in_band = rows % 3 != 0 && index < last_row;
        let signs = || text.split_whitespace().filter(|word| !word.chars().all(is_bar));
        warnings.extend(hidden_cells(tokens));
        if is_row(tokens) {
            rows += 1;
        } else if signs().count() > 1 && signs().all(|sign| sign == "-" || sign == "*") {
            warnings.push(place.says("this line is taken for frame, and is no row; write `.` for any cell"));
        } else if is_in_band && !(text.is_empty() && tokens.comment().is_some()) {
            let what = if signs().count() == 0 { "gap" } else { "line" };
            let advice = "add rows of `.` above it to reach the next band";
            warnings
                .push(place.says(format!("rows are counted, so this {what} lies inside a band; {advice}")));
        }
    }
    warnings
}

/// A `#` that marks a cell, as on forums, and so hides the rest of the row.
fn hidden_cells(tokens: &Tokens) -> Option<Diagnostic> {
    let comment = tokens.comment()?;
    let touches_cell = !tokens.is_empty() && comment.place.column == tokens.rest().chars().count() + 1;
    let words = || comment.text.split_whitespace();
    let has_cells = words().any(|word| word == "." || word == "|")
        || words().filter(|word| word.starts_with('#')).count() > 1;
    let is_drawn = words().next() != Some("#") && !comment.text.contains(char::is_alphabetic);
    (touches_cell || has_cells || is_drawn)
        .then(|| comment.place.says("`#` begins a comment, so no cell after it is read"))
}

fn is_bar(sign: char) -> bool {
    "|:!│┃║┆┇┊┋╎╏".contains(sign)
}

/// A sign of the frame in a row, with `cells` before it and `rest` after it.
pub(super) fn of_frame(sign: Token, rest: &str, cells: usize) -> Option<Diagnostic> {
    let is_inside = cells > 0 && !rest.chars().all(|c| is_frame(c) || c.is_whitespace());
    let is_at_edge = cells.is_multiple_of(3) && (cells == 0 || is_inside);
    let precedes_bar = rest.trim_start().starts_with(is_bar);
    let message = match sign.text {
        "+" if is_at_edge && !rest.starts_with(is_mark) && !precedes_bar => return None,
        "-" | "*" | "+" | "=" => {
            format!("{sign} is taken for frame; write `.` for any cell, and `ab+` for more candidates")
        }
        _ if is_inside && !is_at_edge => "cells are counted, so this bar stands inside a box".to_owned(),
        _ if precedes_bar && rest.starts_with("  ") && (is_inside || cells == 0) => {
            "cells are counted, so the blanks after this bar are no box; write `.` for any cell".to_owned()
        }
        _ => return None,
    };
    Some(sign.place.says(message))
}

/// `ab+c`.
pub(super) fn after_plus(plus: Token, rest: &str) -> Option<Diagnostic> {
    let message =
        "`+` ends the cell, so what follows it is the next cell; write `abc`, or `ab+` for any extras";
    rest.starts_with(is_mark).then(|| plus.place.says(message))
}

/// `ab(c)`.
pub(super) fn before_bracket(marks: Token, rest: &str) -> Option<Diagnostic> {
    let message =
        "the bracket after this cell opens the next, a filled one; write `abc`, or `ab+` for any extras";
    rest.trim_start_matches('+').starts_with(['(', '[']).then(|| marks.place.says(message))
}

pub(super) fn lone_digit(scope: &Scope, marks: Token) -> Option<Diagnostic> {
    let digit = marks.text;
    scope.find(digit).filter(|&var| digit.len() == 1 && scope.kind(var) == Kind::Digit).map(|_| {
        marks.place.says(format!(
            "{marks} is an open cell with one candidate; write `[{digit}]` for a given, or `({digit})` for a placed digit"
        ))
    })
}

/// The capitals that a picture declared and that look like any extra candidates, as on forums.
/// `named` are the picture's digits, and the first `declared` variables are older than it.
pub(super) fn capitals(scope: &Scope, named: Vars, declared: usize) -> Vec<Diagnostic> {
    let name = |var: usize| &*scope.variables[var].name;
    let is_capital = |var| name(var).starts_with(|letter: char| letter.is_ascii_uppercase());
    let has_others = !named.iter().all(is_capital);
    let suspects =
        named.iter().filter(|&var| var >= declared && is_capital(var) && (has_others || name(var) >= "W"));
    let warning = |var| {
        let advice = format!("for any extras write `+`, or declare `digitsets {}`", name(var));
        scope.declared_at[var].says(format!("`{}` is one digit, the same in each cell; {advice}", name(var)))
    };
    suspects.map(warning).collect()
}
