//! Reports as JSON that is safe to print.

use crate::format::printable;
use serde::Serialize;
use std::io::{self, Write};

/// Writes `report` as the command does: on one line, with an escape for each character that could
/// steer a terminal or turn the writing direction. It adds no newline.
///
/// ```
/// let mut json = Vec::new();
/// soundoku::api::write_json(&mut json, &"é\u{202e}\u{9b}")?;
/// assert_eq!(json, r#""é\u202e\u009b""#.as_bytes());
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn write_json(mut out: impl Write, report: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(report)?;
    // serde_json has escaped the controls below the space, and all above `~` stands inside a string.
    if json.bytes().fold(0, u8::max) <= b'~' {
        return out.write_all(json.as_bytes());
    }
    json.split_inclusive(|_| true).try_for_each(|character| match printable(character) == character {
        true => out.write_all(character.as_bytes()),
        false => character.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}")),
    })
}
