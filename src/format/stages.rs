//! Saved games that take several grids or lines, as Simple Sudoku writes them.

use super::Item;
use super::error::Cause;
use super::grid::MIN_GIVENS;
use super::item::{Reading, located};
use crate::board::{Candidate, Cell, Digit, Digits};

/// The last grids, which what follows may still add to.
#[derive(Default)]
pub(super) struct Stages {
    /// One grid, or the givens and then the values.
    held: Vec<Reading>,
    /// They are plain grids, and no words have followed them.
    is_open: bool,
}

impl Stages {
    /// Takes a grid, with its `marks` if it shows candidates. Gives the grids that are now complete.
    pub(super) fn add(&mut self, reading: Reading, marks: Option<&[Digits; 81]>) -> Vec<Reading> {
        let is_next_stage = match (self.held.last(), &reading) {
            (Some(Ok(last)), Ok(item)) if self.is_open && last.values().filled().len() >= MIN_GIVENS => {
                item.progress().is_none() && last.values().entries().all(|entry| item.values().holds(entry))
            }
            _ => false,
        };
        self.is_open = marks.is_none() && reading.as_ref().is_ok_and(|item| item.progress().is_none());
        if let (true, Some(marks), [Ok(givens), values @ ..]) = (is_next_stage, marks, &self.held[..]) {
            let values = values.first().and_then(|it| it.as_ref().ok());
            let game = Item::played(givens.puzzle().clone(), values.unwrap_or(givens).values(), marks);
            // Two grids are also how people post a puzzle and their marks, and each needs its verdict.
            if values.is_some() || game.as_ref().is_ok_and(|game| game.progress().is_none()) {
                self.held = vec![located(givens.line(), game)];
                return Vec::new();
            }
        }
        let complete = self.held.drain(..self.held.len() - usize::from(is_next_stage)).collect();
        self.held.push(reading);
        complete
    }

    /// Applies a move on `line` to the last grid. False if there is none.
    pub(super) fn play(&mut self, line: u64, step: Move) -> bool {
        self.is_open = false;
        let Some(last) = self.held.last_mut() else { return false };
        if let Ok(item) = last {
            let first_line = item.line();
            *last = located(line, step.apply(item)).map(|item| item.on_line(first_line));
        }
        true
    }

    /// Holds a reading to which no later grid adds.
    pub(super) fn hold(&mut self, reading: Reading) {
        self.held.push(reading);
        self.close();
    }

    pub(super) const fn close(&mut self) {
        self.is_open = false;
    }

    pub(super) const fn is_open(&self) -> bool {
        self.is_open
    }

    pub(super) fn held(&self) -> &[Reading] {
        &self.held
    }

    pub(super) fn held_mut(&mut self) -> &mut [Reading] {
        &mut self.held
    }

    pub(super) fn release(&mut self) -> impl Iterator<Item = Reading> {
        self.held.drain(..)
    }
}

/// A line below the grid of an .ss file. Its cell is counted from 0.
#[derive(Clone, Copy)]
pub(super) enum Move {
    /// `I326` places 6 in cell 32.
    Insert(Candidate),
    /// `E32006` strikes 6 from cell 32.
    Exclude(Candidate),
}

impl Move {
    pub(super) fn of(line: &str) -> Option<Self> {
        let (kind, digit): (fn(Candidate) -> Self, _) = match *line.as_bytes() {
            [b'I' | b'i', _, _, digit] => (Self::Insert, digit),
            [b'E' | b'e', _, _, b'0', b'0', digit] => (Self::Exclude, digit),
            _ => return None,
        };
        let index = line.get(1..3)?.parse().ok().filter(|&index: &usize| index < 81)?;
        Some(kind(Candidate::new(Cell::from_index(index), Digit::from_ascii(digit)?)))
    }

    fn apply(self, item: &Item) -> Result<Item, Cause> {
        let mut position = item.position();
        match self {
            Self::Insert(Candidate { cell, digit }) if position.value(cell).is_some_and(|it| it != digit) => {
                return Err(format!("{digit} is placed in {cell}, which already holds another digit"));
            }
            Self::Insert(candidate) => position.place(candidate),
            Self::Exclude(candidate) => position.remove(candidate),
        }
        Ok(Item::at(position))
    }
}
