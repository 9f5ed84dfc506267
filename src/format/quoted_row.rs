//! A row of a table with a line break in a quoted field.

use super::grid::has_word;
use super::lines::MAX_LINE_LENGTH;
use super::single;
use super::table::Table;

/// A line and its number.
type Line = (u64, String);

/// The lines since a quote was opened.
#[derive(Default)]
pub(super) struct QuotedRow {
    lines: Vec<Line>,
    bytes: usize,
}

impl QuotedRow {
    pub(super) const fn is_open(&self) -> bool {
        !self.lines.is_empty()
    }

    /// Takes a line if it opens such a row of `table` or goes on with one. Gives the lines that can then be read.
    pub(super) fn take(&mut self, table: &Table, number: u64, line: &str) -> Option<Vec<Line>> {
        let separator = table.separator();
        if !self.is_open() {
            if !ends_in_quotes(line, separator) {
                return None;
            }
            self.add(number, line);
            return Some(Vec::new());
        }
        let (inside, after) = split_at_closing_quote(line);
        let is_stray = is_own_row(table, inside)
            || after.is_some_and(|it| !it.is_empty() && !it.starts_with(separator))
            || self.bytes > MAX_LINE_LENGTH;
        if is_stray {
            let mut lines = self.give_up();
            lines.extend(self.take(table, number, line).unwrap_or_else(|| vec![(number, line.to_owned())]));
            return Some(lines);
        }
        self.add(number, line);
        Some(Vec::from_iter(after.is_some_and(|it| !ends_in_quotes(it, separator)).then(|| self.join())))
    }

    /// The lines so far, each to be read alone.
    pub(super) fn give_up(&mut self) -> Vec<Line> {
        std::mem::take(self).lines
    }

    fn add(&mut self, number: u64, line: &str) {
        self.bytes += line.len() + size_of::<Line>();
        self.lines.push((number, line.to_owned()));
    }

    fn join(&mut self) -> Line {
        let (numbers, lines): (Vec<u64>, Vec<String>) = self.give_up().into_iter().unzip();
        (numbers[0], lines.join(" "))
    }
}

/// Whether `text` has the fields of a row, and one of them is a puzzle alone.
fn is_own_row(table: &Table, text: &str) -> bool {
    let is_puzzle = |field: &str| {
        !has_word(field) && single::read(field).is_some_and(|it| !it.is_ok_and(|item| item.is_full()))
    };
    table.fits(text) && text.split(table.separator()).any(is_puzzle)
}

/// The rest of a quoted field, and what follows its closing quote if it has one.
fn split_at_closing_quote(text: &str) -> (&str, Option<&str>) {
    let mut quotes = text.match_indices('"').map(|(at, _)| at).peekable();
    while let Some(at) = quotes.next() {
        if quotes.next_if_eq(&(at + 1)).is_none() {
            return (&text[..at], Some(text[at + 1..].trim_start_matches(' ')));
        }
    }
    (text, None)
}

/// Whether the last of these `fields` opens a quote and does not close it.
pub(super) fn ends_in_quotes(mut fields: &str, separator: char) -> bool {
    loop {
        if let Some(quoted) = fields.strip_prefix('"') {
            let (_, Some(after)) = split_at_closing_quote(quoted) else { return true };
            fields = after;
        }
        let Some((_, later)) = fields.split_once(separator) else { return false };
        fields = later;
    }
}
