//! The ipuz format, for its kind `http://ipuz.org/sudoku`.

use super::cells::{Object, entries, field, is_unset, leaves, read_digit, read_digits};
use crate::board::{Cells, Digits, Grid};
use crate::format::cells;
use crate::format::error::{Cause, other_rules};
use crate::format::item::{Content, Item};
use serde_json::Value;

/// The parts of a cell's style that draw the border of a region, or a sign between two cells.
const RULE_STYLES: [&str; 5] = ["barred", "dotted", "lessthan", "greaterthan", "equal"];

pub(super) fn is_ipuz(object: &Object) -> bool {
    let mut texts = ["version", "kind"].into_iter().filter_map(|name| field(object, name)).flat_map(leaves);
    texts.any(|text| text.contains("ipuz.org/"))
}

/// Reads `puzzle`, with the guesses and pencil marks of `saved`, and `solution`.
pub(super) fn read(object: &Object) -> Result<Item, Cause> {
    if let Some(name) = other_rule(object) {
        return Err(other_rules(&name));
    }
    let grid = |name: &str| {
        let read = field(object, name).map(|rows| read_cells(rows, field(object, "empty")));
        read.transpose().map_err(|cause| format!("in `{name}`: {cause}"))
    };
    let (givens, _) = grid("puzzle")?.ok_or("an ipuz file with no `puzzle`")?;
    let (saved, notes) = grid("saved")?.unwrap_or((givens, [Digits::EMPTY; 81]));
    let mut item = Item::from_cells(|cell| {
        Ok(Content::first_of(givens.get(cell), saved.get(cell), notes[cell.index()]))
    })?;
    object.values().filter_map(Value::as_str).for_each(|text| item.add_label(text));
    if let Some((solution, _)) = grid("solution")?.filter(|it| it.0 != Grid::EMPTY) {
        item.claim(&solution);
    }
    Ok(item)
}

/// The first field that makes the puzzle another than a classic one.
fn other_rule(object: &Object) -> Option<String> {
    let mut kinds = field(object, "kind").into_iter().flat_map(leaves);
    let is_sudoku = |kind: &String| kind.split('#').next().is_some_and(|it| it.ends_with("ipuz.org/sudoku"));
    let by_field = object.iter().find(|(name, value)| match name.to_ascii_lowercase().as_str() {
        "boxes" => !matches!(value, Value::Bool(true) | Value::Null),
        "charset" => value.as_str().is_some_and(|signs| cells::digits(signs) != Some(Digits::ALL)),
        "zones" | "cages" => !is_unset(value),
        _ => false,
    });
    let by_style = || ["puzzle", "styles"].iter().find_map(|name| rule_style(field(object, name)?));
    let name = by_field.map(|it| it.0).or_else(by_style);
    kinds.find(|kind| !is_sudoku(kind)).or(name.map(|name| format!("`{name}`")))
}

fn rule_style(value: &Value) -> Option<&String> {
    match value {
        Value::Array(parts) => parts.iter().find_map(rule_style),
        Value::Object(fields) => fields.iter().find_map(|(name, value)| {
            let is_rule = RULE_STYLES.contains(&name.as_str()) && !is_unset(value);
            if is_rule { Some(name) } else { rule_style(value) }
        }),
        _ => None,
    }
}

/// The digits and the pencil marks of nine rows. A cell is a value, an object with one, or a list of marks.
fn read_cells(rows: &Value, empty: Option<&Value>) -> Result<(Grid, [Digits; 81]), Cause> {
    let (mut grid, mut notes) = (Grid::EMPTY, [Digits::EMPTY; 81]);
    for (cell, entry) in Cells::ALL.iter().zip(entries(rows)?) {
        let value = match entry {
            Value::Object(styled) => match ["given", "value"].iter().find_map(|name| field(styled, name)) {
                None if styled.iter().any(|(name, value)| name != "style" && !value.is_null()) => {
                    return Err(format!("{cell} is an object with no `given` and no `value`"));
                }
                value => value,
            },
            _ => Some(entry),
        };
        match value.filter(|&value| empty.is_none_or(|empty| leaves(empty) != leaves(value))) {
            Some(marks @ Value::Array(_)) => notes[cell.index()] = read_digits(cell, marks)?,
            Some(value) => grid.set(cell, read_digit(cell, value)?),
            None => {}
        }
    }
    Ok((grid, notes))
}
