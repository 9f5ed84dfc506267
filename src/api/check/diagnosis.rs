//! Why a puzzle is not unique. The fast counter searches, and dancing links confirms each claim.

use super::{CheckError, CheckOptions, check};
use crate::board::{Candidate, Cells, Puzzle, Uniqueness};
use crate::control::Control;
use crate::search::mend;
use crate::step::Conclusion;
use serde::{Serialize, Serializer};

/// What is wrong with a puzzle that is not unique, and what would mend it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Diagnosis {
    /// It has no solution.
    #[non_exhaustive]
    NoSolution {
        /// Givens that have none by themselves, with not one to spare.
        #[serde(serialize_with = "as_placements")]
        conflict: Vec<Candidate>,
        /// Each change of one given's digit that leaves exactly one solution.
        #[serde(serialize_with = "as_placements")]
        mends: Vec<Candidate>,
    },
    /// It has several.
    #[non_exhaustive]
    Several {
        /// Each change of one given's digit that leaves exactly one solution.
        #[serde(serialize_with = "as_placements")]
        mends: Vec<Candidate>,
        /// Few more givens that leave exactly one, with not one to spare.
        #[serde(serialize_with = "as_placements")]
        add: Vec<Candidate>,
    },
}

fn placements(entries: &[Candidate]) -> Vec<String> {
    entries.iter().map(|&entry| Conclusion::Place(entry).to_string()).collect()
}

fn as_placements<S: Serializer>(entries: &[Candidate], serializer: S) -> Result<S::Ok, S::Error> {
    placements(entries).serialize(serializer)
}

impl Diagnosis {
    pub(super) fn of(
        puzzle: &Puzzle,
        verdict: Uniqueness,
        control: &Control,
    ) -> Result<Option<Self>, CheckError> {
        let should_stop = || control.should_stop();
        let confirm = |changed: Puzzle, expected: Uniqueness| {
            let (puzzle, cause) = (*changed.givens(), format!("a search took it for {}", expected.as_str()));
            let is_confirmed = check(&changed, &CheckOptions::default(), control)?.verdict() == expected;
            is_confirmed.then_some(()).ok_or(CheckError::Disagreement { puzzle, cause })
        };
        if verdict == Uniqueness::Unique {
            return Ok(None);
        }
        let mends = mend::mends(puzzle, &should_stop).ok_or(CheckError::Stopped)?;
        mends.iter().try_for_each(|&it| confirm(mend::with_entries(puzzle, [it]), Uniqueness::Unique))?;
        if verdict == Uniqueness::None {
            let conflict = mend::conflict(puzzle, &should_stop).ok_or(CheckError::Stopped)?;
            confirm(mend::with_givens(puzzle, conflict), Uniqueness::None)?;
            return Ok(Some(Self::NoSolution { conflict: conflict.entries().collect(), mends }));
        }
        let add = mend::additions(puzzle, &should_stop).ok_or(CheckError::Stopped)?;
        confirm(mend::with_entries(puzzle, add.iter().copied()), Uniqueness::Unique)?;
        Ok(Some(Self::Several { mends, add }))
    }

    /// The findings, a sentence each.
    pub fn sentences(&self) -> Vec<String> {
        let (Self::NoSolution { mends, .. } | Self::Several { mends, .. }) = self;
        let changes = match placements(mends).join(" or ") {
            changes if changes.is_empty() => "No change of one given makes it unique.".to_owned(),
            changes => format!("One change makes it unique: {changes}."),
        };
        match self {
            Self::NoSolution { conflict, .. } if conflict.is_empty() => {
                vec!["The pencil marks have no solution, whatever the givens.".to_owned(), changes]
            }
            Self::NoSolution { conflict, .. } => {
                vec![format!("These givens cannot all stand: {}.", placements(conflict).join(" ")), changes]
            }
            Self::Several { add, .. } => {
                let add = placements(add).join(" ");
                vec![changes, format!("To make it unique with more givens, add {add}.")]
            }
        }
    }

    /// The cells of the givens that cannot all stand.
    pub(super) fn conflict(&self) -> Option<Cells> {
        let Self::NoSolution { conflict, .. } = self else { return None };
        Some(conflict.iter().map(|given| given.cell).collect())
    }
}
