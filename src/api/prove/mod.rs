//! Proving or refuting a rule.

mod words;

pub use crate::prove::export::ExportedCase;
pub use crate::prove::listing::{CaseReport, CaseVerdict};
pub use crate::prove::repair::Repair;

use super::{Control, RequestError, Status};
use crate::certificate::Certificate;
use crate::prove::decide::Decider;
use crate::prove::explain::{self, Figures};
use crate::prove::listing::Layouts;
use crate::prove::{ProofVerdict, Refutation, Undecided, export, layouts, repair, simplify, witness};
use crate::rule::Rule;
use serde::{Deserialize, Serialize, Serializer};
use std::ops::ControlFlow;

/// The most time for finding the lines that make a rule vacuous. Any that is left untried is named too.
const CLASH_SECONDS: f64 = 3.0;

/// What [`prove`] is asked for.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[non_exhaustive]
pub struct ProveOptions {
    /// The time for each rule, after which its verdict is unknown [default: 60].
    #[cfg_attr(feature = "cli", arg(long, value_name = "S", value_parser = crate::control::seconds))]
    pub seconds: Option<f64>,
    /// Give the verdict of each layout.
    #[cfg_attr(feature = "cli", arg(long))]
    pub cases: bool,
    /// List the premises that a proved rule does not need.
    #[cfg_attr(feature = "cli", arg(long))]
    pub simplify: bool,
    /// Say why a proved rule holds, and draw it.
    #[cfg_attr(feature = "cli", arg(long))]
    pub explain: bool,
    /// Keep to a proof that [`ProveReport::export`] can write, if the rule has a fixed shape.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub export: bool,
    /// Search for small changes that make a refuted rule hold.
    #[cfg_attr(feature = "cli", arg(long))]
    pub repair: bool,
}

impl ProveOptions {
    /// The time for each rule, in seconds.
    pub fn time_limit(&self) -> f64 {
        self.seconds.unwrap_or(60.0)
    }
}

/// What became of a rule. It prints as the command's text.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ProveReport {
    /// The rule's name.
    pub rule: String,
    /// The rule's file. A front end that has one fills this in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The verdict, with its certificate or counterexample.
    #[serde(serialize_with = "verdict_word")]
    pub verdict: ProofVerdict,
    /// The number of cases. `None` if a rule that is not proved has too many to count at once.
    pub cases: Option<usize>,
    /// A position in which the rule is wrong.
    pub counterexample: Option<Refutation>,
    /// With `repair`: up to five changes after which a refuted rule is proved, the most general first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repairs: Option<Vec<Repair>>,
    /// Why the search for `repairs` was cut short, if it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repairs_cut: Option<String>,
    /// With `simplify`: lines that the rule can lose all together.
    pub unneeded: Option<Vec<usize>>,
    /// With `simplify`: other lines that it can lose one at a time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unneeded_alone: Option<Vec<usize>>,
    /// With `simplify`: lines without which the rule got no verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undecided: Option<Vec<usize>>,
    /// With `cases`: the verdict of each layout.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layouts: Option<Vec<CaseReport>>,
    /// Why the verdict is `unknown`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// Why `layouts` leaves some out, if it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layouts_cut: Option<String>,
    /// With `explain`: why a proved rule holds, in a player's words and several lines.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub argument: Option<String>,
    /// After `unknown`: what was settled.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub settled: Vec<String>,
    /// After `unknown`: what to try.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub advice: Vec<String>,
    /// After `vacuous`: lines that make the rule so by themselves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clashing: Option<Vec<usize>>,
    /// With `simplify`: the unneeded lines that are rows of a picture, and must stay as rows of dots.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub as_dots: Vec<usize>,
    #[serde(skip)]
    clashes_with_conclusion: bool,
    #[serde(skip)]
    figures: Figures,
    #[serde(skip)]
    subject: Rule,
}

fn verdict_word<S: Serializer>(verdict: &ProofVerdict, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(verdict.as_str())
}

impl ProveReport {
    /// How the verdict bodes.
    pub const fn status(&self) -> Status {
        match self.verdict {
            ProofVerdict::Proved(_) => Status::Good,
            ProofVerdict::Refuted(_) => Status::Wrong,
            ProofVerdict::Vacuous | ProofVerdict::Unknown(_) => Status::NoAnswer,
        }
    }

