//! No bytes make the audit of a solve log panic, and a false step after them is never passed.

#![no_main]

use soundoku::api::{self, AuditOptions, AuditVerdict, Control};

/// In its solution, r1c1 is 2.
const PUZZLE: &str = ".........7..6..9.484.5...6......9...4.98..6..65.7..8..57.98..129....7.4....45...9";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = AuditOptions::default();
    options.cells = [None, Some("A1"), Some("(0,1)")][bytes.len() % 3].map(str::to_owned);
    api::audit(bytes, &options, &Control::new()).unwrap().for_each(drop);

    options.puzzle = Some(PUZZLE.to_owned());
    let log = [b"r1c2=9\n", bytes, b"\nr1c1<>2\n"].concat();
    let reports: Vec<_> = api::audit(log.as_slice(), &options, &Control::new()).unwrap().collect();
    // With one report, the last line is a step of the given puzzle.
    if let [Ok(report)] = reports.as_slice() {
        assert_ne!(report.verdict, AuditVerdict::Sound);
    }
});
