//! The puzzles in a JSON value.

use super::{cell_objects, exported, other_fields, rules};
use crate::board::{Cell, Cells, Digits, Grid, Puzzle};
use crate::format::error::{Cause, miscount, other_size};
use crate::format::grid::MIN_GIVENS;
use crate::format::other_field::{OtherField, unless_lost};
use crate::format::table::{PUZZLE_NAMES, unless_solution};
use crate::format::{Item, cells, link, single, variant};
use serde_json::{Map, Value};
use std::cell::LazyCell;

pub(super) type Object = Map<String, Value>;

/// Hands each puzzle of `value`, or its fault, to `found`.
pub(super) fn read(value: &Value, found: &mut dyn FnMut(Result<Item, Cause>)) {
    match value {
        Value::Array(list) if is_list(value) => list.iter().for_each(|element| read(element, found)),
        Value::Object(object) => {
            if let Some(name) = rules::declared(object) {
                return found(Err(variant::refusal(&name)));
            }
            let inner = wrapped(object);
            let others = object.values().filter(|&value| !inner.is_some_and(|it| std::ptr::eq(it, value)));
            // These are read once, and only if a full grid is found.
            let others = LazyCell::new(|| others.flat_map(as_other_fields).collect::<Vec<_>>());
            let fields =
                || std::iter::once(()).flat_map(|()| others.iter().map(|(text, it)| (text, it.clone())));
            let unused = unused_fields(object, inner);
            let mut checked = |reading: Result<Item, Cause>| {
                found(reading.and_then(|it| unless_lost(unless_solution(it, fields())?, &unused)));
            };
            match inner {
                Some(inner) => read(inner, &mut checked),
                None => checked(exported::read_coach(object).unwrap_or_else(|| read_object(object))),
            }
        }
        _ => found(read_cells(value)),
    }
}

/// The fields that say something of each cell, and are not read with the puzzle or the `inner` value.
fn unused_fields(object: &Object, inner: Option<&Value>) -> Vec<OtherField> {
    let mut found = Vec::new();
    // The formats of sudoku.coach and of our own reports say what each field is.
    let is_report =
        ["counterexample", "position"].iter().any(|name| field(object, name).is_some_and(Value::is_object));
    if field(object, "givenDigits").is_some() {
        return found;
    }
    let of_position =
        ["values", "candidates", "allowed"].map(|name| field(object, name).filter(|_| inner.is_none()));
    let puzzle = inner.or_else(|| puzzle_field(object).map(|it| it.1));
    for (name, value) in object {
        let is_used = of_position.iter().chain([&puzzle]).flatten().any(|used| std::ptr::eq(*used, value));
        if !is_used && (!is_report || value.is_string()) {
            other_fields::collect(name, value, &mut found);
        }
    }
    found
}

/// The text and the reading of each part of a field beside a full grid that could hold a puzzle.
fn as_other_fields(value: &Value) -> Vec<(String, Option<Result<Item, Cause>>)> {
    match value {
        Value::String(text) => vec![(text.clone(), single::read(text))],
        Value::Array(list) if is_list(value) => list.iter().flat_map(as_other_fields).collect(),
        Value::Array(_) => vec![(value.to_string(), Some(read_cells(value)))],
        // It may map the names of cells to their digits.
        Value::Object(object) if object.len() >= MIN_GIVENS => vec![(value.to_string(), None)],
        Value::Object(object) => object.values().flat_map(as_other_fields).collect(),
        Value::Number(number) if number.as_f64() > Some(1e20) => vec![(number.to_string(), None)],
        _ => Vec::new(),
    }
}

/// Whether `value` is meant as a puzzle or several, and not as a row or a cell.
pub(super) fn is_whole(value: &Value) -> bool {
    const MAX_ROW_LENGTH: usize = 30;
    match value {
        Value::Object(_) => !cell_objects::is_cell(value),
        Value::String(text) => text.len() > MAX_ROW_LENGTH,
        Value::Array(parts) => {
            let holds_cells = |part: &Value| part.is_array() || part.as_str().is_some_and(|it| it.len() >= 9);
            parts.len() > MAX_ROW_LENGTH
                || parts.first().is_some_and(|part| holds_cells(part) || (part.is_object() && is_whole(part)))
                || (parts.len() > 9 && parts.iter().all(cell_objects::is_cell))
        }
        _ => false,
    }
}

