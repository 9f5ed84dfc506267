//! The JSON fields, CSV columns and XML attributes beside a puzzle, in a record of no known program.
//!
//! Text is a label, and a full grid is a claimed solution. A field that holds clues, regions, another puzzle or
//! something unknown for each cell refuses the record.

use super::cell_objects;
use super::cells::{are_boxes, is_on, is_unset, leaves, read_grid};
use crate::board::Grid;
use crate::clue::kinds;
use crate::format::error::{Cause, other_rules, quoted};
use crate::format::grid::margin::has_cell_name;
use crate::format::item::Item;
use crate::format::label::{Label, is_variant_name, label};
use crate::format::regions::{draws_boxes, is_jigsaw_map};
use crate::format::variant::sized::{self, Sign};
use crate::format::words::{SOLUTION_NAMES, count_digits, has_word, is_link, is_one_of};
use crate::format::{single, unread};
use serde_json::Value;

/// Fields that tell how a puzzle was solved, and how it was judged.
const OF_SOLVING: [&str; 6] = ["steps", "step", "moves", "history", "singles", "reached_from"];
const OF_JUDGING: [&str; 4] = ["reason", "fault", "faults", "first_wrong"];

const SECOND_GRID: &str = "holds a second grid; give each puzzle its own record";
const NOT_READ: &str =
    "may hold a grid or pencil marks, and is not read; remove it, or in JSON call pencil marks `candidates`";

#[derive(Default)]
pub(in crate::format) struct OtherFields {
    label: Option<Label>,
    /// Each field that says something of every cell: its name, and its grid or why it is none.
    grids: Vec<(String, Result<Item, Cause>)>,
    /// Some text that was not read could be a puzzle.
    may_hide_puzzle: bool,
}

/// Reads a puzzle in any form that a field may have.
pub(super) fn read_cells(value: &Value) -> Result<Item, Cause> {
    match cell_objects::cells_of(value) {
        Some(cells) => cell_objects::read(&cells),
        None => {
            let reading = value.as_str().and_then(read_text).or_else(|| read_sized_rows(value));
            reading.unwrap_or_else(|| read_grid(value).map(Item::classic))
        }
    }
}

/// Reads a square list of lists whose side is not 9.
fn read_sized_rows(value: &Value) -> Option<Result<Item, Cause>> {
    let rows = value.as_array().filter(|rows| rows.len() != 9)?;
    let is_square = rows.iter().all(|row| row.as_array().is_some_and(|row| row.len() == rows.len()));
    let signs: Option<Vec<Sign>> = leaves(value).iter().map(|it| Sign::of(it.trim())).collect();
    Some(sized::read(
        &signs.filter(|signs| is_square && signs.len() == rows.len().pow(2) && signs.len() > 1)?,
    ))
}

/// Reads the text of a field, if it is meant as a puzzle.
pub(in crate::format) fn read_text(text: &str) -> Option<Result<Item, Cause>> {
    single::read_plain(text.as_bytes()).map(Ok).or_else(|| single::read(&text.replace(['\r', '\n'], " ")))
}

/// Whether a field with this name changes the rules when it is set.
pub(in crate::format) fn is_rule_name(name: &str) -> bool {
    is_variant_name(name) || is_one_of(&["regions", "regionmap", "zones"], name)
}

