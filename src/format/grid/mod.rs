//! Grids of nine rows: plain, framed, from a spreadsheet, or with pencil marks.
//!
//! A row too many or too few would shift every grid after it. So rows are held until it is clear
//! how they divide into grids, and are refused if they divide in no way or in several.

mod build;
mod divide;
pub(super) mod margin;
mod mark;
pub(super) mod shape;

use super::item::Item;
use super::readings::Readings;
use crate::board::{Digit, Digits, Grid};
use divide::Held;
use margin::Remark;
use mark::Mark;

/// The most rows that are held with nothing to tell their grids apart: those of 100,000 grids.
const MAX_HELD: usize = 900_000;

/// The rows that are not yet read as grids.
#[derive(Default)]
pub(super) struct Grids {
    rows: Vec<Held>,
    /// Where the rows since the last gap start.
    paragraph: usize,
    /// The line of the rule that came last, if no row has followed it.
    rule: Option<u64>,
    /// The run is over the limit, and its rows are dropped up to the next gap.
    is_refused: bool,
    /// The input has paused inside the run, so a later pause need not be the end of a grid.
    has_paused: bool,
    /// The last line that was taken as a row of a sukaku. If it stays alone, it is a puzzle after all.
    doubtful: Option<Item>,
}

impl Grids {
    pub(super) const fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether 81 cells on a line are one row of a sukaku: nine cells, each digit in its own place.
    /// With more than nine digits, such a line as a puzzle would have a clash.
    #[inline]
    pub(super) fn takes_as_row(&self, grid: &Grid) -> bool {
        let values = grid.values();
        let least = if self.rows.is_empty() { 10 } else { 9 };
        let is_cell =
            |cell: &[u8; 9]| *cell != [0; 9] && cell.iter().zip(1..).all(|(&it, own)| it == 0 || it == own);
        values.as_chunks().0.iter().all(is_cell) && (least..81).contains(&grid.filled().len())
    }

    pub(super) fn add_sukaku_row(&mut self, line: Item, readings: &mut Readings) {
        let digits = |cell: &[u8]| cell.iter().filter_map(|&value| Digit::new(value)).collect::<Digits>();
        let mark = |digits: Digits| digits.single().map_or(Mark::Candidates(digits), Mark::Bare);
        let marks = line.values().values().chunks(9).map(digits).map(mark).collect();
        self.add_row(line.line(), marks, "", readings);
        self.doubtful = Some(line);
    }

    pub(super) fn add_row(&mut self, line: u64, marks: Vec<Mark>, remark: &str, readings: &mut Readings) {
        let first_line = self.rule.take().unwrap_or(line);
        if !self.is_refused {
            let follows_gap = self.paragraph == self.rows.len();
            self.rows.push(Held { marks, remark: Remark::of(remark), line, first_line, follows_gap });
        }
        if self.rows.len() > MAX_HELD {
            let cause = "more than the limit of 900,000 rows in one run; put a blank line between the grids";
            readings.refuse(self.rows[0].first_line, cause);
            *self = Self { is_refused: true, ..Self::default() };
        }
    }

    /// Two rules in a row are the bottom of one frame and the top of the next.
    pub(super) fn add_rule(&mut self, line: u64, readings: &mut Readings) {
        if self.rule.is_some() {
            self.add_gap(readings);
        }
        self.rule = Some(line);
    }

    /// Nine rows or more between two gaps stand alone. Fewer may be a part of a grid.
    pub(super) fn add_gap(&mut self, readings: &mut Readings) {
        if divide::is_long_enough(&self.rows[self.paragraph..]) {
            self.finish(readings);
        }
        (self.paragraph, self.rule, self.is_refused) = (self.rows.len(), None, false);
    }

    /// Reads all of the rows.
    pub(super) fn finish(&mut self, readings: &mut Readings) {
        if let Some(puzzle) = self.doubtful.take().filter(|_| self.rows.len() == 1) {
            readings.push(Ok(puzzle));
            (self.rows, self.paragraph) = (Vec::new(), 0);
        }
        let (earlier, last) = self.rows.split_at(self.paragraph);
        let parts = if divide::is_long_enough(last) { [earlier, last] } else { [&self.rows, &[][..]] };
        for rows in parts.into_iter().filter(|rows| !rows.is_empty()) {
            match divide::grids(rows) {
                Ok(grids) => grids.for_each(|grid| build::read(&grid, readings)),
                Err(faults) => faults.into_iter().for_each(|fault| build::refuse(rows, fault, readings)),
            }
        }
        self.rows.clear();
        (self.paragraph, self.rule, self.is_refused, self.has_paused) = (0, None, false, false);
    }

    /// At a pause of the input, reads the rows if they are one grid that came all at once.
    pub(super) fn settle(&mut self, readings: &mut Readings) {
        if !self.has_paused && divide::grids(&self.rows).is_ok_and(|grids| grids.count() == 1) {
            self.finish(readings);
        }
        self.has_paused = !self.rows.is_empty();
    }
}
