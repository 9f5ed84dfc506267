//! Judges the steps of one solve by the solutions of its puzzle.

use super::chains::Recent;
use super::line::Line;
use super::logged_step::LoggedStep;
use super::shown::Shown;
use super::text::{Closing, Reading, Sentence, Supposing};
use super::{Audit, NOT_UNDERSTOOD, UnjudgedLine, WrongStep};
use crate::board::{Cells, Count, Grid, Position, Uniqueness};
use crate::step::{Conclusion, Counterexample, Step};
use crate::verify::{self, SolutionFault};

const SUPPOSED: &str = "holds a false claim that may be only a supposition";

/// A solve, as far as it has been read.
pub(super) struct Replay {
    audit: Audit,
    start: Position,
    position: Position,
    recent: Recent,
    /// The solutions that the start holds. No sound step changes them.
    held: Count,
    /// After a wrong step or guess, later steps rest on it and are only counted.
    has_derailed: bool,
    /// Later steps may rest on a supposition, so a false one proves nothing.
    may_be_supposing: bool,
}

impl Replay {
    pub(super) fn new(line: &Line, start: Position) -> Self {
        let held = verify::count_held(&start, 2);
        let (puzzle, solutions) = (start.puzzle().clone(), held.uniqueness());
        let audit = Audit {
            line: line.number,
            puzzle,
            solutions,
            steps: 0,
            first_wrong: None,
            first_unjustified: None,
            checked_chains: 0,
            doubt: None,
        };
        let has_derailed = held.found() == 0;
        let mut replay = Self {
            audit,
            position: start.clone(),
            recent: Recent::default(),
            start,
            held,
            has_derailed,
            may_be_supposing: false,
        };
        if replay.is_filled() {
            replay.doubt(line, "gives a full grid, where the puzzle is needed");
        }
        replay
    }

    pub(super) const fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the steps so far.
    pub(super) const fn position(&self) -> &Position {
        &self.position
    }

    pub(super) const fn has_steps(&self) -> bool {
        self.audit.steps > 0
    }

    pub(super) const fn has_wrong_step(&self) -> bool {
        self.audit.first_wrong.is_some()
    }

    pub(super) const fn is_filled(&self) -> bool {
        self.position.is_filled()
    }

    pub(super) fn count_step(&mut self) {
        self.audit.steps += 1;
    }

    /// Records that `line` could not be judged.
    pub(super) fn doubt(&mut self, line: &Line, cause: &'static str) {
        if !self.has_derailed && self.audit.doubt.as_ref().is_none_or(|doubt| doubt.line.number > line.number)
        {
            self.audit.doubt = Some(UnjudgedLine { line: line.excerpt(), cause });
        }
    }

    /// Records that `line` keeps the rest of the solve from being judged.
    pub(super) fn give_up(&mut self, line: &Line, cause: &'static str) {
        self.doubt(line, cause);
        self.has_derailed = true;
    }

    /// Records that the solver takes a guess back. A wrong placement that names no technique may have been that guess.
    pub(super) fn take_wrong_placement_for_guess(&mut self) {
        let is_placement = |wrong: &mut Box<WrongStep>| {
            matches!(wrong.counterexample.wrong, Conclusion::Place(_))
                && !Sentence::new(&wrong.line.text, None).names_technique()
        };
        if let Some(wrong) = self.audit.first_wrong.take_if(is_placement) {
            self.audit.doubt.get_or_insert(UnjudgedLine { line: wrong.line, cause: SUPPOSED });
        }
    }

    /// Judges all that a line of text claims.
    pub(super) fn hear(&mut self, line: &Line, reading: &Reading) {
        if reading.is_incomplete {
            const NO_NOTATION: &str = "was not understood; if it names cells as A1 or (1,2), give --cells";
            self.doubt(line, if reading.needs_notation { NO_NOTATION } else { NOT_UNDERSTOOD });
        }
        let has_false_premise = self.refute(&reading.premises).is_some();
        let is_tentative =
            self.may_be_supposing || has_false_premise || reading.supposing >= Supposing::Conclusions;
        if is_tentative && self.refute(&reading.conclusions).is_some() {
            self.give_up(line, SUPPOSED);
        }
        self.conclude(line, &reading.conclusions);
        for &closing in &reading.closings {
            self.close(line, closing, is_tentative);
        }
        let has_false_closing = reading.mentioned_closings.iter().any(|&closing| !self.is_true(closing));
        if has_false_premise || has_false_closing || self.refute(&reading.asides).is_some() {
            self.doubt(line, SUPPOSED);
        }
        self.may_be_supposing |=
            reading.supposing >= if has_false_premise { Supposing::Premises } else { Supposing::Unread };
        if reading.is_step || !is_empty(&reading.conclusions) {
            self.count_step();
        }
    }

    /// Judges all that a step claims, and then its chain.
    pub(super) fn hear_step(&mut self, step: &LoggedStep, reading: &Reading) {
        if is_empty(&reading.conclusions) {
            return self.hear(&step.line, reading);
        }
        self.recent.push(&self.position);
        self.hear(&step.line, reading);
        // A chain may rest on a supposition, or on a line that was not understood.
        let is_sure = self.audit.doubt.is_none()
            && !self.may_be_supposing
            && reading.supposing < Supposing::Conclusions;
        match (!self.has_derailed).then(|| self.recent.check(step, &reading.conclusions)).flatten() {
            Some(Ok(())) => {}
            Some(Err(unjustified)) if is_sure => {
                self.audit.first_unjustified.get_or_insert(unjustified);
            }
            _ => return,
        }
        self.audit.checked_chains += 1;
    }

