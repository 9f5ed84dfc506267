//! What a trial found.

use super::{Miscount, Missed, Novelty, ProgramError};
use crate::board::{Grid, Position};
use crate::engine::StepFault;
use crate::format::{Format, position_line, printable};
use crate::matcher::NamedBindings;
use crate::step::{Counterexample, Step};
use crate::technique;
use std::fmt;

/// A pass on fewer firings than this is thin.
const THIN_FIRINGS: u64 = 30;

/// The outcome of a trial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum TrialVerdict {
    /// The subject fired, and no fault was seen in the whole budget.
    Passed,
    /// It drew a false conclusion.
    Refuted,
    /// A reason was rejected, and no false conclusion was seen.
    Unjustified,
    /// It never fired, or one of its labels never did.
    Untested,
    /// The trial ended before its budget did, so it is no pass.
    Unknown,
}

impl TrialVerdict {
    /// The word for it, such as `passed`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Refuted => "refuted",
            Self::Unjustified => "unjustified",
            Self::Untested => "untested",
            Self::Unknown => "unknown",
        }
    }

    /// Of several verdicts, the most severe stands for all.
    pub(super) const fn severity(self) -> u8 {
        match self {
            Self::Passed => 0,
            Self::Untested => 1,
            Self::Unknown => 2,
            Self::Unjustified => 3,
            Self::Refuted => 4,
        }
    }

    const fn is_thin(self, fired: u64) -> bool {
        matches!(self, Self::Passed) && fired < THIN_FIRINGS
    }
}

/// A step that the verifier refuses, in a position that has been shrunk.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// Where the subject offers the step.
    pub position: Position,
    /// The step.
    pub step: Step,
    /// What is wrong with it.
    pub fault: StepFault,
    /// A puzzle from which the subject's own replies lead to a false step, if one was found.
    pub reached_from: Option<Grid>,
    /// `singles` or `basics`, if the fault was no longer found where those find nothing.
    pub needs_after: Option<&'static str>,
    /// For a rule, the name and value of each variable in the match.
    pub bindings: Option<NamedBindings>,
    /// What a program wrote to standard error about this position.
    pub stderr: String,
}

impl Failure {
    pub(super) const fn new(position: Position, step: Step, fault: StepFault) -> Self {
        let (reached_from, needs_after) = (None, None);
        Self { position, step, fault, reached_from, needs_after, bindings: None, stderr: String::new() }
    }

    /// The false conclusion and its position, unless the fault is of another kind.
    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.fault.counterexample()
    }

    fn hint_command(&self) -> String {
        let known =
            technique::named(self.step.technique()).map(|entry| format!("--techniques {} ", entry.id));
        format!("soundoku hint --all {}'{}'", known.unwrap_or_default(), position_line(&self.position))
    }
}

/// What became of one technique of a solver that labels its conclusions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LabelReport {
    /// The label. It is empty for conclusions that had none.
    pub label: String,
    /// The outcome.
    pub verdict: TrialVerdict,
    /// In how many positions it made a step.
    pub fired: u64,
    /// Its faulty step, if one was found.
    pub failure: Option<Failure>,
}

impl LabelReport {
    /// Whether it passed on fewer than 30 firings.
    pub const fn is_thin(&self) -> bool {
        self.verdict.is_thin(self.fired)
    }

    /// The label, or words in place of the empty one.
    pub fn name(&self) -> &str {
        if self.label.is_empty() { "(no label)" } else { &self.label }
    }
}

/// A program that crashed, hung or talked nonsense, which ends its trial.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breakdown {
    /// What it did.
    pub error: ProgramError,
    /// The number of the position, from 1.
    pub number: u64,
    /// The last position that it was sent. That of a crash has been shrunk.
    pub position: Option<Position>,
    /// The end of what it wrote to standard error.
    pub stderr: String,
}

impl Breakdown {
    /// One sentence, without its full stop.
    pub fn cause(&self, seed: u64) -> String {
        format!("the program failed on position {} (seed {seed}): {}", self.number, self.error)
    }
}

