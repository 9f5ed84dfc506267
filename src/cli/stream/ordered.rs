//! Work on many threads, with the results delivered in the order of the tasks.
//!
//! Each thread takes a task, works on it, and delivers whatever results are due. The caller's thread
//! is the first, and each further one starts only when a task is left for it.

use super::placement::leave_this_core;
use crate::cli::{Common, Failure};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

/// The bytes of results that may wait for an earlier one, before the threads pause.
const MAX_WAITING: usize = 4 << 20;
/// What any result counts for among them.
const MIN_WEIGHT: usize = 1 << 10;

/// `take` gives a task and whether another may be at hand. `work` gives a result and its bytes.
pub(super) fn run<T, R: Send>(
    common: &Common,
    mut take: impl FnMut() -> Option<(T, bool)> + Send,
    work: impl Fn(T) -> (R, usize) + Sync,
    mut deliver: impl FnMut(R) -> Result<ControlFlow<()>, Failure> + Send,
) -> Result<(), Failure> {
    let intake = Mutex::new(Intake { take: &mut take, taken: 0, started: 1 });
    let outlet = Outlet { deliver: &mut deliver, waiting: BTreeMap::new(), weight: 0, due: 0, end: None };
    let pool = Pool { common, intake, work: &work, outlet: Mutex::new(outlet), has_room: Condvar::new() };
    thread::scope(|scope| pool.serve(scope));
    lock(&pool.outlet).end.take().unwrap_or(Ok(()))
}

struct Pool<'a, T, R> {
    common: &'a Common,
    intake: Mutex<Intake<'a, T>>,
    work: &'a (dyn Fn(T) -> (R, usize) + Sync),
    outlet: Mutex<Outlet<'a, R>>,
    has_room: Condvar,
}

struct Intake<'a, T> {
    take: &'a mut (dyn FnMut() -> Option<(T, bool)> + Send),
    taken: u64,
    started: usize,
}

struct Outlet<'a, R> {
    deliver: &'a mut (dyn FnMut(R) -> Result<ControlFlow<()>, Failure> + Send),
    waiting: BTreeMap<u64, (R, usize)>,
    weight: usize,
    due: u64,
    /// Set when the run ends before the tasks do.
    end: Option<Result<(), Failure>>,
}

impl<T, R: Send> Pool<'_, T, R> {
    fn serve<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let _guard = EndOnPanic(self);
        while let Some((turn, task, needs_help)) = self.take() {
            if needs_help {
                // If the system has no thread to spare, those that run do the work.
                let leave_core = leave_this_core();
                let _ = thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, move || {
                    leave_core();
                    self.serve(scope);
                });
                thread::yield_now();
            }
            let (result, bytes) = (self.work)(task);
            if self.hand_in(turn, result, bytes + MIN_WEIGHT).is_break() {
                return;
            }
        }
    }

    fn take(&self) -> Option<(u64, T, bool)> {
        let mut intake = lock(&self.intake);
        let (task, has_more) = (intake.take)()?;
        let needs_help = has_more && intake.started < self.common.threads();
        intake.started += usize::from(needs_help);
        intake.taken += 1;
        Some((intake.taken - 1, task, needs_help))
    }

    /// Delivers the results that are due, and waits while too many others are not.
    fn hand_in(&self, turn: u64, result: R, weight: usize) -> ControlFlow<()> {
        let mut outlet = lock(&self.outlet);
        let was_full = outlet.is_full();
        outlet.weight += weight;
        outlet.waiting.insert(turn, (result, weight));
        outlet.deliver_due();
        if was_full {
            self.has_room.notify_all();
        }
        let outlet =
            self.has_room.wait_while(outlet, |it| it.is_full()).unwrap_or_else(PoisonError::into_inner);
        if outlet.end.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl<R> Outlet<'_, R> {
    fn is_full(&self) -> bool {
        self.end.is_none() && self.weight > MAX_WAITING
    }

    fn deliver_due(&mut self) {
        while self.end.is_none()
            && let Some((result, weight)) = self.waiting.remove(&self.due)
        {
            self.weight -= weight;
            self.due += 1;
            match (self.deliver)(result) {
                Ok(ControlFlow::Continue(())) => {}
                end => self.end = Some(end.map(drop)),
            }
        }
    }
}

/// Keeps the other threads from waiting for the result of one that has panicked.
struct EndOnPanic<'p, 'a, T, R>(&'p Pool<'a, T, R>);

impl<T, R> Drop for EndOnPanic<'_, '_, T, R> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.outlet).end = Some(Ok(()));
            self.0.has_room.notify_all();
        }
    }
}

/// A poisoned lock is of no concern here: the scope passes the panic on.
pub(in crate::cli) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
