//! From a supply of items to ordered output and a summary.

use super::interrupt::was_interrupted;
use super::pace::Pace;
use super::tallies::Tallies;
use super::{Out, Progress, Summary, interrupted, ordered};
use crate::cli::{Common, Failure};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// A run that is over sooner does not pay for the thread that catches Ctrl-C.
const CATCH_CTRL_C_AFTER: Duration = Duration::from_millis(20);

/// Hands out the items of our shard.
pub(super) trait Supply: Send {
    type Batch;

    /// Up to `most` items, and their number. There may be none yet.
    fn take(&mut self, most: usize) -> (Self::Batch, usize);

    fn is_finished(&self) -> bool;

    /// An estimate.
    fn items_left(&self) -> Option<u64>;
}

/// Calls `work` for each of `items` that is in the shard, as [`Inputs::each`](super::Inputs::each) does
/// for puzzles. `noun` names an item, in the singular.
pub(in crate::cli) fn each<T>(
    common: &Common,
    noun: &'static str,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T, &mut Out) -> Result<(), Failure> + Sync,
) -> Result<Summary, Failure> {
    let supply = Listed { items, common, seen: 0, taken: 0, is_finished: false };
    run(common, noun, &Pace::one_by_one(), supply, |batch, out| {
        batch.into_iter().take_while(|_| !interrupted()).try_for_each(|item| work(item, out))
    })
}

pub(super) fn run<S: Supply>(
    common: &Common,
    noun: &'static str,
    pace: &Pace,
    mut supply: S,
    work: impl Fn(S::Batch, &mut Out) -> Result<(), Failure> + Sync,
) -> Result<Summary, Failure> {
    let progress = Progress::new(common, noun, None);
    let started = Instant::now();
    let mut taken = 0;
    let take = || {
        if was_interrupted() || supply.is_finished() {
            return None;
        }
        let (batch, count) = supply.take(pace.size(supply.items_left(), common));
        if started.elapsed() > CATCH_CTRL_C_AFTER && interrupted() {
            return None;
        }
        taken += count as u64;
        progress.expect_total(supply.items_left().map_or(0, |left| left.saturating_add(taken)));
        Some(((batch, count), count > 0 && !supply.is_finished()))
    };
    let answer = |(batch, count)| {
        let (mut out, started) = (Out::new(common), Instant::now());
        let outcome = work(batch, &mut out);
        pace.record(count, started.elapsed());
        // After a batch that Ctrl-C may have cut short, a later one would leave a gap.
        let flow = if was_interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let bytes = out.bytes();
        ((out, count, outcome.map(|()| flow)), bytes)
    };
    let mut tallies = Tallies::default();
    ordered::run(common, take, answer, |(out, count, outcome)| {
        if out.bytes() > 0 {
            progress.suspend(|| out.print())?;
        }
        tallies.merge(&out.tallies);
        if count > 0 {
            progress.advance(count as u64);
        }
        outcome
    })?;
    Ok(Summary::new(tallies, noun, was_interrupted()))
}

/// The items of an iterator.
struct Listed<'a, I> {
    items: I,
    common: &'a Common,
    seen: u64,
    taken: u64,
    is_finished: bool,
}

impl<I: Iterator + Send> Supply for Listed<'_, I> {
    type Batch = Vec<I::Item>;

    fn take(&mut self, most: usize) -> (Self::Batch, usize) {
        let mut batch = Vec::new();
        while batch.len() < most && !self.is_finished() {
            let item = self.items.next();
            self.is_finished = item.is_none();
            batch.extend(item.filter(|_| self.common.shard.takes(self.seen)));
            self.seen += 1;
        }
        let count = batch.len();
        self.taken += count as u64;
        (batch, count)
    }

    fn is_finished(&self) -> bool {
        self.is_finished || self.items.size_hint().1 == Some(0)
    }

    fn items_left(&self) -> Option<u64> {
        let shards = self.seen.checked_div(self.taken).unwrap_or(1);
        Some(self.items.size_hint().1? as u64 / shards)
    }
}
