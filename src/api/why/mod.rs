//! The job `why`: checking a posted chain, or finding a reason for a bare claim.

mod report;

pub use report::{WhyReport, WhyVerdict};

use super::Control;
use crate::board::{Position, Uniqueness};
use crate::chain::Claim;
use crate::format::ReadError;
use crate::verify;
use crate::why::{self, Finding};
use serde::Deserialize;

const DEFAULT_SECONDS: f64 = 60.0;

/// The options of [`why`] and [`why_in`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WhyOptions {
    /// Conclusions, or a chain and its conclusions, in place of the claims below each grid.
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", allow_hyphen_values = true))]
    pub claim: Option<String>,
    /// State each reason as a rule for any digits and layout, and prove it.
    #[cfg_attr(feature = "cli", arg(long))]
    pub as_rule: bool,
    /// The time for each claim [default: 60].
    #[cfg_attr(feature = "cli", arg(long, value_name = "S", value_parser = crate::control::seconds))]
    pub seconds: Option<f64>,
}

/// Judges each claim of a post: grids in any format, each with claims on the lines below it.
///
/// An error stands in the place of a grid that cannot be read. A post with no claim gives one too.
///
/// ```
/// use soundoku::api::{self, Control, WhyOptions, WhyVerdict};
///
/// let post = "\
/// .9.......1643....9.3...5........4...8...2..4...3...7.1.1...9.5......2.86....5.1.4
/// (2=5)r1c1 - (5=7)r1c3 => -2r1c1";
/// let report = api::why(post, &WhyOptions::default(), &Control::new()).remove(0)?;
/// assert_eq!(report.verdict, WhyVerdict::Unjustified);
/// assert_eq!(report.broken_link.as_deref(), Some("(2=5)r1c1"));
/// # Ok::<(), soundoku::format::ReadError>(())
/// ```
pub fn why(
    post: impl AsRef<[u8]>,
    options: &WhyOptions,
    control: &Control,
) -> Vec<Result<WhyReport, ReadError>> {
    let mut reports = Vec::new();
    let mut last_line = 0;
    for grid in why::read_post(post.as_ref()) {
        match grid {
            Ok(mut posted) => {
                if let Some(text) = &options.claim {
                    posted.claims =
                        why::claims_in(text).into_iter().map(|claim| (posted.line, claim)).collect();
                }
                last_line = posted.line;
                reports.extend(
                    judge_in_turn(&posted.position, posted.claims, options, control).into_iter().map(Ok),
                );
            }
            Err(error) => reports.push(Err(error)),
        }
    }
    if reports.is_empty() {
        reports
            .push(Err(ReadError::new(last_line, "no claim, such as r1c2<>3 or a chain, follows the grid")));
    }
    reports
}

/// Judges each of `claims` in `position`. There is always at least one report.
///
/// ```
/// use soundoku::api::{self, Control, WhyOptions};
///
/// let position = ".9.......1643....9.3...5........4...8...2..4...3...7.1.1...9.5......2.86....5.1.4".parse()?;
/// let reports = api::why_in(&position, "-2r1c1", &WhyOptions::default(), &Control::new());
/// assert_eq!(reports[0].verdict.as_str(), "justified");
/// # Ok::<(), soundoku::board::NotationError>(())
/// ```
pub fn why_in(position: &Position, claims: &str, options: &WhyOptions, control: &Control) -> Vec<WhyReport> {
    judge_in_turn(
        position,
        why::claims_in(claims).into_iter().map(|claim| (0, claim)).collect(),
        options,
        control,
    )
}

/// A post may list the steps of one solve, or other ways to take the same step. So a claim is judged
/// after the true claims above it, and if it fails there, also in the grid as posted.
fn judge_in_turn(
    posted: &Position,
    claims: Vec<(u64, Claim)>,
    options: &WhyOptions,
    control: &Control,
) -> Vec<WhyReport> {
    if claims.is_empty() {
        return Vec::new();
    }
    let count = verify::count_until(posted.puzzle(), 2, &|| control.should_stop());
    let puzzle = count.map_or(Uniqueness::Multiple, |count| count.uniqueness());
    let (mut reached, total) = (posted.clone(), claims.len() as u64);
    let judge_next = |(done, (line, claim)): (u64, (u64, Claim))| {
        control.report("claims", done, Some(total));
        let seconds = options.seconds.unwrap_or(DEFAULT_SECONDS);
        let control = control.within_seconds(seconds);
        let mut judged = (&reached, why::judge(&reached, &claim, puzzle, &control));
        if reached != *posted && !matches!(judged.1, Finding::Justified(_) | Finding::Unsound(_)) {
            let as_posted = why::judge(posted, &claim, puzzle, &control);
            let progress = |finding: &Finding| match finding {
                Finding::Faulty(fault) => fault.links.len() + 1,
                Finding::Unknown(_) => 0,
                _ => usize::MAX,
            };
            if progress(&as_posted) >= progress(&judged.1) {
                judged = (posted, as_posted);
            }
        }
        let (position, finding) = judged;
        let is_true = !matches!(finding, Finding::Unsound(_));
        let mut report = WhyReport::new(position, line, &claim, finding);
        if position != posted {
            report.notes.insert(0, "The position is that after the claims above.".to_owned());
        }
        if let Some(step) = report.step.as_ref().filter(|_| options.as_rule) {
            let lifted = why::lift(position, step, seconds, &control);
            (report.rule, report.covered_by) = (lifted.rule, lifted.covered_by);
            report.notes.extend(lifted.notes);
        }
        if is_true {
            claim.step().apply(&mut reached);
        }
        report
    };
    (0..).zip(claims).map(judge_next).collect()
}
