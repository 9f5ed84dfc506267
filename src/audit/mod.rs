//! Replays another program's solve log, and finds the first wrong step of each puzzle.
//!
//! ```
//! use soundoku::audit::{AuditVerdict, audit};
//!
//! let log = "\
//! 000007004000006003860200000509082000640000080000000700000000042010030000703000009
//! Pointing: 4 in b2 => r3c3<>6
//! Wishful thinking: r1c1<>123456789
//! ";
//! let solve = audit(log.as_bytes()).next().unwrap()?;
//! assert_eq!(solve.verdict(), AuditVerdict::Unsound);
//! assert_eq!(solve.first_wrong().unwrap().0, 3);
//! # Ok::<(), soundoku::format::ReadError>(())
//! ```

mod block;
mod chains;
mod document;
mod json;
mod line;
mod log;
mod logged_step;
mod programs;
mod replay;
mod shown;
mod solve;
mod stream;
mod text;
mod words;

pub use AuditVerdict as Verdict;
pub(crate) use chains::UnjustifiedStep;
pub(crate) use line::SavedLine;
pub(crate) use stream::Audits;
pub(crate) use text::CellNotation;

use crate::board::{Puzzle, Uniqueness};
use crate::control::Control;
use crate::format::ReadError;
use crate::step::{Counterexample, Step};
use std::io::Read;

const NOT_UNDERSTOOD: &str = "was not understood";

/// The audit of each solve in `log`, one by one and in constant memory.
///
/// A log is HoDoKu's, Sukaku Explainer's, SudoRules', our own, or any text that gives a puzzle and
/// then conclusions such as `r1c2<>3`. A puzzle that cannot be read yields an error in its place.
/// [`api::audit`](crate::api::audit) takes options, can be stopped, and reports in full.
pub fn audit(log: impl Read) -> impl Iterator<Item = Result<Audit, ReadError>> {
    let mut audits = Audits::new(log, Vec::new(), None);
    std::iter::from_fn(move || audits.next(&Control::new()))
}

/// What an audit says of a solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum AuditVerdict {
    /// There are steps, each was understood, none loses a solution, and no chain is broken.
    Sound,
    /// A step loses a solution.
    Unsound,
    /// A step was not understood, or there is no step or no solution.
    Unknown,
    /// No step loses a solution, but the chain of one does not show its conclusions.
    Unjustified,
}

impl AuditVerdict {
    /// `sound`, `unsound`, `unknown` or `unjustified`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Sound => "sound",
            Self::Unsound => "unsound",
            Self::Unknown => "unknown",
            Self::Unjustified => "unjustified",
        }
    }
}

/// The audit of one solve.
#[derive(Clone, Debug)]
pub struct Audit {
    /// The line of the puzzle.
    pub(crate) line: u64,
    pub(crate) puzzle: Puzzle,
    /// How many solutions the solve starts with.
    pub(crate) solutions: Uniqueness,
    pub(crate) steps: u64,
    pub(crate) first_wrong: Option<Box<WrongStep>>,
    pub(crate) first_unjustified: Option<Box<UnjustifiedStep>>,
    /// How many steps had their chain checked, whether it held or not.
    pub(crate) checked_chains: u64,
    /// The first line that could not be judged.
    pub(crate) doubt: Option<UnjudgedLine>,
}

impl Audit {
    /// The verdict.
    pub fn verdict(&self) -> AuditVerdict {
        if self.first_wrong.is_some() {
            AuditVerdict::Unsound
        } else if self.first_unjustified.is_some() {
            AuditVerdict::Unjustified
        } else if self.doubt.is_some() || self.steps == 0 || self.solutions == Uniqueness::None {
            AuditVerdict::Unknown
        } else {
            AuditVerdict::Sound
        }
    }

    /// The line of the first step that loses a solution, counted from 1, and what shows it to be wrong.
    pub fn first_wrong(&self) -> Option<(u64, &Counterexample)> {
        self.first_wrong.as_ref().map(|wrong| (wrong.line.number, &wrong.counterexample))
    }
}

/// A step that loses a solution.
#[derive(Clone, Debug)]
pub(crate) struct WrongStep {
    pub(crate) line: SavedLine,
    /// All that it concludes.
    pub(crate) step: Step,
    pub(crate) counterexample: Counterexample,
    /// What is wrong, if the line is no step but a claim about the number of solutions.
    pub(crate) closing: Option<&'static str>,
}

/// A line that could not be judged.
#[derive(Clone, Debug)]
pub(crate) struct UnjudgedLine {
    pub(crate) line: SavedLine,
    /// The end of a sentence that begins with "Line 7".
    pub(crate) cause: &'static str,
}
