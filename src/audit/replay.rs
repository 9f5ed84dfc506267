//! Judges the steps of one solve by the solutions of its puzzle.

use super::chains::{Reason, Recent};
use super::closing::Closing;
use super::outcome::{Audit, WrongStep};
use super::shown::Shown;
use crate::board::{Candidates, Count, Digits, Grid, Position, Uniqueness};
use crate::chain::Solutions;
use crate::notation::{CellSpelling, Conclusions, Statement};
use crate::step::{Conclusion, Counterexample};
use crate::transcript::Line;
use crate::verify;

pub(super) const NOT_UNDERSTOOD: &str = "was not understood";
const SUPPOSED: &str = "holds a false claim that may be only a supposition";

/// A solve, as far as it has been read.
pub(super) struct Replay {
    audit: Audit,
    pub(super) spelling: CellSpelling,
    position: Position,
    /// The position before the marks of the last grid. They illustrate the step that follows them.
    unmarked: Option<Position>,
    recent: Recent,
    solutions: Solutions,
    /// After a wrong step, later steps rest on it and are only counted.
    has_derailed: bool,
}

impl Replay {
    pub(super) fn new(line: &Line, start: Position, spelling: CellSpelling) -> Self {
        let (solutions, position) = (Solutions::held_by(&start), start.clone());
        let uniqueness = solutions.count().uniqueness();
        let (steps, first_wrong, first_unjustified, checked_chains, first_unread) = Default::default();
        let audit = Audit {
            line: line.number,
            start,
            solutions: uniqueness,
            steps,
            first_wrong,
            first_unjustified,
            checked_chains,
            first_unread,
        };
        let (recent, has_derailed) = (Recent::default(), uniqueness == Uniqueness::None);
        let mut replay = Self { audit, spelling, position, unmarked: None, recent, solutions, has_derailed };
        if replay.position.is_filled() {
            replay.doubt(line, "gives a full grid, where the puzzle is needed");
        }
        replay
    }

    /// What has been found so far.
    pub(super) const fn audit(&self) -> &Audit {
        &self.audit
    }

    pub(super) fn finish(self) -> Audit {
        self.audit
    }

    /// The position after the steps so far.
    pub(super) const fn position(&self) -> &Position {
        &self.position
    }

    pub(super) const fn count_step(&mut self) {
        self.audit.steps += 1;
    }

    /// Records that `line` could not be judged.
    pub(super) fn doubt(&mut self, line: &Line, cause: &'static str) {
        let is_first = self.audit.first_unread.as_ref().is_none_or(|(first, _)| first.number > line.number);
        if is_first && !self.has_derailed {
            self.audit.first_unread = Some((line.excerpt(), cause));
        }
    }

    /// Records that `line` names a cell, and that `statement` is not all that it may conclude.
    pub(super) fn doubt_statement(&mut self, line: &Line, statement: &Statement) {
        const NO_SPELLING: &str = "was not understood; if it names cells as A1 or (1,2), give --cells";
        let needs_spelling = statement.has_undeclared_cell && self.spelling == CellSpelling::Standard;
        self.doubt(line, if needs_spelling { NO_SPELLING } else { NOT_UNDERSTOOD });
    }

    /// Records that `line` keeps the rest of the solve from being judged.
    pub(super) fn give_up(&mut self, line: &Line, cause: &'static str) {
        self.doubt(line, cause);
        self.has_derailed = true;
    }

    /// Judges the conclusions of text that is no step's result, so that any of them may be a supposition.
    pub(super) fn judge_aside(&mut self, line: &Line, statement: &Statement) {
        if statement.unread.is_some() {
            self.doubt_statement(line, statement);
        }
        if self.refute(&statement.all).is_some() {
            self.doubt(line, SUPPOSED);
        }
    }

    /// Judges a step's conclusions, makes them, and then checks its chain.
    pub(super) fn judge_step(&mut self, line: &Line, statement: &Statement, reason: &Reason) {
        let result = &statement.result;
        if result.is_empty() {
            return self.judge_aside(line, statement);
        }
        self.count_step();
        let before = self.unmarked.take().unwrap_or_else(|| self.position.clone());
        self.recent.push(&self.position);
        if !(statement.is_tentative && self.refute(result).is_some()) {
            self.conclude(line, result);
        }
        self.judge_aside(line, statement);
        if self.has_derailed {
            return;
        }
        // A chain may rest on a supposition, or on a line that was not understood.
        let is_sure = self.audit.first_unread.is_none() && !statement.is_tentative;
        match self.recent.check(line, (reason, self.spelling), result, &before) {
            Some(Ok(())) => {}
            Some(Err(unjustified)) if is_sure => {
                self.audit.first_unjustified.get_or_insert(unjustified);
            }
            _ => return,
        }
        self.audit.checked_chains += 1;
    }

