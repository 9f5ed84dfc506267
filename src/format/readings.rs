//! The way from a parser to the caller. Here a puzzle meets what the lines around it say of it.

use super::item::Reading;
use super::sections::{Section, Sections};
use super::stages::{Move, Stages};
use super::unread::Unread;
use super::variant::Declarations;
use super::{Item, ReadError, placements, variant};
use crate::board::{Digits, Grid};
use std::collections::VecDeque;

/// The readings that are ready, and those that later lines may still change.
#[derive(Default)]
pub(super) struct Readings {
    ready: VecDeque<Reading>,
    sections: Sections,
    stages: Stages,
    unread: Unread,
    declarations: Declarations,
    /// The values of the last puzzle that came this way.
    last: Option<Grid>,
    /// It is a full grid that solves no puzzle above it, and is held since its puzzle may follow.
    is_full_held: bool,
    /// What is held waits only for rules that may stand below it.
    awaits_rules: bool,
    /// A puzzle came last, and nothing is declared.
    follows_puzzle: bool,
    last_blank_line: u64,
}

fn solution_of(unread_line: u64, full: &Item) -> ReadError {
    let cause = format!("a full grid that may be the solution of line {unread_line}, which was not read");
    ReadError::new(full.line(), cause + "; it is not checked in its place")
}

impl Readings {
    /// Adds a reading that is complete. Outside a list it is held, since its rules may follow.
    pub(super) fn push(&mut self, reading: Reading) {
        let is_listed = self.follows_puzzle;
        let reading = self.admit(reading);
        let (is_read, is_solution) = (reading.is_ok(), self.solves_held(&reading));
        if !is_solution {
            self.ready.extend(self.stages.release());
        }
        if is_read && self.sections.is_idle() && (is_solution || self.is_full_held || !is_listed) {
            self.awaits_rules = !self.is_full_held;
            self.stages.hold(reading);
        } else {
            self.ready.extend(self.stages.release());
            self.sections.add(reading, &mut self.ready);
        }
        self.follows_puzzle = is_read && self.sections.is_idle();
    }

    /// Whether `reading` is the solution of the one puzzle that is held.
    fn solves_held(&self, reading: &Reading) -> bool {
        let ([Ok(puzzle)], Ok(full)) = (self.stages.held(), reading) else { return false };
        full.is_full() && !puzzle.is_full() && puzzle.values().entries().all(|it| full.values().holds(it))
    }

    /// Adds the fault of a full grid with a slip. It is no puzzle, so the full grids around it are read.
    pub(super) fn push_spoiled_solution(&mut self, fault: ReadError) {
        if !self.sections.is_idle() || !self.declarations.is_empty() || self.unread.puzzle_line().is_some() {
            return self.push(Err(fault));
        }
        self.ready.extend(self.stages.release().chain([Err(fault)]));
    }

    /// Adds a grid of nine rows, with its `marks` if it shows candidates.
    pub(super) fn push_grid(&mut self, reading: Reading, marks: Option<&[Digits; 81]>) {
        if !self.sections.is_idle() {
            return self.push(reading);
        }
        let reading = self.admit(reading);
        if marks.is_none() && !self.stages.is_open() && self.solves_held(&reading) {
            return self.stages.hold(reading);
        }
        self.ready.extend(self.stages.add(reading, marks));
    }

    /// Refuses a puzzle of a declared variant, and a full grid that may solve a puzzle that was not read.
    fn admit(&mut self, reading: Reading) -> Reading {
        (self.follows_puzzle, self.awaits_rules) = (false, false);
        self.declarations.pass_item();
        if self.solves_held(&reading) {
            self.refuse_held();
        }
        if let Err(fault) = &reading {
            // What cannot be read below a declaration may be its cages or regions.
            if !fault.is_of_variant() {
                self.refuse_held();
            }
            self.unread.add_fault(fault.line());
        }
        let is_in_list = self.is_full_held;
        if !reading.as_ref().is_ok_and(Item::is_full) {
            self.refuse_held_solution();
        }
        self.is_full_held = false;
        let item = reading?;
        let unread = self.unread.puzzle_line();
        self.unread = if item.is_full() { self.unread.after_solution() } else { Unread::default() };
        let last = self.last.replace(*item.values());
        let solves_last = || last.is_some_and(|last| last.entries().all(|entry| item.values().holds(entry)));
        if item.is_full() && variant::is_jigsaw_map(item.values().values()) {
            self.declare(item.line(), "jigsaw".to_owned());
            self.refuse_held();
        }
        match (self.declarations.refuse(item.line()), unread) {
            (Some(error), _) => Err(error),
            (None, Some(line)) if item.is_full() => Err(solution_of(line, &item)),
            _ => {
                self.is_full_held = item.is_full() && !is_in_list && !solves_last();
                Ok(item)
            }
        }
    }