/// Whether a field has regions other than the boxes, or clues of a variant.
fn changes_rules(name: &str, value: &Value) -> bool {
    // f-puzzles writes a cell as `R1C2`.
    let names_cell =
        |cells: &Value| leaves(cells).first().is_some_and(|it| it.starts_with('R') && has_cell_name(it));
    let is_clue = |clue: &Value| {
        clue.is_object() && name.to_ascii_lowercase().ends_with("constraints")
            || clue.get("wayPoints").is_some()
            || clue["type"].as_str().and_then(kinds::named).is_some()
            || ["cell", "cells", "lines"].iter().filter_map(|key| clue.get(key)).any(names_cell)
            || clue["cells"].is_array() && (clue["sum"].is_number() || label(name).is_some())
    };
    match value {
        Value::Bool(false) => name.eq_ignore_ascii_case("boxes"),
        Value::Array(list) if list.is_empty() => name.eq_ignore_ascii_case("regions"),
        Value::Array(list) if list.iter().any(is_clue) => true,
        Value::String(text) if text.len() < 81 => false,
        Value::String(_) | Value::Array(_) => {
            is_jigsaw_map(leaves(value).concat().as_bytes())
                || is_rule_name(name) && !is_unset(value) && !are_boxes(value)
        }
        _ => false,
    }
}

impl OtherFields {
    /// Takes a field, or refuses the record for it.
    pub(in crate::format) fn add(&mut self, name: &str, value: &Value) -> Result<(), Cause> {
        self.add_part(name, name, value)
    }

    /// Takes `value`, which stands under `name` somewhere inside the field `outer`.
    fn add_part(&mut self, outer: &str, name: &str, value: &Value) -> Result<(), Cause> {
        match value {
            _ if is_one_of(&OF_SOLVING, name) || is_one_of(&OF_JUDGING, name) => {}
            _ if changes_rules(name, value) => return Err(other_rules(&format!("`{name}`"))),
            Value::Array(_) | Value::Object(_) if is_unset(value) || are_boxes(value) => {}
            // The name of a flag that is set is a label.
            _ if is_on(value) => self.add_label(name),
            Value::String(text) => self.add_text(outer, text),
            Value::Array(parts) if has_entry_for_each_cell(parts) || is_solution_of_cells(name, value) => {
                self.grids.push((outer.to_owned(), read_cells(&with_flags_as_digits(value))));
            }
            Value::Array(parts) => match cell_objects::cells_of(value).map(|it| cell_objects::read(&it)) {
                Some(reading @ Ok(_)) => self.grids.push((outer.to_owned(), reading)),
                _ => {
                    for part in parts {
                        self.add_part(outer, if part.is_object() { name } else { "" }, part)?;
                    }
                }
            },
            Value::Object(fields) if fields.keys().any(|key| key.len() == 4 && has_cell_name(key)) => {
                self.grids.push((outer.to_owned(), Err("a map from cells is not read".to_owned())));
            }
            Value::Object(fields) => {
                self.add_label(name);
                self.may_hide_puzzle |= unread::could_be_puzzle(fields.len());
                fields.iter().try_for_each(|(key, value)| self.add_part(outer, key, value))?;
            }
            _ => self.may_hide_puzzle |= value.as_f64() > Some(1e20),
        }
        Ok(())
    }

    fn add_label(&mut self, text: &str) {
        self.label = self.label.take().or_else(|| label(text));
    }

    fn add_text(&mut self, name: &str, text: &str) {
        const SHORTEST_GRID: usize = 70;
        let is_cells = || {
            !is_link(text)
                && unread::could_be_puzzle(count_digits(text))
                && text.matches(char::is_alphabetic).count() < 9
        };
        // A solution may be framed, or be what a spreadsheet makes of a number: `1,234,…` or `1.23…E+80`.
        let as_solution = || {
            let digits = text.split(['E', 'e']).next()?.replace(|c| !matches!(c, '1'..='9'), "");
            Some(Ok(Item::classic(digits.parse().ok()?)))
        };
        let framed = || text.contains('|').then(|| Err("a framed grid is not read".to_owned()));
        let read = || match read_text(text) {
            reading @ Some(Ok(_)) => reading,
            reading => as_solution().or(reading).or_else(framed),
        };
        let reading = (text.len() >= SHORTEST_GRID || is_one_of(&SOLUTION_NAMES, name)).then(read).flatten();
        // A link to a variant is where the record's puzzle comes from.
        let is_grid = |item: &Item| item.variant().is_none() || !is_link(text);
        match reading.filter(|reading| reading.as_ref().map_or_else(|_| is_cells(), is_grid)) {
            Some(_) if draws_boxes(text.as_bytes()) => {}
            Some(reading) => self.grids.push((name.to_owned(), reading)),
            None => {
                self.may_hide_puzzle |= text.len() > 8 && unread::could_be_puzzle(unread::weight(text));
                if has_word(text) || text.len() == 1 {
                    self.add_label(text);
                }
            }
        }
    }

