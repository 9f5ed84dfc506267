//! What every job shares: cancellation, time limits, progress reports and the exit status.

mod status;

pub use status::Status;

use std::time::Duration;

/// How far a job has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Progress {
    /// What is being counted, in the plural, such as `steps` or `positions`.
    pub unit: &'static str,
    /// How many are done.
    pub done: u64,
    /// How many there will be, if that is known.
    pub total: Option<u64>,
}

/// Cancels a job, limits its time and receives its progress. A job that is stopped gives no good verdict.
///
/// ```
/// use soundoku::api::Control;
/// use std::sync::atomic::{AtomicBool, Ordering};
///
/// let cancelled = AtomicBool::new(false);
/// let is_cancelled = || cancelled.load(Ordering::Relaxed);
/// let control = Control::new().stop_when(&is_cancelled);
/// assert!(!control.should_stop());
/// cancelled.store(true, Ordering::Relaxed);
/// assert!(control.should_stop());
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Control<'a> {
    is_cancelled: &'a dyn Fn() -> bool,
    listener: &'a dyn Fn(Progress),
    clock: &'a dyn Fn() -> Duration,
    /// A reading of the clock.
    deadline: Option<Duration>,
}

impl Default for Control<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Control<'a> {
    /// A control with no time limit, no cancellation and no progress callback.
    pub const fn new() -> Self {
        Self { is_cancelled: &|| false, listener: &|_| (), clock: &system_clock, deadline: None }
    }

    /// Stops the job once `is_cancelled` says so. It is asked often, so it should be quick.
    pub const fn stop_when(self, is_cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { is_cancelled, ..self }
    }

    /// Tells `listener` how far the job has come. It is called often, so it should be quick.
    pub const fn on_progress(self, listener: &'a dyn Fn(Progress)) -> Self {
        Self { listener, ..self }
    }

    /// Reads the time from `clock`, which may count from any moment. WebAssembly has no clock of its
    /// own, so without this its time limits never run out.
    pub const fn with_clock(self, clock: &'a dyn Fn() -> Duration) -> Self {
        Self { clock, ..self }
    }

    /// Also stops the job once `limit` has passed from now. An earlier limit still holds.
    pub fn within(self, limit: Duration) -> Self {
        let deadline = self.now().saturating_add(limit);
        Self { deadline: Some(self.deadline.map_or(deadline, |earlier| earlier.min(deadline))), ..self }
    }

    /// As [`within`](Self::within), in seconds. A negative number or NaN leaves no time.
    pub fn within_seconds(self, seconds: f64) -> Self {
        self.within(Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX))
    }

    /// Whether the job was cancelled, or its time has run out.
    pub fn should_stop(&self) -> bool {
        (self.is_cancelled)() || self.deadline.is_some_and(|deadline| self.now() >= deadline)
    }

    /// The reading of the clock.
    pub(crate) fn now(&self) -> Duration {
        (self.clock)()
    }

    pub(crate) fn report(&self, unit: &'static str, done: u64, total: Option<u64>) {
        (self.listener)(Progress { unit, done, total });
    }
}

/// Reads the value of a flag such as `--seconds`.
#[cfg(feature = "cli")]
pub(crate) fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| Duration::try_from_secs_f64(seconds).is_ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}

fn system_clock() -> Duration {
    use std::{sync::LazyLock, time::Instant};
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    if cfg!(all(target_family = "wasm", target_os = "unknown")) { Duration::ZERO } else { START.elapsed() }
}
