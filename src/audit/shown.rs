//! Grids in a log. One opens a solve as its puzzle, or shows how far the solve has come.

use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Grid, Position, Puzzle};
use crate::format::{self, Item};
use crate::notation::Conclusions;
use crate::transcript::runs;

/// A grid, with or without pencil marks.
pub(super) struct Shown {
    /// Where a solve would start, were this its puzzle.
    pub(super) start: Position,
    /// The digits that it shows as filled in.
    pub(super) values: Grid,
    /// The digits that it leaves possible. None if it has no pencil marks.
    marks: Option<Candidates>,
}

impl Shown {
    /// The `item` that the reader made of the text that starts with `line`.
    pub(super) fn new(item: &Item, line: &str) -> Self {
        let (start, puzzle) = (item.position(), item.puzzle());
        // A sukaku's puzzle keeps no mark that its givens rule out, so the marks come from the line itself.
        if let Some(run) = runs(line).find(|run| run.len() == 729 && item.progress().is_none()) {
            let mark = |(at, byte)| Some(Candidate::new(Cell::from_index(at / 9), Digit::from_ascii(byte)?));
            return Self::of_marks(item, run.bytes().enumerate().filter_map(mark).collect());
        }
        if puzzle.is_classic() || item.progress().is_some() {
            let marks = item.progress().map(|it| *it.all_candidates() | it.values().by_digit());
            return Self { values: *start.values(), start, marks };
        }
        let marks_of = |cell| puzzle.allowed(cell).iter().map(move |digit| Candidate::new(cell, digit));
        Self::of_marks(item, Cells::ALL.iter().flat_map(marks_of).collect())
    }

    pub(super) fn of_solution(solution: &Grid) -> Self {
        Self { start: Position::new(Puzzle::new(*solution)), values: *solution, marks: None }
    }

    fn of_marks(item: &Item, marks: Candidates) -> Self {
        // A lone mark is filled in once its peers have lost it.
        let is_filled = |entry: &Candidate| !marks[entry.digit].intersects(entry.cell.peers());
        let givens = item.puzzle().givens();
        let values =
            givens.restricted_to(givens.entries().filter(is_filled).map(|entry| entry.cell).collect());
        Self { start: item.position(), values, marks: Some(marks) }
    }

    /// The one position that `text` holds in any known format.
    pub(super) fn read(text: &str) -> Option<(Item, Self)> {
        let mut items = format::read_str(text);
        let item = items.next()?.ok().filter(|_| items.next().is_none())?;
        let shown = Self::new(&item, "");
        Some((item, shown))
    }

    /// Whether it keeps to what `puzzle` fixed, and so may be a stage of solving it.
    pub(super) fn keeps_to(&self, puzzle: &Puzzle) -> bool {
        match self.marks {
            Some(marks) => marks.iter().all(|mark| puzzle.allowed(mark.cell).contains(mark.digit)),
            None => self.values.restricted_to(puzzle.givens().filled()) == *puzzle.givens(),
        }
    }

    /// Whether it has the digits that were placed in `position`, and nearly all of its givens.
    pub(super) fn is_near(&self, position: &Position) -> bool {
        const MAX_LOST: usize = 3;
        let values = position.values();
        let lost: Cells = values.entries().filter(|&it| !self.values.holds(it)).map(|it| it.cell).collect();
        let placed = position.placed_cells();
        !placed.is_empty() && !lost.intersects(placed) && (1..=MAX_LOST).contains(&lost.len())
    }

    pub(super) const fn has_marks(&self) -> bool {
        self.marks.is_some()
    }

    /// Whether it leaves no cell a choice.
    pub(super) fn is_settled(&self) -> bool {
        self.start.is_filled() || self.marks.is_some_and(|marks| marks.len() == marks.cells().len())
    }

    /// Whether it is a full grid with no pencil marks.
    pub(super) fn is_solution(&self) -> bool {
        self.marks.is_none() && self.values.filled() == Cells::ALL
    }

    /// What it says beyond `position`, less the removals that its placements bring with them.
    pub(super) fn beyond(&self, position: &Position) -> Conclusions {
        let placed = self.values.by_digit() - position.values().by_digit();
        let mut after = position.clone();
        placed.iter().for_each(|value| after.place(value));
        let possible = *after.all_candidates() | position.values().by_digit();
        Conclusions { placed, removed: self.marks.map_or(Candidates::EMPTY, |marks| possible - marks) }
    }
}

/// Whether `line` is nine cells or more, of which one has several digits.
pub(super) fn is_pencil_row(line: &str) -> bool {
    let fields = fields(line);
    fields.len() >= 9 && fields.iter().any(|field| field.bytes().filter(u8::is_ascii_digit).count() > 1)
}

fn fields(line: &str) -> Vec<&str> {
    line.split([' ', '\t', '|', '│']).filter(|it| it.contains(|it: char| it.is_ascii_digit())).collect()
}

/// The removals and placements that a row of pencil marks shows as `16-9` and `13=7`. None if their cells are unclear.
pub(super) fn marks(row: Option<usize>, line: &str) -> Option<Conclusions> {
    let line = line.replace(['−', '–'], "-");
    let fields = fields(&line);
    let mut marks = Conclusions::default();
    for (col, field) in fields.iter().enumerate() {
        let mut sign = None;
        for byte in field.bytes() {
            if let (Some(sign), Some(digit)) = (sign, Digit::from_ascii(byte)) {
                let cell = Cell::at(row.filter(|_| fields.len() == 9)?, col);
                let marked = if sign == b'-' { &mut marks.removed } else { &mut marks.placed };
                marked.insert(Candidate::new(cell, digit));
            }
            sign = Some(byte).filter(|byte| b"-=".contains(byte)).or(sign);
        }
    }
    Some(marks)
}
