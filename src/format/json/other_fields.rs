//! Finds the fields beside a puzzle that say something of each cell.

use super::value::{is_whole, read_cells};
use super::{cell_objects, rules};
use crate::format::other_field::OtherField;
use crate::format::prose::has;
use serde_json::Value;

/// Fields that tell how a puzzle was solved or judged.
const OF_SOLVING: &str = "steps step moves history reason fault faults first_wrong reached_from singles";

/// Adds each such part of the field `name` to `found`.
pub(super) fn collect(name: &str, value: &Value, found: &mut Vec<OtherField>) {
    match value {
        _ if has(OF_SOLVING, name) => {}
        Value::String(text) => {
            found.extend(OtherField::of_text(name, text).filter(|_| !rules::are_boxes(value)))
        }
        Value::Array(parts) if has_entry_for_each_cell(parts) => {
            let says_more = !is_blank(value) && !rules::are_boxes(value);
            found.extend(
                says_more.then(|| OtherField::new(name, read_cells(&with_flags_as_digits(value)))).flatten(),
            );
        }
        Value::Array(parts) => match cell_objects::cells_of(value).map(|cells| cell_objects::read(&cells)) {
            Some(reading @ Ok(_)) => found.extend(OtherField::new(name, reading)),
            _ => parts.iter().for_each(|part| collect(name, part, found)),
        },
        Value::Object(fields) if fields.keys().any(|key| is_cell_name(key)) && !is_blank(value) => {
            found.extend(OtherField::new(name, Err(String::new())));
        }
        Value::Object(fields) => {
            let fields = fields.iter().filter(|(key, _)| !has(OF_SOLVING, key));
            fields.for_each(|(key, value)| collect(&format!("{name:.100}.{key}"), value, found));
        }
        _ => {}
    }
}

fn has_entry_for_each_cell(parts: &[Value]) -> bool {
    let is_row = |row: &Value| {
        row.as_array().is_some_and(|cells| cells.len() == 9)
            || row.as_str().is_some_and(|cells| cells.len() == 9 && !cells.contains(char::is_alphabetic))
    };
    parts.len() == 81 && !parts.iter().all(is_whole) || parts.len() == 9 && parts.iter().all(is_row)
}

fn is_cell_name(key: &str) -> bool {
    matches!(key.as_bytes(), [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9'])
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Array(parts) => parts.iter().all(is_blank),
        Value::Object(fields) => fields.values().all(is_blank),
        _ => value.is_null() || value == false || value == 0 || value == "",
    }
}

fn with_flags_as_digits(value: &Value) -> Value {
    match value {
        Value::Array(parts) => parts.iter().map(with_flags_as_digits).collect(),
        &Value::Bool(flag) => u8::from(flag).into(),
        _ => value.clone(),
    }
}