/// What a trial found. It prints as a few lines for a person, and serializes as the JSON of `test`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Report {
    /// The subject's name.
    pub subject: String,
    /// The outcome.
    pub verdict: TrialVerdict,
    /// How many positions were tried.
    pub positions: u64,
    /// In how many of them the subject made a step.
    pub fired: u64,
    /// The seed that replays the trial.
    pub seed: u64,
    /// The faulty step, if one was found. Among labels, that of the first that is refuted.
    pub failure: Option<Failure>,
    /// A row for each label, if the subject used any.
    pub labels: Vec<LabelReport>,
    /// The comparison with one technique, if it was asked for.
    pub missed: Option<Missed>,
    /// The comparison with the catalog, if it was asked for and no fault came first.
    pub novelty: Option<Novelty>,
    /// Why a program could not go on.
    pub breakdown: Option<Breakdown>,
    /// Whether a search of the subject was cut short, and so may have missed steps.
    pub has_given_up: bool,
    /// Whether the subject is a counter. Its positions are puzzles, and `fired` counts its answers.
    pub is_counter: bool,
    /// The wrong answer of a counter.
    pub miscount: Option<Miscount>,
    /// The puzzles over which a counter took too long.
    pub slow: Vec<Grid>,
}

impl Report {
    /// The report before the first position.
    pub(super) fn blank(subject: &str, seed: u64) -> Self {
        Self {
            subject: subject.to_owned(),
            verdict: TrialVerdict::Unknown,
            positions: 0,
            fired: 0,
            seed,
            failure: None,
            labels: Vec::new(),
            missed: None,
            novelty: None,
            breakdown: None,
            has_given_up: false,
            is_counter: false,
            miscount: None,
            slow: Vec::new(),
        }
    }

    /// The false conclusion and its position, if the subject is refuted.
    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.failure.as_ref()?.counterexample()
    }

    /// Whether it passed on fewer than 30 firings, in all or of one label.
    pub fn is_thin(&self) -> bool {
        self.verdict.is_thin(self.labels.iter().map(|label| label.fired).min().unwrap_or(self.fired))
    }

    /// The verdict with its figures, on one line.
    pub fn headline(&self) -> String {
        let Self { subject, positions, fired, seed, .. } = self;
        let (verb, noun) = if self.is_counter { ("answered", "puzzles") } else { ("fired in", "positions") };
        format!("{subject}: {}, {verb} {fired} of {positions} {noun} (seed {seed})", self.verdict.as_str())
    }

    /// The labels with their verdicts and firings, a line for each. It is empty if there are none.
    pub fn table(&self) -> String {
        let names: Vec<_> = self.labels.iter().map(|label| printable(label.name())).collect();
        let width = names.iter().map(|name| name.chars().count()).fold("Label".len(), usize::max);
        let row = |(label, name): (&LabelReport, _)| {
            let failure = label.failure.as_ref();
            let note = match (failure.and_then(|it| it.needs_after), failure.and_then(|it| it.reached_from)) {
                (Some(simpler), _) => format!("  hidden by {simpler}"),
                (None, Some(_)) => "  reached from a puzzle".to_owned(),
                (None, None) => if label.is_thin() { "  thin" } else { "" }.to_owned(),
            };
            format!("{name:width$}  {:8}  {:6}{note}\n", label.verdict.as_str(), label.fired)
        };
        let heading = (!names.is_empty()).then(|| format!("{:width$}  Verdict    Fired\n", "Label"));
        heading.into_iter().chain(self.labels.iter().zip(&names).map(row)).collect()
    }

    /// Each faulty step, with the name of its label if there are labels.
    pub fn failures(&self) -> impl Iterator<Item = (Option<&str>, &Failure)> {
        let labelled =
            self.labels.iter().filter_map(|label| Some((Some(label.name()), label.failure.as_ref()?)));
        labelled.chain(self.failure.iter().filter(|_| self.labels.is_empty()).map(|failure| (None, failure)))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline())?;
        self.table().lines().try_for_each(|line| write!(f, "\n{line}"))?;
        for (label, failure) in self.failures() {
            label.iter().try_for_each(|label| write!(f, "\n{}:", printable(label)))?;
            write!(f, "\n{failure}")?;
        }
        self.miscount.iter().try_for_each(|miscount| write!(f, "\n{}\n{miscount}", miscount.puzzle))?;
        if let Some(breakdown) = &self.breakdown {
            write!(f, "\nHere {}.", breakdown.cause(self.seed))?;
            breakdown
                .position
                .iter()
                .try_for_each(|it| write!(f, "\n{}", Format::Pencil.write(it).trim_end()))?;
        }
        Ok(())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Format::Pencil.write(&self.position))?;
        let step = format!("The step is {}. {}", self.step.summary(), self.step.explanation().text);
        writeln!(f, "{}\nHere {}.", step.trim_end(), self.fault)?;
        self.reached_from
            .iter()
            .try_for_each(|it| writeln!(f, "Its own steps lead to a false one from {it}"))?;
        self.needs_after.iter().try_for_each(|it| writeln!(f, "The fault was not found after {it}."))?;
        write!(f, "To see it again: {}", self.hint_command())
    }
}