    /// `item` with its label and its claimed solution, unless a field would be lost.
    pub(in crate::format) fn apply(&self, mut item: Item) -> Result<Item, Cause> {
        if item.is_full() {
            match self.grids.iter().filter_map(|it| it.1.as_ref().ok()).find(|it| it.is_answered_by(&item)) {
                Some(puzzle) => item = puzzle.clone().beside(item)?,
                None if self.may_hide_puzzle => return Err(unread::BESIDE.to_owned()),
                None => {}
            }
        }
        for (name, reading) in &self.grids {
            let is_solution = is_one_of(&SOLUTION_NAMES, name);
            let names_solution = || SOLUTION_NAMES.iter().any(|it| name.to_lowercase().contains(it));
            let refusal = |why: &str| Err(format!("the field {} {why}", quoted(name)));
            match reading.as_ref().map(|other| (other, other.values())) {
                Ok((other, _)) if other.variant().is_some() && other.variant() == item.variant() => {}
                Ok((other, _)) if other.variant().is_some() => match other.solution() {
                    Some(solution) => item.claim_values(solution)?,
                    None => return refusal(SECOND_GRID),
                },
                Ok((other, &Grid::EMPTY)) if other.puzzle().is_classic() => {}
                Ok((other, grid)) if is_solution || item.is_answered_by(other) => item.claim(grid),
                Ok((other, grid)) if other.is_full() && names_solution() => item.claim(grid),
                Ok((other, grid)) if other.puzzle().is_classic() && adds_nothing(grid, &item) => {}
                Ok((other, _)) if other.puzzle().is_classic() => return refusal(SECOND_GRID),
                Err(cause) if is_solution => return Err(format!("in `{name}`: {cause}")),
                _ => return refusal(NOT_READ),
            }
        }
        item.share_label(self.label.as_ref());
        Ok(item)
    }
}

/// Whether `grid` is a copy or a later stage of the puzzle, or a mask of its givens.
fn adds_nothing(grid: &Grid, item: &Item) -> bool {
    let givens = item.puzzle().givens();
    let is_mask = grid.values().iter().all(|&value| value <= 1)
        && [givens.filled(), !givens.filled()].contains(&grid.filled());
    is_mask || item.variant().is_none() && givens.entries().all(|given| grid.holds(given))
}

/// Whether a field has the name of a solution and about the digits of one, whatever its shape.
fn is_solution_of_cells(name: &str, value: &Value) -> bool {
    is_one_of(&SOLUTION_NAMES, name) && {
        let text = leaves(value).concat();
        value[0].as_str().is_none_or(|first| first.len() < 81)
            && (20..150).contains(&count_digits(&text))
            && !has_word(&text)
    }
}

fn has_entry_for_each_cell(parts: &[Value]) -> bool {
    let is_row = |row: &Value| {
        row.as_array().is_some_and(|cells| cells.len() == 9)
            || row.as_str().is_some_and(|cells| cells.len() == 9 && !cells.contains(char::is_alphabetic))
    };
    let is_grid = |part: &Value| part.as_str().is_some_and(|text| text.len() >= 81);
    parts.len() == 81 && !parts.iter().all(is_grid) || parts.len() == 9 && parts.iter().all(is_row)
}

fn with_flags_as_digits(value: &Value) -> Value {
    match value {
        Value::Array(parts) => parts.iter().map(with_flags_as_digits).collect(),
        &Value::Bool(flag) => u8::from(flag).into(),
        _ => value.clone(),
    }
}
