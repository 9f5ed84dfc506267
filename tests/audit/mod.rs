//! Audits of solve logs.

mod chains;
mod command;
mod faults;
mod forgeries;
mod json;
mod layouts;
mod options;
mod programs;
mod spellings;
mod suppositions;
mod wording;

use soundoku::audit::{AuditVerdict, audit};

/// Row 1 of its solution is 296374158, and all of that row is open.
const PUZZLE: &str = ".........7..6..9.484.5...6......9...4.98..6..65.7..8..57.98..129....7.4....45...9";
const SOLUTION: &str = "296374158715628934843591267387169425429835671651742893574986312938217546162453789";

/// Each solve of `log` in short: `sound`, `unknown`, `3: r1c1<>2` for a wrong step, or `error 3`.
fn outcomes(log: &str) -> Vec<String> {
    let describe = |result: Result<soundoku::audit::Audit, soundoku::format::ReadError>| match result {
        Err(error) => format!("error {}", error.line()),
        Ok(solve) => {
            assert_eq!(solve.first_wrong().is_some(), solve.verdict() == AuditVerdict::Unsound);
            let Some((line, shown)) = solve.first_wrong() else { return solve.verdict().as_str().to_owned() };
            assert!(shown.position.holds(&shown.solution) && !shown.wrong.is_true_of(&shown.solution));
            format!("{line}: {}", shown.wrong)
        }
    };
    audit(log.as_bytes()).map(describe).collect()
}

/// The outcome of `steps`, which start on line 3, after the puzzle and one sound step.
fn after_a_step(steps: &str) -> String {
    outcomes(&format!("{PUZZLE}\nr1c9<>3\n{steps}\n")).join(" | ")
}
