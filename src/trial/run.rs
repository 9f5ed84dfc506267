//! The state that the phases of a trial share.

use super::budget::Timer;
use super::judge::{Finding, Judge};
use super::source::Needs;
use super::tally::Tally;
use super::{ProgramError, Sample, Trial};

/// A trial under way.
pub(super) struct Run<'r, 's> {
    pub(super) trial: &'r Trial<'r>,
    pub(super) judge: Judge<'s>,
    pub(super) needs: Needs<'r>,
    pub(super) timer: Timer<'r>,
    pub(super) tally: Tally,
    /// The last position that the subject was asked about.
    pub(super) last: Option<Sample>,
}

impl Run<'_, '_> {
    /// Asks the subject about `sample`, and checks its steps.
    pub(super) fn ask(&mut self, sample: &Sample) -> Result<Vec<Finding>, ProgramError> {
        if self.timer.control.should_stop() {
            return Err(ProgramError::Stopped);
        }
        self.judge.judge(sample, &self.timer.control)
    }

    /// As [`ask`](Self::ask), and remembers the position, to report it if the program breaks down.
    pub(super) fn ask_and_remember(&mut self, sample: &Sample) -> Result<Vec<Finding>, ProgramError> {
        self.last = Some(sample.clone());
        self.ask(sample)
    }
}
