//! The trial of a solution counter. Dancing links gives the right answers.

mod puzzles;

use super::budget::Signal;
use super::source::starting_puzzle;
use super::{Breakdown, Program, ProgramError, Report, Trial, TrialVerdict};
use crate::board::{Cells, Grid, Position, Puzzle, Rng, Symmetry};
use crate::control::Control;
use crate::verify;
use puzzles::KINDS;
use std::fmt;

/// A counter in a scripting language takes far longer over a puzzle than a technique does.
const DEFAULT_PUZZLES: u64 = 2_000;
/// A counter that is slow on this many puzzles before its first answer is taken to answer none.
const MAX_SLOW_START: usize = 3;
/// The rounds that a kind of puzzle sits out after its first slow answer. Each further one multiplies them.
const REST_ROUNDS: u64 = 50;

/// A wrong answer of a counter, on a puzzle that has been shrunk.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Miscount {
    /// The givens.
    pub puzzle: Grid,
    /// 0, 1, or 2 for several.
    pub expected: u64,
    /// The counter's answer.
    pub got: u64,
    /// What a program wrote to standard error about this puzzle.
    #[serde(skip)]
    pub stderr: String,
}

impl fmt::Display for Miscount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The count is wrong: it answered {}, and the puzzle has ", self.got)?;
        match (self.expected, self.puzzle.clashes().next()) {
            (0, Some([p, q])) => write!(f, "no solution, since {p} and {q} clash."),
            (0, None) => f.write_str("no solution, though no givens clash."),
            (1, _) => f.write_str("one solution."),
            _ => f.write_str("several solutions."),
        }
    }
}

/// Reads the reply of a counter: a whole number, however large.
pub fn read_count(line: &str) -> Result<u64, ProgramError> {
    let digits = line.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let start: String = digits.chars().take(60).collect();
        return Err(ProgramError::nonsense(format!(
            "{start:?} is not a number of solutions, such as 0, 1 or 2"
        )));
    }
    Ok(digits.parse().unwrap_or(u64::MAX))
}

struct CounterRun<'a, 'c> {
    counter: &'a mut (dyn Program<Grid, u64> + 'c),
    control: Control<'a>,
    report: Report,
    last: Grid,
}

impl Trial<'_> {
    pub(super) fn run_counter(
        &self,
        name: &str,
        counter: &mut dyn Program<Grid, u64>,
        control: &Control,
    ) -> Report {
        let timer = self.budget.start(control);
        let report = Report { is_counter: true, ..Report::blank(name, self.seed) };
        let mut run = CounterRun { counter, control: timer.control, report, last: Grid::EMPTY };
        let most = self.budget.max_positions(DEFAULT_PUZZLES);
        let signal = |report: &Report| {
            control.report("puzzles", report.positions, most);
            let is_spent = most.is_some_and(|most| report.positions >= most) || timer.is_drawing_over();
            if report.miscount.is_some() {
                Signal::Finish
            } else {
                self.budget.signal(is_spent, report.fired)
            }
        };
        let end = run.try_all(self, signal).and_then(|end| run.counter.settle().map(|()| end));
        run.report.verdict = match (end, run.report.miscount.take()) {
            (Ok(_), Some(miscount)) => {
                run.report.miscount = Some(run.shrunk(miscount));
                TrialVerdict::Refuted
            }
            (Ok(Signal::Finish), None) if run.report.fired > 0 && run.report.slow.is_empty() => {
                TrialVerdict::Passed
            }
            (Ok(_) | Err(ProgramError::Stopped), _) => TrialVerdict::Unknown,
            (Err(error), _) => {
                run.report.breakdown = Some(run.breakdown(error));
                TrialVerdict::Unknown
            }
        };
        run.report
    }
}

