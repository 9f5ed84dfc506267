//! What a trial asks of its positions.

use crate::step::Technique;
use crate::trial::Sample;

/// What a supply may draw on, and which positions its subject takes.
#[derive(Clone, Copy, Default)]
pub(in crate::trial) struct Needs<'a> {
    /// The subject, if the supply may plant its pattern.
    pub subject: Option<&'a dyn Technique>,
    /// Only positions in which these find nothing.
    pub after: &'a [&'a dyn Technique],
    /// The user's puzzles, from which solve paths also start.
    pub puzzles: &'a [Sample],
    /// Whether the subject is known not to be a whole solver.
    pub is_one_technique: bool,
    pub takes_any_puzzle: bool,
    pub takes_pencil_marks: bool,
    pub omits_near_misses: bool,
}
