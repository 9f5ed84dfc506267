//! Running counts of a command's results.

use crate::cli::Status;

/// Counts of items by outcome, and other totals, each in the order in which it first came up.
#[derive(Default)]
pub(super) struct Tallies {
    pub(super) outcomes: Vec<(&'static str, Status, u64)>,
    pub(super) totals: Vec<(&'static str, u64)>,
}

impl Tallies {
    #[inline]
    pub(super) fn count_items(&mut self, label: &'static str, status: Status, count: u64) {
        match self.outcomes.iter_mut().find(|it| it.1 == status && it.0 == label) {
            Some(outcome) => outcome.2 += count,
            None => self.outcomes.push((label, status, count)),
        }
    }

    pub(super) fn add(&mut self, label: &'static str, amount: u64) {
        match self.totals.iter_mut().find(|it| it.0 == label) {
            Some(total) => total.1 += amount,
            None => self.totals.push((label, amount)),
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.outcomes.iter().for_each(|&(label, status, count)| self.count_items(label, status, count));
        other.totals.iter().for_each(|&(label, amount)| self.add(label, amount));
    }
}
