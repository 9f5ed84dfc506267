//! Patterns that no solution holds, and what follows from that.
//!
//! Rectangles, loops, BUGs, oddagons and tridagons differ in why they cannot occur, but all say
//! the same: one of the pattern's *guardians*, its candidates outside the pattern, is true. The
//! cells that may hold a guardian are its *roof*, and the others its *floor*.

mod sketch;
mod types;

pub(crate) use sketch::Sketch;

use crate::technique::prelude::*;

/// Why a pattern's cells cannot all take the pattern's digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Threat {
    /// The digits could be traded for a second solution.
    Trade,
    /// The digits do not fit.
    Clash,
    /// The cells are all the open ones, and without the guardians a bivalue universal grave.
    Bug,
}

/// Open cells of a position, of which at least one takes a guardian.
#[derive(Clone, Debug)]
pub(crate) struct Deadly<'a> {
    pub position: &'a Position,
    pub threat: Threat,
    pub cells: Cells,
    pub digits: Digits,
    pub guardians: Candidates,
    pub roof: Cells,
}

impl<'a> Deadly<'a> {
    /// The pattern whose roof is just the cells that have a guardian.
    pub fn new(position: &'a Position, threat: Threat, digits: Digits, cells: Cells) -> Self {
        let guardians = Candidates::new(!digits, cells) & *position.all_candidates();
        Self { position, threat, cells, digits, guardians, roof: guardians.cells() }
    }

    /// Whether every cell still has every digit of the pattern.
    pub fn is_complete(&self) -> bool {
        self.digits.iter().all(|digit| self.cells.is_subset(self.position.places(digit)))
    }

    /// Offers a step that rests on the pattern. `consequence` goes on from "one guardian is true".
    pub fn emit<E: Into<Explanation>>(
        &self,
        step: Step,
        steps: &mut Steps,
        consequence: impl FnOnce() -> E,
    ) -> Flow {
        let step = match self.threat {
            Threat::Trade if !self.position.puzzle().allows_trade(self.digits, self.cells) => {
                return Flow::Continue(());
            }
            Threat::Trade => step.because_cells(self.cells).with_deadly(self.cells),
            Threat::Clash => step.because_cells(self.cells),
            Threat::Bug => step.with_extras(self.guardians),
        };
        steps.emit_with(step, || {
            let mut explanation: Explanation = consequence().into();
            explanation.text = format!("{} {}", self.threat_in_words(), explanation.text);
            explanation
        })
    }

    /// The guardians in a sentence: `4 in r1c23 and 5 in r4c5`.
    pub fn guardians_in_words(&self) -> String {
        let of_digit = |digit| format!("{digit} in {}", self.guardians[digit]);
        self.guardians.digits().iter().map(of_digit).collect::<Vec<_>>().join(" and ")
    }

    fn threat_in_words(&self) -> String {
        let Self { cells, digits, .. } = self;
        match self.threat {
            Threat::Trade => {
                format!("If {cells} held only {{{digits}}}, swapping them would give a second solution.")
            }
            Threat::Clash => format!("The digits {{{digits}}} cannot fill all of {cells}."),
            Threat::Bug => format!(
                "Without {}, each cell would have two digits and each digit two places in a house, \
                 which never leaves just one solution.",
                self.guardians_in_words()
            ),
        }
    }
}
