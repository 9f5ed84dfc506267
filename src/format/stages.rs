//! One game in several grids or lines: the sections of an .sdk file, Simple Sudoku's stages and moves, and our posts.

use super::error::Cause;
use super::item::Item;
use super::words::{SOLUTION_NAMES, is_one_of};
use crate::board::{Candidate, Cell, Cells, Digit, Digits, Grid, Puzzle};

/// What the next grid is, by the heading above it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Puzzle,
    /// The givens again, with the placed digits.
    State,
    Solution,
    /// One of a list of solutions, as at the end of a book.
    Solutions,
    /// A grid that says nothing that we keep.
    Aside,
}

impl Section {
    /// The section that a line such as `[Puzzle]` opens.
    pub(super) fn opened_by(line: &str) -> Option<Self> {
        match line.strip_prefix('[')?.strip_suffix(']')?.trim().to_ascii_lowercase().as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "solution" => Some(Self::Solution),
            "pencilmarks" | "colours" | "pencilmarkcolours" => Some(Self::Aside),
            _ => None,
        }
    }

    /// The section that a line names before its colon or `=`, as `Solution: …` does. `Solution 2` is one of a list.
    pub(super) fn named_by(line: &str) -> Option<Self> {
        let name =
            line.split([':', '=']).next().filter(|name| name.len() < 20)?.trim_matches([' ', '\t', '*', '-']);
        if name.eq_ignore_ascii_case("puzzle") && line.contains(':') {
            return Some(Self::Puzzle);
        }
        let bare = name.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ' || it == '#');
        let section =
            if bare != name || name.ends_with(['s', 'S']) { Self::Solutions } else { Self::Solution };
        is_one_of(&SOLUTION_NAMES, bare).then_some(section)
    }
}

/// What a grid of nine rows shows, before it is known whose puzzle it is.
pub(super) struct Drawing {
    /// The digits in square brackets.
    pub(super) givens: Grid,
    /// The digits in brackets of either kind.
    pub(super) values: Grid,
    /// All digits of each cell.
    pub(super) digits: [Digits; 81],
    pub(super) has_candidates: bool,
}

impl Drawing {
    /// The position of `puzzle` that this is a picture of, as a post has it below the puzzle's line.
    pub(super) fn picture_of(&self, puzzle: &Item, as_read: &Item) -> Option<Item> {
        let start = puzzle.puzzle();
        if !self.has_candidates && self.values == Grid::EMPTY {
            return (as_read.puzzle().givens() == start.givens()).then(|| puzzle.clone());
        }
        let is_allowed = Cells::ALL.iter().all(|cell| {
            self.digits[cell.index()].is_subset(start.allowed(cell)) || self.values.get(cell).is_some()
        });
        if start.is_classic() && as_read.puzzle() == start {
            return Some(as_read.clone());
        }
        // A line cannot tell a given from a cell that allows one digit, but brackets can.
        let has_its_givens = self.givens.entries().all(|given| start.givens().holds(given));
        let is_ours = self.values != Grid::EMPTY || !start.is_classic();
        let allowed = std::array::from_fn(|at| start.allowed(Cell::from_index(at)));
        let game = Item::played(Puzzle::with_marks(self.givens, allowed), &self.values, &self.digits);
        game.ok().filter(|_| is_ours && has_its_givens && is_allowed)
    }
}

/// A line below the grid of an .ss file. `I326` places 6 in cell 32, counted from 0, and `E32006` strikes it.
#[derive(Clone, Copy)]
pub(super) struct Move {
    candidate: Candidate,
    is_placed: bool,
}

impl Move {
    pub(super) fn of(line: &str) -> Option<Self> {
        let ([b'I' | b'i', _, _, digit] | [b'E' | b'e', _, _, b'0', b'0', digit]) = *line.as_bytes() else {
            return None;
        };
        let index = line.get(1..3)?.parse().ok().filter(|&index: &usize| index < 81)?;
        let candidate = Candidate::new(Cell::from_index(index), Digit::from_ascii(digit)?);
        Some(Self { candidate, is_placed: line.starts_with(['I', 'i']) })
    }

    pub(super) fn apply(self, item: Item) -> Result<Item, Cause> {
        let mut position = item.position();
        let Candidate { cell, digit } = self.candidate;
        if self.is_placed && position.value(cell).is_some_and(|it| it != digit) {
            return Err(format!("{digit} is placed in {cell}, which already holds another digit"));
        }
        if self.is_placed {
            position.place(self.candidate)
        } else {
            position.remove(self.candidate)
        }
        Ok(item.advanced_to(Item::at(position)))
    }
}
