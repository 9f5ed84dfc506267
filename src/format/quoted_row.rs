//! A row of a table with a line break in a quoted field.

use super::single;
use super::table::Table;

/// A quote that is still open after so many lines is a stray one.
const MOST_LINES: usize = 200;
/// So is one that is still open after so many bytes.
const MOST_BYTES: usize = 1 << 16;

/// A line and its number.
type Line = (u64, String);

/// The lines since a quote was opened.
#[derive(Default)]
pub(super) struct QuotedRow {
    lines: Vec<Line>,
}

impl QuotedRow {
    pub(super) const fn is_open(&self) -> bool {
        !self.lines.is_empty()
    }

    /// Takes a line if it opens such a row of `table` or goes on with one. Gives the lines that can then be read.
    pub(super) fn take(&mut self, table: &Table, number: u64, line: &str) -> Option<Vec<Line>> {
        let is_odd = line.matches('"').count() % 2 == 1;
        let opens = is_odd && table.opens_quotes(line);
        if !self.is_open() {
            return opens.then(|| self.open(number, line));
        }
        let is_own_row = (opens || !is_odd) && table.fits(line) && single::read(line).is_some();
        if is_own_row && opens {
            return Some(self.open(number, line));
        }
        self.lines.push((number, line.to_owned()));
        let bytes: usize = self.lines.iter().map(|(_, line)| line.len()).sum();
        if is_own_row || self.lines.len() > MOST_LINES || bytes > MOST_BYTES {
            return Some(self.give_up());
        }
        Some(Vec::from_iter(is_odd.then(|| self.join())))
    }

    /// The lines so far, each to be read alone.
    pub(super) fn give_up(&mut self) -> Vec<Line> {
        std::mem::take(&mut self.lines)
    }

    fn open(&mut self, number: u64, line: &str) -> Vec<Line> {
        std::mem::replace(&mut self.lines, vec![(number, line.to_owned())])
    }

    fn join(&mut self) -> Line {
        let (numbers, lines): (Vec<u64>, Vec<String>) = self.give_up().into_iter().unzip();
        (numbers[0], lines.join(" "))
    }
}
