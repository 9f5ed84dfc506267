//! The `game` element of OpenSudoku.

use crate::board::{Digit, Digits};
use crate::format::cells;
use crate::format::error::{Cause, miscount, quoted};
use crate::format::item::{Content, Item};
use crate::format::json::other_fields::OtherFields;
use quick_xml::events::BytesStart;
use serde_json::Value;

/// A name without its prefix, and cut to a length that a message can show.
pub(super) fn lower_name(name: &[u8]) -> String {
    let local = name.rsplit(|&byte| byte == b':').next().unwrap_or_default();
    String::from_utf8_lossy(&local[..local.len().min(40)]).to_lowercase()
}

pub(super) fn read_game(tag: &BytesStart<'_>) -> Result<Item, Cause> {
    let malformed = |error: &dyn std::error::Error| format!("malformed XML: {error}");
    let (mut data, mut others) = (None, OtherFields::default());
    // Checking all names for repeats would take time by the square of their number.
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(|error| malformed(&error))?;
        match lower_name(attribute.key.as_ref()).as_str() {
            "data" | "cells_data" if data.is_some() => {
                return Err("a game element with `data` twice".to_owned());
            }
            // XML version 3 has the longer name.
            "data" | "cells_data" => data = Some(attribute),
            // These hold the player's own moves and comments.
            "command_stack" | "note" | "user_note" => {}
            name => others.add(name, &Value::from(String::from_utf8_lossy(&attribute.value)))?,
        }
    }
    let data = data.ok_or("a game element with no `data`")?;
    others.apply(read_data(data.unescape_value().map_err(|error| malformed(&error))?.trim())?)
}

/// Reads 81 digits, or a version and the fields of 81 cells: value, notes and whether the cell is editable.
/// Before the last of these, version 4 adds a second set of notes, and version 5 a colour too.
fn read_data(data: &str) -> Result<Item, Cause> {
    let Some(versioned) = data.strip_prefix("version:") else {
        return cells::grid(data, None).map(Item::classic);
    };
    let (version, cells) = versioned.trim_start().split_once(char::is_whitespace).unwrap_or((versioned, ""));
    let read_notes = match version {
        "1" => |notes: &str| cells::digits(&notes.replace([',', '-'], "")),
        "2" | "3" | "4" | "5" => {
            |notes: &str| notes.parse().ok().filter(|&bits| bits < 512).map(Digits::from_bits)
        }
        _ => return Err(format!("OpenSudoku data of version {}; 1 to 5 are read", quoted(version.trim()))),
    };
    let fields: Vec<&str> = cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    let width = match version {
        "4" => 4,
        "5" => 5,
        _ => 3,
    };
    if fields.len() != width * 81 {
        return Err(format!(
            "a game with {}, {width} for each cell",
            miscount(fields.len(), "field", width * 81)
        ));
    }
    Item::from_cells(|cell| {
        let fields = &fields[width * cell.index()..][..width];
        let is_editable = fields[width - 1];
        let second = if width > 3 { read_notes(fields[2]) } else { Some(Digits::EMPTY) };
        let (&[value @ b'0'..=b'9'], Some(first), Some(second), "0" | "1") =
            (fields[0].as_bytes(), read_notes(fields[1]), second, is_editable)
        else {
            return Err(format!("{} for {cell} is no value, notes and flag", quoted(&fields.join("|"))));
        };
        let value = Digit::from_ascii(value);
        Ok(Content::first_of(value.filter(|_| is_editable == "0"), value, first | second))
    })
}