/// Whether any part of `value` may be meant as a grid.
pub(super) fn may_hold_cells(value: &Value) -> bool {
    match value {
        Value::String(text) => single::read_plain(text.as_bytes()).is_some() || single::read(text).is_some(),
        Value::Array(parts) => {
            let is_row = |part: &Value| part.is_array() || part.is_string();
            parts.len() >= MIN_GIVENS
                || parts.len() == 9 && parts.iter().all(is_row)
                || parts.iter().any(may_hold_cells)
        }
        Value::Object(fields) => fields.len() >= MIN_GIVENS || fields.values().any(may_hold_cells),
        _ => false,
    }
}

fn is_list(value: &Value) -> bool {
    value.as_array().is_some_and(|list| list.iter().any(is_whole)) && cell_objects::cells_of(value).is_none()
}

/// The field with this name in any letter case, unless it is null.
pub(super) fn field<'a>(object: &'a Object, name: &str) -> Option<&'a Value> {
    object
        .iter()
        .find(|(key, value)| key.trim().eq_ignore_ascii_case(name) && !value.is_null())
        .map(|it| it.1)
}

pub(super) fn puzzle_field(object: &Object) -> Option<(&'static str, &Value)> {
    let holds_cells = |value: &&Value| value.is_string() || value.is_array() || value.is_object();
    let mut named =
        PUZZLE_NAMES.iter().filter_map(|&name| Some((name, field(object, name).filter(holds_cells)?)));
    named.find(|&(name, value)| name != "clues" || value.is_array() || is_whole(value))
}

/// The value that `object` only wraps.
fn wrapped(object: &Object) -> Option<&Value> {
    let mut wrappers = ["counterexample", "position"].iter().filter_map(|name| field(object, name));
    wrappers.find(|inner| inner.is_object()).or_else(|| match puzzle_field(object) {
        Some((_, inner)) => (inner.is_object() || is_list(inner)).then_some(inner),
        None if ["values", "candidates", "givenDigits"].iter().any(|name| field(object, name).is_some()) => {
            None
        }
        None if field(object, "cells").is_some_and(is_whole) => field(object, "cells"),
        None => {
            let is_answer = |key: &str| ["sol", "answer"].iter().any(|it| key.to_lowercase().contains(it));
            let holds_puzzle = |value: &Value| match value {
                Value::String(text) => single::read(text).is_some_and(|reading| match reading {
                    Ok(item) => !item.is_full(),
                    Err(_) => (70..=90).contains(&text.len()) && !link::is_link(text),
                }),
                _ => is_whole(value),
            };
            let mut inner = object.iter().filter(|(key, value)| !is_answer(key) && holds_puzzle(value));
            inner.next().filter(|_| inner.next().is_none()).map(|it| it.1)
        }
    })
}

/// Reads a Position, of which all but one field may be missing.
fn read_object(object: &Object) -> Result<Item, Cause> {
    let named = |name: &str, cause: Cause| format!("in `{name}`: {cause}");
    let marks =
        |name| field(object, name).map(|it| read_marks(it).map_err(|cause| named(name, cause))).transpose();
    let cells = |(name, value)| read_cells(value).map_err(|cause| named(name, cause));
    let start = puzzle_field(object).map(cells).transpose()?;
    let values = field(object, "values").map(|value| cells(("values", value))).transpose()?;
    let values = values.as_ref().or(start.as_ref()).map(|item| *item.values());
    let (candidates, allowed) = (marks("candidates")?, marks("allowed")?);
    match (start, values, candidates) {
        (Some(start), _, None) if allowed.is_none() && values.as_ref() == Some(start.values()) => Ok(start),
        (Some(start), Some(values), _) => {
            let with_allowed =
                |marks| Puzzle::with_marks(*start.puzzle().givens(), or_values(marks, &values));
            let puzzle = allowed.map_or_else(|| start.puzzle().clone(), with_allowed);
            Item::played(puzzle, &values, &candidates.unwrap_or([Digits::ALL; 81]))
        }
        // Without givens, what it shows is the puzzle.
        (_, Some(values), None) => Ok(Item::classic(values)),
        (_, Some(values), Some(marks)) => Ok(Item::start(Puzzle::with_marks(values, marks))),
        (_, None, Some(marks)) if !marks.contains(&Digits::EMPTY) => Ok(Item::from_marks(marks)),
        _ => Err("a JSON object with no puzzle: it needs `puzzle`, `givens` or `position`".to_owned()),
    }
}

