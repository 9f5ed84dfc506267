//! What the audit of one solve has found.

use crate::board::{Position, Puzzle, Uniqueness};
use crate::chain::ChainFault;
use crate::step::{Counterexample, Step};
use crate::transcript::Line;

/// What an audit says of a solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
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
pub(crate) struct Audit {
    /// The line of the puzzle.
    pub(crate) line: u64,
    pub(crate) start: Position,
    /// How many solutions the solve starts with.
    pub(crate) solutions: Uniqueness,
    pub(crate) steps: u64,
    pub(crate) first_wrong: Option<Box<WrongStep>>,
    pub(crate) first_unjustified: Option<Box<UnjustifiedStep>>,
    /// How many steps had their chain checked, whether it held or not.
    pub(crate) checked_chains: u64,
    /// The first line that could not be judged, and the end of a sentence that begins with "This line".
    pub(crate) first_unread: Option<(Line, &'static str)>,
}

impl Audit {
    pub(crate) const fn puzzle(&self) -> &Puzzle {
        self.start.puzzle()
    }

    pub(crate) fn verdict(&self) -> AuditVerdict {
        if self.first_wrong.is_some() {
            AuditVerdict::Unsound
        } else if self.first_unjustified.is_some() {
            AuditVerdict::Unjustified
        } else if self.first_unread.is_some() || self.steps == 0 || self.solutions == Uniqueness::None {
            AuditVerdict::Unknown
        } else {
            AuditVerdict::Sound
        }
    }
}

/// A step that loses a solution.
pub(crate) struct WrongStep {
    pub(crate) line: Line,
    /// All that it concludes.
    pub(crate) step: Step,
    pub(crate) counterexample: Counterexample,
    /// What is wrong, if the line is no step but a claim about the number of solutions.
    pub(crate) closing: Option<&'static str>,
}

/// A step whose conclusions are true, and whose chain does not show it.
pub(crate) struct UnjustifiedStep {
    pub(crate) line: Line,
    pub(crate) position: Position,
    /// The step as `why` reads it, with its branches.
    pub(crate) claim: String,
    pub(crate) step: Step,
    pub(crate) fault: ChainFault,
}
