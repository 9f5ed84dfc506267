//! Compressed JSON in links and codes: sudoku.coach, f-puzzles and SudokuPad.

use super::error::Cause;
use super::item::Item;
use super::json::programs;
use super::lines::MAX_LINE_LENGTH;
use data_encoding::BASE32HEX_NOPAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

/// lz-string's output may grow with the square of its input. This keeps it below 50 MB.
const MAX_LZ_LENGTH: usize = 8 << 10;

/// Reads the code that `word` is, or that it has in it as a link.
pub(super) fn read(word: &str) -> Option<Result<Item, Cause>> {
    let text = match coach_code(word) {
        Some(code) => inflate(code),
        None => expand(lz_code(word)?),
    };
    Some(text.and_then(|text| programs::read_code(&text)))
}

/// What follows `SCv` in a code such as `SCv7_32_f2e…`.
fn coach_code(word: &str) -> Option<&str> {
    word.split(['/', '=', '#', '&', '?', ':']).find_map(|part| {
        let code = part.get(3..).filter(|_| part[..3].eq_ignore_ascii_case("scv"))?;
        matches!(code.as_bytes(), [b'0'..=b'9', b'_', ..]).then_some(code)
    })
}

fn inflate(code: &str) -> Result<String, Cause> {
    const DAMAGED: &str = "a sudoku.coach code that is damaged or cut off";
    let body = code.strip_prefix("7_32_").ok_or("a sudoku.coach code of another version than SCv7_32")?;
    // The last block may have any length. What pads it lies past the end of the zlib stream.
    let padded = body.trim_end_matches('.').to_ascii_uppercase() + &"0".repeat(8);
    let blocks = &padded.as_bytes()[..padded.len() / 8 * 8];
    let bytes = BASE32HEX_NOPAD.decode(blocks).map_err(|_| DAMAGED)?;
    let json =
        decompress_to_vec_zlib_with_limit(&bytes, MAX_LINE_LENGTH).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => "a sudoku.coach code that holds more than the limit of 1 MiB",
            _ => DAMAGED,
        })?;
    String::from_utf8(json).map_err(|_| DAMAGED.to_owned())
}

/// The lz-string text of an object. `N4` is how that writes the opening brace.
fn lz_code(word: &str) -> Option<&str> {
    const PREFIXES: [&str; 5] = ["load=", "fpuzzles", "fpuz", "scl", "ctc"];
    let (before, _) = word.split_once("N4")?;
    let code = word[before.len()..].split(['?', '&', '#']).next()?;
    let is_bare = before.is_empty() && code.starts_with("N4Ig") && code.len() > 40;
    (is_bare || PREFIXES.iter().any(|prefix| before.ends_with(prefix))).then_some(code)
}

fn expand(code: &str) -> Result<String, Cause> {
    if code.len() > MAX_LZ_LENGTH {
        return Err("an f-puzzles or SudokuPad code that is longer than the limit of 8 KiB".to_owned());
    }
    // The form for links has `-` in place of `/`.
    match lz_str::decompress_from_base64(&format!("{}=", code.replace('-', "/"))) {
        Some(text) if text.len() <= MAX_LINE_LENGTH => Ok(String::from_utf16_lossy(&text)),
        Some(_) => Err("an f-puzzles or SudokuPad code that holds more than the limit of 1 MiB".to_owned()),
        None => Err("an f-puzzles or SudokuPad code that is damaged or cut off".to_owned()),
    }
}
