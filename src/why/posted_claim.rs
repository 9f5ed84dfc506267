//! The claims about one grid, each made ready to be judged on its own.

use super::claim_text::ClaimText;
use super::judge::{Finding, judge};
use crate::board::{Position, Uniqueness};
use crate::chain::Solutions;
use crate::control::Control;
use crate::notation::{CellSpelling, Claim};
use crate::verify;
use std::sync::Arc;

/// A grid as it was posted.
pub(crate) struct Board {
    pub(crate) line: u64,
    pub(crate) position: Position,
    solutions: Solutions,
    /// That of the puzzle, which may have more solutions than the position holds.
    pub(super) uniqueness: Uniqueness,
}

/// A grid, and the position after the true claims that have been made of it.
pub(crate) struct Series {
    pub(super) board: Arc<Board>,
    reached: Position,
}

impl Series {
    pub(crate) fn new(line: u64, position: Position, control: &Control) -> Self {
        let solutions = Solutions::held_by(&position);
        let count = match position.is_start() {
            true => Some(solutions.count().clone()),
            false => verify::count_until(position.puzzle(), 2, &|| control.should_stop()),
        };
        let uniqueness = count.map_or(Uniqueness::Multiple, |count| count.uniqueness());
        Self { reached: position.clone(), board: Arc::new(Board { line, position, solutions, uniqueness }) }
    }

    /// Takes the next claim. `is_apart` says that it does not stand in the post.
    pub(crate) fn ask(&mut self, source: ClaimText, is_apart: bool) -> PostedClaim {
        let (claim, reached) = (Claim::read(&source.text, CellSpelling::Standard), self.reached.clone());
        let (solutions, result) = (&self.board.solutions, &claim.statement.result);
        if solutions.count().found() > 0 && solutions.refute(&reached, result).is_none() {
            result.step().apply(&mut self.reached);
        }
        let line = source.line.filter(|_| !is_apart).unwrap_or(self.board.line);
        PostedClaim { board: self.board.clone(), reached, claim, source, line }
    }
}

/// One claim, with all that judging it takes, so that any thread can judge it.
pub struct PostedClaim {
    pub(crate) board: Arc<Board>,
    reached: Position,
    pub(crate) claim: Claim,
    pub(crate) source: ClaimText,
    /// The line on which the claim starts, or that of its grid if it was given apart.
    pub(crate) line: u64,
}

impl PostedClaim {
    /// The finding, and the position that it is about.
    ///
    /// A post may list the steps of one solve, or other ways to take the same step. So a claim is judged
    /// after the true claims above it, and if it fails there, also in the grid as posted.
    pub(crate) fn finding(&self, control: &Control) -> (&Position, Finding) {
        let Board { position: posted, solutions, uniqueness, .. } = &*self.board;
        let judge_in = |position| judge(position, &self.claim, solutions, *uniqueness, control);
        let progress = |finding: &Finding| match finding {
            Finding::Unknown(_) => 0,
            Finding::Faulty(fault) => fault.links.len() + 1,
            Finding::Justified(_) | Finding::Unsound(_) => usize::MAX,
        };
        let in_turn = judge_in(&self.reached);
        let as_posted =
            (self.reached != *posted && progress(&in_turn) < usize::MAX).then(|| judge_in(posted));
        match as_posted {
            Some(finding) if progress(&finding) >= progress(&in_turn) => (posted, finding),
            _ => (&self.reached, in_turn),
        }
    }
}
