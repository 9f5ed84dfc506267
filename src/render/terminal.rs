//! Grids for the terminal. Every mark is a character, so colour only repeats what the text says.
//!
//! ```text
//! | [5]  (3)  *16-9 | #24  13=7  4-2! |
//! ```
//!
//! A given, a placed digit, a cell of the pattern that loses 9, a deadly cell, a cell that takes 7,
//! and a removal of the true value. Without the marks, the digits are the position before the step.

use super::scene::{Content, Marks, Scene};
use crate::board::{Candidate, Cell, Cells, Digit, Digits, Grid, Position};
use std::fmt;

/// The colour of a run of characters.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ink {
    Plain,
    Given,
    Pattern,
    Deadly,
    Removal,
    Placement,
    TrueValue,
}

impl Ink {
    /// The ANSI sequence that ends any other ink and starts this one.
    const fn escape(self) -> &'static str {
        match self {
            Self::Plain => "\x1b[0m",
            Self::Given => "\x1b[0;1m",
            Self::Pattern => "\x1b[0;36m",
            Self::Deadly => "\x1b[0;35m",
            Self::Removal => "\x1b[0;1;31m",
            Self::Placement => "\x1b[0;1;32m",
            Self::TrueValue => "\x1b[0;1;7m",
        }
    }
}

/// Text in the making, and the number of columns written so far.
struct Pen {
    text: String,
    ink: Ink,
    has_colour: bool,
    columns: usize,
}

impl Pen {
    fn new(has_colour: bool) -> Self {
        Self { text: String::with_capacity(2048), ink: Ink::Plain, has_colour, columns: 0 }
    }

    fn dip(&mut self, ink: Ink) {
        if self.has_colour && self.ink != ink {
            self.text.push_str(ink.escape());
            self.ink = ink;
        }
    }

    fn write(&mut self, ink: Ink, ascii: &str) {
        self.dip(ink);
        self.text.push_str(ascii);
        self.columns += ascii.len();
    }

    fn plain(&mut self, ascii: &str) {
        self.write(Ink::Plain, ascii);
    }

    fn digit(&mut self, ink: Ink, digit: Digit) {
        self.write(ink, &"123456789"[digit.index()..=digit.index()]);
    }

    fn repeat(&mut self, filler: char, count: usize) {
        self.dip(Ink::Plain);
        self.text.extend(std::iter::repeat_n(filler, count));
        self.columns += count;
    }

    /// Draws `panels` framed grids side by side. `write_cell` takes the panel's number.
    fn grids(&mut self, panels: usize, widths: [usize; 9], write_cell: impl Fn(&mut Self, usize, Cell)) {
        let line = |pen: &mut Self, part: &dyn Fn(&mut Self, usize)| {
            for panel in 0..panels {
                part(pen, panel);
                pen.plain(if panel + 1 < panels { "   " } else { "\n" });
            }
        };
        let rule = |pen: &mut Self, _| pen.rule(&widths);
        for row in 0..9 {
            if row % 3 == 0 {
                line(self, &rule);
            }
            line(self, &|pen, panel| pen.row(&widths, |pen, col| write_cell(pen, panel, Cell::at(row, col))));
        }
        line(self, &rule);
    }

    fn rule(&mut self, widths: &[usize; 9]) {
        for stack in widths.chunks(3) {
            self.plain("+");
            self.repeat('-', stack.iter().sum::<usize>() + 4);
        }
        self.plain("+");
    }

    fn row(&mut self, widths: &[usize; 9], write_cell: impl Fn(&mut Self, usize)) {
        for (col, width) in widths.iter().enumerate() {
            if col % 3 == 0 {
                self.plain("| ");
            }
            let end = self.columns + width + 1;
            write_cell(self, col);
            self.repeat(' ', end.saturating_sub(self.columns));
        }
        self.plain("|");
    }

    /// One line that explains those of `entries` that are in use.
    fn legend(&mut self, entries: &[(bool, Ink, &str, &str)]) {
        let mut separator = "";
        for &(_, ink, sign, meaning) in entries.iter().filter(|entry| entry.0) {
            self.plain(separator);
            self.write(ink, sign);
            self.plain(" ");
            self.plain(meaning);
            separator = "  ";
        }
        if !separator.is_empty() {
            self.plain("\n");
        }
    }
}

impl fmt::Display for Scene {
    /// The grid and its legend, with ANSI colours. Each line ends in a newline.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(true))
    }
}

impl Scene {
    /// The grid and its legend as the terminal shows them, with no colour.
    pub fn plain(&self) -> String {
        self.text(false)
    }

    /// A grid cannot tell a sukaku's own marks from the candidates that are left, so its puzzle stands above.
    fn text(&self, has_colour: bool) -> String {
        let is_sukaku = !self.puzzle.is_classic() && matches!(self.content, Content::Position(_));
        let puzzle = if is_sukaku { self.puzzle_line() + "\n\n" } else { String::new() };
        puzzle + &self.grid_text(has_colour)
    }

    /// The puzzle as 81 cells, or a sukaku as 729 marks.
    pub(super) fn puzzle_line(&self) -> String {
        if self.puzzle.is_classic() {
            return self.puzzle.givens().to_string();
        }
        let marks = |cell| {
            let allowed = self.puzzle.allowed(cell);
            Digits::ALL
                .iter()
                .map(move |it| if allowed.contains(it) { char::from(b'0' + it.get()) } else { '.' })
        };
        Cells::ALL.iter().flat_map(marks).collect()
    }