impl CounterRun<'_, '_> {
    fn try_all(&mut self, trial: &Trial, signal: impl Fn(&Report) -> Signal) -> Result<Signal, ProgramError> {
        let samples =
            trial.replays.iter().chain(&trial.openings).map(|sample| sample.position.puzzle().givens());
        for &puzzle in trial.counter_replays.iter().chain(samples) {
            if self.report.miscount.is_none() {
                self.try_puzzle(puzzle)?;
            }
        }
        let mut rng = Rng::new(trial.seed);
        // For each kind, the round in which it is next tried.
        let mut due = vec![0_u64; KINDS.len()];
        for round in 0_u64.. {
            for (kind, due) in KINDS.iter().zip(&mut due).filter(|(_, due)| **due <= round) {
                if signal(&self.report) != Signal::Continue {
                    return Ok(signal(&self.report));
                }
                let Some(puzzle) = kind(&starting_puzzle(&trial.puzzles, &mut rng), &mut rng) else {
                    continue;
                };
                if !self.try_puzzle(Symmetry::random(&mut rng).grid(&puzzle))? {
                    *due = (round + 1).saturating_mul(REST_ROUNDS);
                }
            }
            if due.iter().all(|&due| due > round + 1) {
                due.fill(0);
            }
        }
        Ok(Signal::Abandon)
    }

    /// Whether the counter answered in time.
    fn try_puzzle(&mut self, puzzle: Grid) -> Result<bool, ProgramError> {
        self.last = puzzle;
        let is_hopeless = self.report.fired == 0 && self.report.slow.len() + 1 >= MAX_SLOW_START;
        let is_answered = match self.ask(puzzle) {
            Err(ProgramError::Slow(_)) if !is_hopeless => false,
            answer => answer.map(|miscount| self.report.miscount = miscount).map(|()| true)?,
        };
        self.report.slow.extend((!is_answered).then_some(puzzle));
        self.report.positions += 1;
        self.report.fired += u64::from(is_answered);
        Ok(is_answered)
    }

    fn ask(&mut self, puzzle: Grid) -> Result<Option<Miscount>, ProgramError> {
        if self.control.should_stop() {
            return Err(ProgramError::Stopped);
        }
        let got = self.counter.answer(&puzzle, &self.control)?;
        let expected = verify::count(&Puzzle::new(puzzle), 2).found().min(2);
        Ok((got.min(2) != expected).then(|| Miscount { puzzle, expected, got, stderr: String::new() }))
    }

    /// Fills the cells of a puzzle that has a solution, or blanks those of one that has none, for as
    /// long as the answer `fails`. An error other than a crash ends that.
    fn shrink(
        &mut self,
        mut puzzle: Grid,
        fails: impl Fn(&Result<Option<Miscount>, ProgramError>) -> bool,
    ) -> Grid {
        let goal = verify::count(&Puzzle::new(puzzle), 2).solutions().first().copied().unwrap_or(Grid::EMPTY);
        for cell in Cells::ALL.filter(|cell| puzzle.get(cell) != goal.get(cell)) {
            let mut plainer = puzzle;
            plainer.set(cell, goal.get(cell));
            match self.ask(plainer) {
                answer if fails(&answer) => puzzle = plainer,
                Ok(_) | Err(ProgramError::Crashed(_)) => {}
                Err(_) => break,
            }
        }
        puzzle
    }

    fn shrunk(&mut self, miscount: Miscount) -> Miscount {
        let is_alike =
            |other: &Miscount| (other.expected, other.got.min(2)) == (miscount.expected, miscount.got.min(2));
        let puzzle =
            self.shrink(miscount.puzzle, |answer| matches!(answer, Ok(Some(other)) if is_alike(other)));
        self.counter.take_stderr();
        match self.ask(puzzle) {
            Ok(Some(shrunk)) => Miscount { stderr: self.counter.take_stderr(), ..shrunk },
            _ => miscount,
        }
    }

    fn breakdown(&mut self, error: ProgramError) -> Breakdown {
        let (mut puzzle, mut stderr) = (self.last, self.counter.take_stderr());
        let is_same = |answer: &Result<_, _>| answer.as_ref().err() == Some(&error);
        if matches!(error, ProgramError::Crashed(_)) && is_same(&self.ask(puzzle)) {
            let plainest = self.shrink(puzzle, is_same);
            // The second asking follows a crash, so no earlier puzzle has a part in it.
            let is_confirmed = (0..2).all(|_| {
                self.counter.take_stderr();
                is_same(&self.ask(plainest))
            });
            if is_confirmed {
                (puzzle, stderr) = (plainest, self.counter.take_stderr());
            }
        }
        let position = Some(Position::new(Puzzle::new(puzzle)));
        Breakdown { error, number: self.report.positions + 1, position, stderr }
    }
}