    /// Judges what a grid shows, and tells whether that was anything new.
    pub(super) fn judge_grid(&mut self, line: &Line, shown: &Shown) -> bool {
        self.unmarked = None;
        // Whoever prints one of several solutions does not say that it is the only one.
        if shown.is_solution() && self.is_solved_by(&shown.values) {
            return false;
        }
        let news = shown.beyond(&self.position);
        self.conclude(line, &news);
        !news.is_empty()
    }

    /// Judges the removals and placements that are marked in a row of a grid.
    pub(super) fn judge_marks(&mut self, line: &Line, marks: &Conclusions) {
        if !marks.is_empty() {
            self.unmarked.get_or_insert_with(|| self.position.clone());
            self.conclude(line, marks);
        }
    }

    pub(super) fn is_solved_by(&self, grid: &Grid) -> bool {
        verify::solves(grid, self.audit.puzzle())
    }

    /// Judges `conclusions`, and makes them if they are true.
    pub(super) fn conclude(&mut self, line: &Line, conclusions: &Conclusions) {
        match self.refute(conclusions) {
            Some(counterexample) => self.fail(line, conclusions, counterexample, None),
            None => conclusions.step().apply(&mut self.position),
        }
    }

    /// Judges a claim about the number of solutions. One that denies a solution loses it, as a wrong step does.
    pub(super) fn judge_closing(&mut self, line: &Line, closing: Closing) {
        if self.has_derailed || self.is_true(closing) {
            return;
        }
        let (cells, solution, cause) = match (closing, self.solutions.count().solutions()) {
            (Closing::NoSolution, [solution, ..]) => {
                (self.position.open_cells(), *solution, "the log denies that there is a solution")
            }
            (Closing::Unique, [first, second, ..]) => (
                first.differences(second),
                *second,
                "the log claims a unique solution, and there are several",
            ),
            _ => return self.doubt(line, "gives a number of solutions that was not confirmed"),
        };
        if let Some(lost) = solution.restricted_to(cells).entries().chain(solution.entries()).next() {
            let wrong = Conclusion::Remove(lost);
            let counterexample = Counterexample { position: self.position.clone(), solution, wrong };
            self.fail(line, &Conclusions::from_iter([wrong]), counterexample, Some(cause));
        }
    }

    /// Whether `closing` holds of the start or of its puzzle.
    fn is_true(&self, closing: Closing) -> bool {
        const MAX_COUNT: u64 = 1000;
        let holds = |count: Count| match closing {
            Closing::NoSolution => count.uniqueness() == Uniqueness::None,
            Closing::Unique => count.uniqueness() == Uniqueness::Unique,
            Closing::Multiple => count.uniqueness() == Uniqueness::Multiple,
            Closing::Counted(claimed) => count.found() == claimed && claimed <= MAX_COUNT,
        };
        let (start, held) = (&self.audit.start, self.solutions.count().clone());
        let limit = if let Closing::Counted(claimed) = closing { claimed.clamp(1, MAX_COUNT) + 1 } else { 2 };
        holds(if limit > 2 && held.found() > 1 { verify::count_held(start, limit) } else { held })
            || !start.is_start() && holds(verify::count(start.puzzle(), limit))
    }

    fn refute(&self, conclusions: &Conclusions) -> Option<Counterexample> {
        if self.has_derailed { None } else { self.solutions.refute(&self.position, conclusions) }
    }

    fn fail(
        &mut self,
        line: &Line,
        conclusions: &Conclusions,
        counterexample: Counterexample,
        closing: Option<&'static str>,
    ) {
        // The picture leaves out what the position shows already.
        let open = self.position.open_cells() | counterexample.wrong.candidate().cell;
        let placed = conclusions.placed & Candidates::new(Digits::ALL, open);
        let step = Conclusions { placed, ..conclusions.new_in(&self.position) }.step();
        self.audit.first_wrong =
            Some(Box::new(WrongStep { line: line.excerpt(), step, counterexample, closing }));
        self.has_derailed = true;
    }
}