    pub(super) fn grid_text(&self, has_colour: bool) -> String {
        let mut pen = Pen::new(has_colour);
        match &self.content {
            Content::Digits(values) => self.compact(&mut pen, &[*values], self.marks.clashing, "clash"),
            Content::Rivals(pair) => {
                self.compact(&mut pen, pair, pair[0].differences(&pair[1]), "the solutions differ");
            }
            Content::Position(position) => self.pencil_marks(&mut pen, position),
        }
        pen.text
    }

    fn compact(&self, pen: &mut Pen, grids: &[Grid], starred: Cells, meaning: &str) {
        let width = if starred.is_empty() { 1 } else { 2 };
        pen.grids(grids.len(), [width; 9], |pen, panel, cell| {
            let is_starred = starred.contains(cell);
            let usual = if self.puzzle.givens().get(cell).is_some() { Ink::Given } else { Ink::Plain };
            match grids[panel].get(cell) {
                Some(digit) => pen.digit(if is_starred { Ink::Removal } else { usual }, digit),
                None => pen.plain("."),
            }
            if is_starred {
                pen.write(Ink::Removal, "*");
            }
        });
        pen.legend(&[(!starred.is_empty(), Ink::Removal, "*", meaning)]);
    }

    fn pencil_marks(&self, pen: &mut Pen, position: &Position) {
        let marks = &self.marks;
        let special = (marks.removed | marks.placed | marks.pattern).cells()
            | marks.true_value.iter().map(|truth| truth.cell).collect::<Cells>();
        let write_cell = |pen: &mut Pen, cell| self.pencil_cell(pen, position, cell, special.contains(cell));
        let mut widths = [0; 9];
        let mut trial = Pen::new(false);
        for cell in Cells::ALL {
            trial.columns = 0;
            write_cell(&mut trial, cell);
            let width = &mut widths[cell.col().number()];
            *width = trial.columns.max(*width);
        }
        pen.grids(1, widths, |pen, _, cell| write_cell(pen, cell));
        pen.legend(&[
            (*self.puzzle.givens() != Grid::EMPTY, Ink::Given, "[n]", "given"),
            (*self.puzzle.givens() != *position.values(), Ink::Plain, "(n)", "filled in"),
            (
                !(marks.pattern_cells - marks.deadly - marks.broken_ends().cells()).is_empty(),
                Ink::Pattern,
                "*",
                "pattern",
            ),
            (!marks.deadly.is_empty(), Ink::Deadly, "#", "deadly pattern"),
            (!marks.clashing.is_empty(), Ink::Removal, "*", "clash"),
            (marks.broken_link.is_some(), Ink::Removal, "?", "broken link"),
            (!marks.removed.is_empty(), Ink::Removal, "-n", "removed"),
            (!marks.placed.is_empty(), Ink::Placement, "=n", "placed"),
            (marks.true_value.is_some(), Ink::TrueValue, "n!", "true value"),
        ]);
    }

    fn pencil_cell(&self, pen: &mut Pen, position: &Position, cell: Cell, is_special: bool) {
        let marks = &self.marks;
        if marks.clashing.contains(cell) {
            pen.write(Ink::Removal, "*");
        } else if marks.broken_link.is_some() && marks.broken_ends().cells().contains(cell) {
            pen.write(Ink::Removal, "?");
        } else if marks.deadly.contains(cell) {
            pen.write(Ink::Deadly, "#");
        } else if marks.pattern_cells.contains(cell) {
            pen.write(Ink::Pattern, "*");
        } else {
            pen.plain(" ");
        }
        let candidates = position.candidates(cell);
        if let Some(digit) = position.value(cell) {
            let is_given = self.puzzle.givens().get(cell).is_some();
            let (ink, open, close) = if is_given { (Ink::Given, "[", "]") } else { (Ink::Plain, "(", ")") };
            pen.write(ink, open);
            marks.write_digits(pen, ink, cell, digit.into());
            pen.write(ink, close);
        } else if candidates.is_empty() {
            pen.plain("()");
        } else if !is_special {
            candidates.iter().for_each(|digit| pen.digit(Ink::Plain, digit));
        }
        if is_special {
            marks.write_candidates(pen, cell, candidates);
        }
    }
}

impl Marks {
    /// The candidates that stay, then those removed, then the one placed.
    fn write_candidates(&self, pen: &mut Pen, cell: Cell, candidates: Digits) {
        let (removed, placed) = (self.removed.at(cell), self.placed.at(cell));
        for digit in candidates - removed - placed {
            let in_pattern = self.pattern.contains(Candidate::new(cell, digit));
            self.write_digits(pen, if in_pattern { Ink::Pattern } else { Ink::Plain }, cell, digit.into());
        }
        for (ink, sign, digits) in [(Ink::Removal, "-", removed), (Ink::Placement, "=", placed)] {
            if !digits.is_empty() {
                pen.write(ink, sign);
                self.write_digits(pen, ink, cell, digits);
            }
        }
    }

    fn write_digits(&self, pen: &mut Pen, ink: Ink, cell: Cell, digits: Digits) {
        for digit in digits {
            if self.true_value == Some(Candidate::new(cell, digit)) {
                pen.digit(Ink::TrueValue, digit);
                pen.write(Ink::TrueValue, "!");
            } else {
                pen.digit(ink, digit);
            }
        }
    }
}