    /// Refuses the full grid above text that could be its puzzle.
    fn refuse_held_solution(&mut self) {
        if let Some(line) = self.unread.puzzle_line().filter(|_| self.is_full_held)
            && let Some(held) = self.stages.held_mut().last_mut()
            && let Ok(item) = held
        {
            *held = Err(solution_of(line, item));
        }
    }

    /// Takes note of a title, a comment or a remark. `data` is the part of it that could be a puzzle.
    pub(super) fn pass_over(&mut self, line: u64, text: &str, data: &str) {
        self.follows_puzzle = false;
        self.stages.close();
        self.unread.add_text(line, data);
        if self.declarations.read(line, text, self.is_held_just_above()) {
            self.refuse_held();
        }
    }

    /// Rules that stand directly below a puzzle, and above a blank line, may well be that puzzle's.
    pub(super) fn pass_blank_line(&mut self, line: u64) {
        if self.declarations.read_blank_line() && self.is_held_just_above() {
            self.refuse_held();
        }
        (self.last_blank_line, self.follows_puzzle) = (line, false);
    }

    fn is_held_just_above(&self) -> bool {
        matches!(self.stages.held().last(), Some(Ok(item)) if self.last_blank_line < item.line())
    }

    /// Reports the placements in a `remark` beside cells, which are read without them.
    pub(super) fn note_placements(&mut self, line: u64, remark: &str) {
        if placements::is_list(remark) {
            self.stop_awaiting_rules();
            self.ready.push_back(Err(ReadError::new(line, placements::LISTED_PLACEMENTS)));
        }
    }

    /// Takes note of the label before a puzzle on its `line`.
    pub(super) fn note_label(&mut self, line: u64, text: &str) {
        self.unread.add_label(line, text);
    }

    pub(super) fn declare(&mut self, line: u64, name: String) {
        self.follows_puzzle = false;
        self.declarations.declare(line, name);
    }

    /// Whether a declaration stands that has refused no puzzle yet.
    pub(super) fn has_new_declaration(&self) -> bool {
        self.declarations.is_new()
    }

    /// Ends the reach of a declaration that has refused a puzzle.
    pub(super) fn end_declaration(&mut self) {
        self.declarations.end();
    }

    /// Applies a declaration that no puzzle has followed to the puzzle above it, and to that puzzle's solution.
    fn refuse_held(&mut self) {
        self.declarations.refuse_above(self.stages.held_mut().iter_mut().chain(self.sections.waiting_mut()));
    }

    pub(super) fn open(&mut self, line: u64, section: Section) {
        if self.sections.awaits_puzzle() && section != Section::Puzzle {
            self.push(Err(ReadError::new(line, "the [Puzzle] section above this line holds no puzzle")));
        }
        self.follows_puzzle = false;
        self.ready.extend(self.stages.release());
        self.sections.open(section, &mut self.ready);
    }

    /// Applies a move to the grid above it.
    pub(super) fn play(&mut self, line: u64, step: Move) {
        self.stop_awaiting_rules();
        if !self.stages.play(line, step) {
            self.push(Err(ReadError::new(line, "a move of Simple Sudoku with no grid above it")));
        }
    }

    /// Stops waiting for more of the last puzzle.
    pub(super) fn release(&mut self) {
        self.ready.extend(self.stages.release().chain(self.sections.release()));
    }

    /// Stops waiting for rules below the last puzzle, unless some have come. The next line may be long in coming.
    #[inline]
    pub(super) fn stop_awaiting_rules(&mut self) {
        if std::mem::take(&mut self.awaits_rules) && self.declarations.is_empty() {
            self.ready.extend(self.stages.release());
        }
    }

    /// Reports what the end of the input leaves unaccounted for.
    pub(super) fn finish(&mut self) {
        self.refuse_held();
        self.refuse_held_solution();
        self.release();
        self.ready.extend(self.declarations.finish().map(Err));
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Reading> {
        self.ready.pop_front()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.ready.is_empty()
    }

    /// Whether the next puzzle would be ready just as it is.
    #[inline]
    pub(super) fn passes_through(&self) -> bool {
        self.follows_puzzle && self.stages.held().is_empty()
    }
}
