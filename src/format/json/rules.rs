//! The fields of a JSON object that change the rules.

use super::value::{Object, field};
use crate::format::error::quoted;
use crate::format::prose::has;
use crate::format::variant::{self, box_of, draws_boxes};
use serde_json::Value;

/// The variant that `object` declares.
pub(super) fn declared(object: &Object) -> Option<String> {
    // The files of setting programs have a list for each kind of clue, and add new kinds at will.
    let is_of_setter =
        ["size", "gridSize", "cellSize", "cells"].iter().any(|key| field(object, key).is_some());
    let named = object.iter().find_map(|(key, value)| in_field(key, value));
    named.or_else(|| {
        object.iter().find(|(key, value)| is_of_setter && is_clues(key, value)).map(|it| quoted(it.0))
    })
}

fn in_field(key: &str, value: &Value) -> Option<String> {
    match (key.to_ascii_lowercase().as_str(), value) {
        // A solver's step describes no rule, whatever its fields are called.
        ("step" | "reason" | "fault" | "counterexample", _) => None,
        ("difficulty" | "level" | "grade" | "symmetry" | "techniques", _) => None,
        ("boxes" | "blocks" | "areas" | "groups" | "layout" | "shapes", _)
            if variant::is_jigsaw_map(text(value).replace(' ', "").as_bytes()) =>
        {
            Some("jigsaw".to_owned())
        }
        (_, Value::Array(clues)) if clues.iter().any(is_cage) => Some("killer cages".to_owned()),
        ("boxes", Value::Bool(false)) => Some("no boxes".to_owned()),
        ("regions", Value::Array(regions)) if regions.is_empty() => Some("no boxes".to_owned()),
        ("regions" | "regionmap", Value::Array(_) | Value::String(_)) => {
            (!are_boxes(value)).then(|| "jigsaw".to_owned())
        }
        ("zones", Value::Array(zones)) if !zones.is_empty() => Some("extra regions".to_owned()),
        ("kind", _) if text(value).contains("ipuz.org/") => text(value).split(' ').find_map(ipuz_variant),
        ("cages", Value::Array(cages)) => cages.iter().find_map(|cage| match note(cage) {
            Some((key, value)) => variant::in_field(key, value),
            None => Some("killer cages".to_owned()),
        }),
        (_, Value::Object(inner)) => declared(inner).or_else(|| variant::in_named_field(key, &text(value))),
        _ => variant::in_field(key, &text(value)),
    }
}

/// The variant in a kind such as `http://ipuz.org/sudoku/killersudoku#1`.
fn ipuz_variant(kind: &str) -> Option<String> {
    let name =
        kind.split('#').next()?.trim_end_matches('/').rsplit('/').next().filter(|&name| name != "sudoku")?;
    Some(variant::named(name).map_or_else(|| quoted(name), str::to_owned))
}

/// SudokuPad keeps a title or the rules as a cage with no cells and a value such as `title: …`.
fn note(cage: &Value) -> Option<(&str, &str)> {
    let has_cells = cage["cells"].as_array().is_some_and(|cells| !cells.is_empty());
    cage["value"].as_str().filter(|_| !has_cells)?.split_once(':')
}

fn is_cage(clue: &Value) -> bool {
    clue["cells"].is_array() && clue["sum"].is_number()
}

/// Whether a field is a list of things that are drawn on cells.
fn is_clues(key: &str, value: &Value) -> bool {
    let is_drawn = |clue: &Value| {
        ["cell", "cells", "lines", "wayPoints", "center"].iter().any(|it| clue.get(it).is_some())
    };
    !has("cages steps moves history", key) && value.as_array().is_some_and(|clues| clues.iter().any(is_drawn))
}

/// The words of a value: its strings, the keys that are set, and of a typed constraint only its type.
fn text(value: &Value) -> String {
    match value {
        Value::Null | Value::Bool(false) => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(parts) => joined(parts.iter().map(text)),
        Value::Object(object) => field(object, "type").map(text).unwrap_or_else(|| {
            let set = object.iter().map(|(key, value)| (key, text(value))).filter(|it| !it.1.is_empty());
            joined(set.map(|(key, text)| if text == "true" { key.clone() } else { format!("{key} {text}") }))
        }),
        _ => value.to_string(),
    }
}

fn joined(parts: impl Iterator<Item = String>) -> String {
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Whether regions are the boxes: as a label for each cell, or as nine lists of indices or of pairs.
pub(super) fn are_boxes(regions: &Value) -> bool {
    let text = text(regions);
    let parts: Vec<&str> = text.split(' ').collect();
    let numbers: Vec<usize> =
        parts.iter().map_while(|part| part.parse::<u8>().ok().map(usize::from)).collect();
    let cells = match numbers.len() {
        162 => numbers.chunks(2).map(|pair| 9 * pair[0] + pair[1]).collect(),
        _ => numbers,
    };
    let labels: Option<Vec<usize>> =
        (0..81).map(|cell| Some(cells.iter().position(|&it| it == cell)? / 9)).collect();
    draws_boxes(&parts)
        || draws_boxes(parts.concat().as_bytes())
        || (cells.len() == 81 && labels.is_some_and(|labels| draws_boxes(&labels)))
}

/// The variant that the object of the cell at `index` declares. Regions count from 0 or from 1.
pub(super) fn declared_by_cell(cell: &Object, index: usize, first_region: u64) -> Option<String> {
    let is_moved =
        field(cell, "region").is_some_and(|it| it.as_u64() != Some(box_of(index) as u64 + first_region));
    if is_moved { Some("jigsaw".to_owned()) } else { declared(cell) }
}