/// `marks`, where a filled cell that has none allows its value.
fn or_values(mut marks: [Digits; 81], values: &Grid) -> [Digits; 81] {
    for entry in values.entries() {
        if marks[entry.cell.index()].is_empty() {
            marks[entry.cell.index()] = entry.digit.into();
        }
    }
    marks
}

/// Reads one line of text, nine rows, or 81 cells.
pub(super) fn read_cells(value: &Value) -> Result<Item, Cause> {
    if let Some(cells) = cell_objects::cells_of(value) {
        return cell_objects::read(&cells);
    }
    let cells = match value {
        Value::String(text) => {
            let line = text.replace(['\r', '\n'], " ");
            return single::read(&line).unwrap_or_else(|| cells::grid(text, None).map(Item::classic));
        }
        Value::Array(rows)
            if rows.len() != 9
                && rows.iter().all(|row| row.as_array().map(Vec::len) == Some(rows.len()))
                && !rows.is_empty() =>
        {
            return Err(other_size(rows.len()));
        }
        Value::Array(rows) if rows.len() < 30 && rows.iter().any(|row| row.is_array() || row.is_string()) => {
            joined(&rows.iter().map(read_row).collect::<Result<Vec<_>, _>>()?)?
        }
        _ => read_row(value)?,
    };
    cells::grid(&cells, None).map(Item::classic)
}

fn joined(rows: &[String]) -> Result<String, Cause> {
    let odd_row = rows.iter().map(|row| row.chars().count()).enumerate().find(|&(_, width)| width != 9);
    match odd_row {
        Some((index, width)) => Err(format!("row {} has {}", index + 1, miscount(width, "cell", 9))),
        None if rows.len() != 9 => Err(format!("a grid with {}", miscount(rows.len(), "row", 9))),
        None => Ok(rows.concat()),
    }
}

/// One character for each cell.
fn read_row(row: &Value) -> Result<String, Cause> {
    match row {
        Value::String(text) => Ok(text.clone()),
        Value::Array(cells) => cells.iter().map(read_cell).collect(),
        _ => Err(format!("{:.30} where cells are needed", row.to_string())),
    }
}

pub(super) fn read_cell(cell: &Value) -> Result<char, Cause> {
    let sign = match cell {
        Value::Null => Some('.'),
        Value::String(text) if text.trim().is_empty() => Some('.'),
        Value::String(text) if text.trim() == "-1" => Some('-'),
        Value::String(text) => text.trim().parse().ok(),
        Value::Number(number) => number.as_f64().and_then(|number| match number {
            -1.0 => Some('-'),
            0.0..=9.0 if number.fract() == 0.0 => char::from_digit(number as u32, 10),
            _ => None,
        }),
        _ => None,
    };
    sign.ok_or_else(|| format!("{:.30} is no cell", cell.to_string()))
}

/// Reads 81 sets of digits, each as `"259"` or `[2, 5, 9]`.
fn read_marks(value: &Value) -> Result<[Digits; 81], Cause> {
    let list = value.as_array().ok_or("a list of 81 strings of digits is needed")?;
    if list.len() != 81 {
        return Err(miscount(list.len(), "cell", 81));
    }
    let mut marks = [Digits::EMPTY; 81];
    for (cell, digits) in Cells::ALL.iter().zip(list) {
        marks[cell.index()] = read_digits(cell, digits)?;
    }
    Ok(marks)
}

pub(super) fn read_digits(cell: Cell, digits: &Value) -> Result<Digits, Cause> {
    let text = if digits.is_null() { Some(String::new()) } else { read_row(digits).ok() };
    text.and_then(|text| cells::digits(&text)).ok_or_else(|| {
        format!("{cell} has {:.30}, which is no set of digits such as \"259\"", digits.to_string())
    })
}