    /// The proof, which prints as a `.cert` file.
    pub const fn certificate(&self) -> Option<&Certificate> {
        if let ProofVerdict::Proved(certificate) = &self.verdict { Some(certificate) } else { None }
    }

    /// Hands `take` each case of the proof for an outside checker, until it breaks.
    ///
    /// # Errors
    /// If the proof has no DRAT form, or the export is stopped.
    pub fn export<B>(
        &self,
        control: &Control,
        take: impl FnMut(ExportedCase) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, RequestError> {
        let certificate = self.certificate().ok_or(RequestError("the rule is not proved".to_owned()))?;
        export::each(&self.subject, certificate, &|| control.should_stop(), take)
            .map_err(|cause| RequestError(cause.to_owned()))
    }
}

/// Proves `rule` for all grids, or finds a position in which it is wrong.
///
/// ```
/// use soundoku::api::{self, Control, ProveOptions};
///
/// let rule = "rule naked-single\n digits a\n cells p\n p = {a}\n place {a} at p".parse()?;
/// let report = api::prove(&rule, &ProveOptions::default(), &Control::new());
/// assert_eq!((report.verdict.as_str(), report.cases), ("proved", Some(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prove(rule: &Rule, options: &ProveOptions, control: &Control) -> ProveReport {
    let seconds = options.time_limit();
    let control = control.within_seconds(seconds);
    let should_stop = || control.should_stop();
    // The easy layouts come first, so that they have verdicts even if the rule takes all the time.
    let first_half = control.within_seconds(seconds / 2.0);
    let mut layouts = options.cases.then(|| Layouts::briefly(rule, &|| first_half.should_stop()));
    let mut decider = Decider::new(rule, &should_stop).for_export(options.export);
    let verdict = decider.verdict();
    let (settled, mut advice) =
        if matches!(verdict, ProofVerdict::Unknown(_)) { decider.progress() } else { Default::default() };
    if matches!(verdict, ProofVerdict::Unknown(Undecided::Stopped)) {
        advice.insert(0, "allow more time with --seconds".to_owned());
    }
    drop(decider);
    let clash = matches!(verdict, ProofVerdict::Vacuous).then(|| {
        let briefly = control.within_seconds(CLASH_SECONDS);
        witness::clash(rule, &|| briefly.should_stop())
    });
    let (certificate, counterexample, cause) = match &verdict {
        ProofVerdict::Proved(certificate) => (Some(certificate), None, None),
        ProofVerdict::Refuted(refutation) => (None, Some((**refutation).clone()), None),
        ProofVerdict::Vacuous => (None, None, None),
        ProofVerdict::Unknown(cause) => (None, None, Some(cause.to_string())),
    };
    let explained = certificate.filter(|_| options.explain);
    let argument = explained.map(|certificate| explain::argument(rule, certificate, &should_stop).join("\n"));
    let figures = explained.map(|_| explain::figures(rule, &should_stop)).unwrap_or_default();
    let simplified =
        (options.simplify && certificate.is_some()).then(|| simplify::simplify(rule, &should_stop));
    let repairs =
        (options.repair && counterexample.is_some()).then(|| repair::repair(rule, seconds, control));
    layouts.iter_mut().for_each(|layouts| layouts.finish(&should_stop));
    ProveReport {
        rule: rule.name().to_owned(),
        file: None,
        cases: certificate.map(Certificate::cases).or_else(|| layouts::count(rule)),
        counterexample,
        repairs_cut: repairs.as_ref().and_then(|it| it.cut.clone()),
        repairs: repairs.map(|it| it.found),
        unneeded: simplified.as_ref().map(|it| it.unneeded.clone()),
        unneeded_alone: simplified.as_ref().map(|it| it.unneeded_alone.clone()),
        as_dots: simplified.as_ref().map(|it| it.as_dots.clone()).unwrap_or_default(),
        clashes_with_conclusion: clash.as_ref().is_some_and(|it| it.is_with_conclusion),
        clashing: clash.map(|it| it.lines),
        argument,
        figures,
        settled,
        advice,
        undecided: simplified.map(|it| it.undecided),
        layouts_cut: layouts.as_ref().and_then(|it| it.cut.clone()),
        layouts: layouts.map(|it| it.reports),
        cause,
        verdict,
        subject: rule.clone(),
    }
}

pub(super) fn count_of_cases(count: usize) -> String {
    format!("{count} {}", if count == 1 { "case" } else { "cases" })
}
