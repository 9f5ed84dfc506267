//! The way from a parser to the caller. Here a puzzle meets what the lines around it say of it.

use super::item::Reading;
use super::sections::{Section, Sections};
use super::stages::{Move, Stages};
use super::unread::Unread;
use super::variant::RulesParagraph;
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
    variant: Option<Declaration>,
    rules: RulesParagraph,
    /// A title has been only a level of difficulty, so a later "Killer" is one too.
    has_grades: bool,
    /// The values of the last puzzle that came this way.
    last: Option<Grid>,
    /// It is a full grid that solves no puzzle above it, and is held since its puzzle may follow.
    is_full_held: bool,
    /// What is held waits only for rules that may stand below it.
    awaits_rules: bool,
    /// A puzzle came last, and nothing is declared.
    follows_puzzle: bool,
    last_blank_line: u64,
    /// A line since the last puzzle has named the classic rules.
    is_classic_stated: bool,
    /// The last puzzle has a label, and no rules above it, so the labels below it may be its own.
    is_in_record: bool,
}

/// A line that names a variant. It holds until a line names the classic rules.
struct Declaration {
    line: u64,
    name: String,
    /// A puzzle has been refused for it.
    is_reported: bool,
    /// It is worded as a heading, which stands above its puzzles.
    is_heading: bool,
}

impl Declaration {
    fn refuse(&mut self, line: u64) -> ReadError {
        self.is_reported = true;
        ReadError::new(line, format!("line {} declares {}", self.line, variant::refusal(&self.name)))
    }
}

fn solution_of(unread_line: u64, full: &Item) -> ReadError {
    let cause = format!("a full grid that may be the solution of line {unread_line}, which was not read");
    ReadError::new(full.line(), cause + "; it is not checked in its place")
}

impl Readings {
    /// Adds a reading that is complete. Outside a list it is held, since its rules may follow.
    pub(super) fn push(&mut self, reading: Reading) {
        let is_listed = self.follows_puzzle && !self.is_in_record;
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
        if !self.sections.is_idle() || self.variant.is_some() || self.unread.puzzle_line().is_some() {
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
        self.is_classic_stated = false;
        self.rules.end();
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
        match (&mut self.variant, unread) {
            (Some(variant), _) => Err(variant.refuse(item.line())),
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
        self.has_grades |= variant::is_grade_alone(text);
        let named = variant::declared(text).filter(|_| !(self.has_grades && variant::may_be_grade(text)));
        let in_paragraph = self.rules.read(text);
        let is_heading = in_paragraph.is_none() && !text.contains(": ") && variant::words(text).len() <= 5;
        if let Some(name) = named.or(in_paragraph) {
            self.variant = Some(Declaration { line, name, is_reported: false, is_heading });
            if self.is_in_record && !is_heading && self.is_held_just_above() {
                self.refuse_held();
            }
        } else if variant::declares_classic(text) {
            self.end_declaration();
            self.is_classic_stated = true;
        }
    }

    /// Rules that stand directly below a puzzle, and above a blank line, may well be that puzzle's.
    pub(super) fn pass_blank_line(&mut self, line: u64) {
        self.rules.read("");
        if self.variant.as_ref().is_some_and(|it| !it.is_heading) && self.is_held_just_above() {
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
        let has_label = text.split_once(": ").is_some_and(|(label, _)| variant::words(label) == ["puzzle"]);
        self.is_in_record = has_label && !self.is_classic_stated;
    }

    pub(super) fn declare(&mut self, line: u64, name: String) {
        self.follows_puzzle = false;
        self.variant = Some(Declaration { line, name, is_reported: false, is_heading: true });
    }

    /// Ends the reach of a declaration that has refused a puzzle.
    pub(super) fn end_declaration(&mut self) {
        self.variant.take_if(|variant| variant.is_reported);
    }

    /// Takes a line of a quoted field that runs over several.
    pub(super) fn pass_over_field(&mut self, line: u64, text: &str) {
        self.pass_over(line, "", text);
        if let Some(name) = variant::in_free_text(text) {
            self.declare(line, name);
            self.refuse_held();
        }
    }

    /// Applies a declaration that no puzzle has followed to the puzzle above it, and to that puzzle's solution.
    fn refuse_held(&mut self) {
        let Some(variant) = self.variant.as_mut().filter(|it| !it.is_reported) else { return };
        for held in self.stages.held_mut().iter_mut().chain(self.sections.waiting_mut()) {
            if let Ok(line) = held.as_ref().map(Item::line) {
                *held = Err(variant.refuse(line));
            }
        }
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
        if std::mem::take(&mut self.awaits_rules) && self.variant.is_none() {
            self.ready.extend(self.stages.release());
        }
    }

    /// Reports what the end of the input leaves unaccounted for.
    pub(super) fn finish(&mut self) {
        self.refuse_held();
        self.refuse_held_solution();
        self.release();
        if let Some(Declaration { line, name, is_reported: false, .. }) = self.variant.take() {
            self.ready.push_back(Err(ReadError::new(
                line,
                format!("this line declares {}", variant::refusal(&name)),
            )));
        }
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
