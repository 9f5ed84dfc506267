//! Finds where JSON starts and ends among other lines.

use super::block::MAX_BYTES;
use super::line::Line;
use super::piece::Piece;
use crate::format::ReadError;

/// JSON that is being collected.
pub(super) struct Document {
    lines: Line,
    /// The brackets that are open.
    depth: usize,
}

impl Document {
    /// Whether `line` opens an object, or a list of objects or strings.
    pub(super) fn starts(line: &str) -> bool {
        let inside = line.trim_start_matches(|it: char| it == '[' || it == '{' || it.is_whitespace());
        let brackets = line[..line.len() - inside.len()].trim();
        brackets.ends_with('{') && (inside.is_empty() || inside.starts_with('"')) || line.trim() == "["
    }

    pub(super) const fn new(number: u64) -> Self {
        Self { lines: Line { number, text: String::new() }, depth: 0 }
    }

    /// Adds a line, and tells whether the document ends with it.
    pub(super) fn push(&mut self, line: &str) -> bool {
        let (mut is_in_string, mut is_escaped) = (false, false);
        for byte in line.bytes() {
            match byte {
                _ if is_escaped => is_escaped = false,
                b'\\' => is_escaped = is_in_string,
                b'"' => is_in_string = !is_in_string,
                _ if is_in_string => {}
                b'{' | b'[' => self.depth += 1,
                b'}' | b']' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
        }
        // A line of JSON that is cut short must not take the next with it.
        let is_cut = self.lines.text.is_empty() && !line.trim_end().ends_with(['{', '[', ',']);
        self.lines.text.extend([line, "\n"]);
        self.depth == 0 || is_cut || self.lines.text.len() > MAX_BYTES
    }

    pub(super) fn finish(self) -> Piece {
        const TOO_LARGE: &str = "a JSON document is larger than the limit of 16 MiB";
        match self.lines.text.len() {
            ..=MAX_BYTES => Piece::Json(self.lines),
            _ => Piece::Error(ReadError::new(self.lines.number, TOO_LARGE)),
        }
    }
}
