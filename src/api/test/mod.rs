//! Hunting for a position in which a technique, a solver or a counter is wrong.

mod input;
pub(super) mod json;
mod page;

pub use crate::trial::{Report as TestReport, Subject as TestSubject};
pub use input::TestPosition;

use super::{Control, RequestError, Status};
use crate::step::Technique;
use crate::technique;
use crate::trial::{Trial, TrialVerdict};
use serde::Deserialize;

/// So many of the supplied puzzles are also tried just as they stand.
const PUZZLES_TRIED_FIRST: usize = 100;

/// The options of [`test()`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TestOptions {
    /// How many positions to try. With no other budget it is 10,000, and 2,000 for a counter.
    pub positions: Option<u64>,
    /// How long the whole test may take.
    pub seconds: Option<f64>,
    /// Go on until the subject, and each of its labels, has fired this often.
    pub firings: Option<u64>,
    /// The seed of the positions.
    pub seed: u64,
    /// Use only positions where these techniques or families find nothing.
    pub after: Vec<String>,
    /// Plant this technique's pattern, and count its conclusions that the subject misses.
    pub like: Option<String>,
    /// Also draw positions from solves of these.
    pub puzzles: Vec<TestPosition>,
    /// Try these first. From the start of a puzzle, the subject's replies are played forward.
    pub replay: Vec<TestPosition>,
    /// Also send a program puzzles with several solutions.
    pub any_puzzle: bool,
    /// Also use pencil-mark puzzles.
    pub pencil_marks: bool,
    /// Leave the near misses out, to measure what they add.
    pub no_near_misses: bool,
    /// After a pass, compare the subject with the catalog.
    pub novelty: bool,
}

/// Hunts for a position in which `subject` is wrong, shrinks it, and looks for a puzzle that leads there.
///
/// ```
/// use soundoku::api::{self, Control, Status, TestOptions, TestSubject};
/// use soundoku::{Position, trial::Reply};
///
/// let mut solver = |_: &Position| "guess: r1c1=5".parse::<Reply>();
/// let mut options = TestOptions::default();
/// options.positions = Some(20);
/// let report = api::test(TestSubject::Program("mine", &mut solver), &options, &Control::new())?;
/// assert_eq!((report.status(), report.labels[0].name()), (Status::Wrong, "guess"));
/// # Ok::<(), api::RequestError>(())
/// ```
pub fn test(
    subject: TestSubject,
    options: &TestOptions,
    control: &Control,
) -> Result<TestReport, RequestError> {
    let is_program = matches!(subject, TestSubject::Program(..));
    let is_counter = matches!(subject, TestSubject::Counter(..));
    for (index, supplied) in options.replay.iter().chain(&options.puzzles).enumerate() {
        if let Some((_, cause)) = supplied.unfit(options, is_program, is_counter) {
            return Err(RequestError(format!("supplied position {}: {cause}", index + 1)));
        }
    }
    let mut trial = options.trial()?;
    let first = options.replay.iter().chain(options.puzzles.iter().take(PUZZLES_TRIED_FIRST));
    if is_counter {
        trial.counter_replays = first.map(|supplied| *supplied.position.puzzle().givens()).collect();
    } else {
        trial.openings = TestPosition::samples(options.puzzles.iter().take(PUZZLES_TRIED_FIRST)).collect();
        trial = trial.replay(TestPosition::samples(&options.replay));
    }
    Ok(trial.puzzles(TestPosition::samples(&options.puzzles)).run_subject(subject, control))
}

impl TestOptions {
    /// An error if a name is unknown, or a budget is not above 0.
    pub fn validate(&self) -> Result<(), RequestError> {
        self.trial().map(drop)
    }

    fn trial(&self) -> Result<Trial<'static>, RequestError> {
        let seconds_are_bad = self.seconds.is_some_and(|seconds| seconds.is_nan() || seconds <= 0.0);
        if self.positions == Some(0) || self.firings == Some(0) || seconds_are_bad {
            return Err(RequestError("positions, firings and seconds must be above 0".to_owned()));
        }
        let after = technique::select_ranked(&self.after)?.into_iter().map(|entry| entry as &dyn Technique);
        let mut trial = Trial::new().seed(self.seed).after(after).with_diagnosis();
        trial = self.positions.into_iter().fold(trial, Trial::positions);
        trial = self.seconds.into_iter().fold(trial, Trial::seconds);
        trial = self.firings.into_iter().fold(trial, Trial::firings);
        if let Some(name) = &self.like {
            let [like] = technique::select(&[name])?[..] else {
                return Err(RequestError(format!("like takes one technique, and {name:?} is a family")));
            };
            trial = trial.like(like);
        }
        trial.takes_any_puzzle = self.any_puzzle;
        trial.takes_pencil_marks = self.pencil_marks;
        trial.omits_near_misses = self.no_near_misses;
        trial.measures_novelty = self.novelty;
        Ok(trial)
    }
}

impl TestReport {
    /// How the verdict bodes. A program that broke down counts as bad input.
    pub const fn status(&self) -> Status {
        if self.breakdown.is_some() { Status::BadInput } else { self.verdict.status() }
    }
}

impl TrialVerdict {
    /// How it bodes.
    pub const fn status(self) -> Status {
        match self {
            Self::Passed => Status::Good,
            Self::Refuted | Self::Unjustified => Status::Wrong,
            Self::Untested | Self::Unknown => Status::NoAnswer,
        }
    }
}