    /// Judges what a grid shows, and tells whether that was anything new.
    pub(super) fn see(&mut self, line: &Line, shown: &Shown) -> bool {
        // Whoever prints one of several solutions does not say that it is the only one.
        if shown.is_solution() && verify::solves(&shown.values, self.start.puzzle()) {
            return false;
        }
        let step = shown.beyond(&self.position);
        self.conclude(line, &step);
        !is_empty(&step)
    }

    /// Judges a solution that is given before the steps, and leaves the position as it is.
    pub(super) fn check_solution(&mut self, line: &Line, solution: &Grid) {
        if !verify::solves(solution, self.start.puzzle()) {
            self.doubt(line, "gives a grid that does not solve the puzzle");
        }
    }

    /// Judges `step`, and makes it if it is sound.
    pub(super) fn conclude(&mut self, line: &Line, step: &Step) {
        match self.refute(step) {
            Some(_) if self.may_be_supposing => self.give_up(line, SUPPOSED),
            Some(counterexample) => self.fail(line, step, counterexample, None),
            None => step.apply(&mut self.position),
        }
    }

    pub(super) fn finish(self) -> Audit {
        self.audit
    }

    fn fail(
        &mut self,
        line: &Line,
        step: &Step,
        counterexample: Counterexample,
        closing: Option<&'static str>,
    ) {
        let step = self.worth_showing(step, counterexample.wrong);
        self.audit.first_wrong =
            Some(Box::new(WrongStep { line: line.excerpt(), step, counterexample, closing }));
        self.has_derailed = true;
    }

    /// Judges a claim about the number of solutions. One that denies a solution loses it, as a wrong step does.
    fn close(&mut self, line: &Line, closing: Closing, is_tentative: bool) {
        if self.is_true(closing) {
            return;
        }
        let (cells, solution, cause) = match (closing, self.held.solutions()) {
            (Closing::NoSolution, [solution, ..]) if !is_tentative => {
                (self.position.open_cells(), solution, "the log denies that there is a solution")
            }
            (Closing::Unique, [first, second, ..]) if !is_tentative => {
                (first.differences(second), second, "the log claims a unique solution, and there are several")
            }
            _ => return self.doubt(line, "gives a number of solutions that was not confirmed"),
        };
        let Some(lost) = solution.restricted_to(cells).entries().chain(solution.entries()).next() else {
            return;
        };
        let wrong = Conclusion::Remove(lost);
        let counterexample = Counterexample { position: self.position.clone(), solution: *solution, wrong };
        self.fail(line, &Step::remove(lost.digit, lost.cell), counterexample, Some(cause));
    }

    /// Whether `closing` holds of the start or of its puzzle. All do once nothing more is judged.
    fn is_true(&self, closing: Closing) -> bool {
        const MAX_COUNT: u64 = 1000;
        let holds = |count: &Count| match closing {
            Closing::NoSolution => count.uniqueness() == Uniqueness::None,
            Closing::Unique => count.uniqueness() == Uniqueness::Unique,
            Closing::Multiple => count.uniqueness() == Uniqueness::Multiple,
            Closing::Counted(claimed) => count.found() == claimed && claimed <= MAX_COUNT,
        };
        let limit = if let Closing::Counted(claimed) = closing { claimed.clamp(1, MAX_COUNT) + 1 } else { 2 };
        let needs_recount = limit > 2 && self.held.found() > 1;
        self.has_derailed
            || if needs_recount { holds(&verify::count_held(&self.start, limit)) } else { holds(&self.held) }
            || !self.start.is_start() && holds(&verify::count(self.start.puzzle(), limit))
    }

    /// A conclusion of `step` that loses a solution.
    fn refute(&self, step: &Step) -> Option<Counterexample> {
        if self.has_derailed || is_empty(step) {
            return None;
        }
        if let Some(&solution) = self.held.unique_solution() {
            // Placing a digit on a false premise is the consequence, and the removal is the cause.
            let removals = Step::remove_all(*step.removed());
            let wrong =
                verify::contradiction(&removals, &solution).or(verify::contradiction(step, &solution))?;
            return Some(Counterexample { position: self.position.clone(), solution, wrong });
        }
        match verify::check_solutions(&self.position, step) {
            Ok(()) => None,
            Err(SolutionFault::False(counterexample)) => Some(*counterexample),
            Err(SolutionFault::Broken) => unreachable!("only sound steps are made, so a solution is left"),
        }
    }

    /// `step` without its removals of candidates that were gone already.
    fn worth_showing(&self, step: &Step, wrong: Conclusion) -> Step {
        let removed = Step::remove_all(*step.removed() & *self.position.all_candidates());
        let open: Cells = self.position.open_cells() | wrong.candidate().cell;
        let placed = step.placed().iter().filter(|value| open.contains(value.cell));
        placed.fold(removed, |step, value| step.and_place(value.digit, value.cell))
    }
}

/// The step that concludes what both do.
pub(super) fn united(step: Step, other: &Step) -> Step {
    let step = other.placed().iter().fold(step, |step, it| step.and_place(it.digit, it.cell));
    other.removed().digits().iter().fold(step, |step, digit| step.and_remove(digit, other.removed()[digit]))
}

pub(super) fn is_empty(step: &Step) -> bool {
    step.removed().is_empty() && step.placed().is_empty()
}
