//! How many items a thread takes at a time.

use crate::cli::Common;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// A batch that takes less than this costs more in locks and idle lanes than it evens out.
const SHORTEST_BATCH: Duration = Duration::from_micros(500);

/// Sizes batches by how long the last one took, so that taking and printing one cost little beside
/// the work, and results still come steadily.
pub(in crate::cli) struct Pace {
    size: AtomicUsize,
    /// The size of the last batches of a run.
    closing_size: AtomicUsize,
    least: usize,
    most: usize,
    aim: Duration,
}

impl Pace {
    const fn new(first: usize, least: usize, most: usize, aim: Duration) -> Self {
        Self { size: AtomicUsize::new(first), closing_size: AtomicUsize::new(least), least, most, aim }
    }

    /// For items of any cost.
    pub(in crate::cli) const fn one_by_one() -> Self {
        Self::new(1, 1, 256, Duration::from_millis(1))
    }

    /// For items that take microseconds, and gain from coming together.
    pub(in crate::cli) const fn in_bulk() -> Self {
        Self::new(128, 4, 1024, Duration::from_millis(20))
    }

    /// The size of the next batch. Batches shrink towards the end, so that threads finish together.
    pub(super) fn size(&self, items_left: Option<u64>, common: &Common) -> usize {
        let (size, closing_size) = (self.size.load(Relaxed), self.closing_size.load(Relaxed));
        match items_left.and_then(|left| usize::try_from(left).ok()) {
            Some(left) if left > self.least && common.threads() > 1 => {
                size.min(closing_size.max(left / (common.threads() + 1)))
            }
            _ => size,
        }
    }

    /// Learns that `items` took `time`.
    pub(super) fn record(&self, items: usize, time: Duration) {
        if items > 0 {
            let most = self.most.min(4 * self.size.load(Relaxed));
            let fitting = |span: Duration| {
                ((items as f64 * span.div_duration_f64(time)) as usize).clamp(self.least, most)
            };
            self.size.store(fitting(self.aim), Relaxed);
            self.closing_size.store(fitting(SHORTEST_BATCH), Relaxed);
        }
    }
}
