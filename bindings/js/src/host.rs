//! What JavaScript lends to a job: a clock, a way to stop it, a listener for its progress, and a technique.

use soundoku::api::{Control, Progress};
use std::cell::Cell;
use std::time::Duration;
use wasm_bindgen::prelude::*;

/// The least time between two reports of progress.
const REPORT_INTERVAL: Duration = Duration::from_millis(100);

#[wasm_bindgen]
extern "C" {
    /// An object of `lib/host.js`. None of its methods throws.
    pub type Host;

    #[wasm_bindgen(method, js_name = canStop)]
    fn can_stop(this: &Host) -> bool;

    #[wasm_bindgen(method, js_name = wantsProgress)]
    fn wants_progress(this: &Host) -> bool;

    #[wasm_bindgen(method, js_name = shouldStop)]
    fn should_stop(this: &Host) -> bool;

    #[wasm_bindgen(method)]
    fn report(this: &Host, unit: &str, done: f64, total: Option<f64>);

    /// Takes the next answers, as a JSON array.
    #[wasm_bindgen(method)]
    pub fn receive(this: &Host, answers: &str);

    /// The technique's conclusions in a position, or `None` once it has thrown.
    #[wasm_bindgen(method)]
    pub fn reply(this: &Host, position: &str) -> Option<String>;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    type RuntimeError;

    #[wasm_bindgen(constructor, js_namespace = WebAssembly)]
    fn new(message: &str) -> RuntimeError;
}

fn clock() -> Duration {
    Duration::from_micros((milliseconds() * 1000.0) as u64)
}

impl Host {
    /// Runs `job` under this host's control.
    pub fn controlling<T>(&self, job: impl FnOnce(&Control) -> T) -> T {
        let last_report = Cell::new(clock());
        let listener = |Progress { unit, done, total, .. }| {
            let now = clock();
            if now.saturating_sub(last_report.get()) >= REPORT_INTERVAL {
                last_report.set(now);
                self.report(unit, done as f64, total.map(|total| total as f64));
            }
        };
        let is_cancelled = || self.should_stop();
        // Each of these calls out of the module, which is slow, so it is set only if the host needs it.
        let mut control = Control::new().with_clock(&clock);
        if self.wants_progress() {
            control = control.on_progress(&listener);
        }
        if self.can_stop() {
            control = control.stop_when(&is_cancelled);
        }
        job(&control)
    }
}

/// Throws what the trap after a panic would, but with the panic's message.
pub fn throw_panic(message: &str) -> ! {
    wasm_bindgen::throw_val(RuntimeError::new(&format!("this is a bug in soundoku: {message}")).into())
}
