//! One step with all of its text, whatever the format of the log.

use super::line::Line;
use super::programs::{explainer, hodoku, soundoku};
use super::replay::united;
use super::text::{CellNotation, Reading, Sentence};
use crate::step::Step;
use crate::technique::Entry;

/// The program whose format a step is in.
#[derive(Clone, Copy)]
pub(super) enum Author {
    Unknown,
    Hodoku,
    Explainer,
    Soundoku(&'static Entry),
}

impl Author {
    /// Whether the format says that `line` is a branch of `step`, which stands above it.
    pub(super) fn has_branch(self, step: &str, line: &Line, sentence: &Sentence) -> bool {
        match self {
            Self::Hodoku => hodoku::is_branch(step, line, sentence),
            Self::Soundoku(_) => soundoku::is_branch(line.text),
            Self::Unknown | Self::Explainer => false,
        }
    }
}

/// A step as the log gives it.
pub(super) struct LoggedStep<'a> {
    /// What a report quotes.
    pub(super) line: Line<'a>,
    /// Its name, reason and conclusions, with the heading if that has a line of its own.
    pub(super) text: &'a str,
    /// The lines below it.
    pub(super) branches: Vec<Line<'a>>,
    pub(super) author: Author,
    /// The conclusions, where JSON lists them apart from the text.
    pub(super) listed: Option<Step>,
}

impl<'a> LoggedStep<'a> {
    /// The step that is all of `line`.
    pub(super) const fn on(line: &Line<'a>, author: Author) -> Self {
        Self { line: *line, text: line.text, branches: Vec::new(), author, listed: None }
    }

    pub(super) fn read(&self, notation: Option<CellNotation>) -> Reading {
        let sentence = Sentence::new(self.text, notation);
        let is_case = |claim: &_| soundoku::is_case(&sentence, claim);
        let mut reading = match (self.author, &self.listed) {
            (Author::Soundoku(_), None) => sentence.as_facts(is_case),
            (Author::Soundoku(_), Some(_)) => sentence.as_title(is_case),
            (_, Some(_)) => sentence.as_explanation(),
            (Author::Hodoku, None) => sentence.as_facts(|_| false),
            (Author::Explainer, None) => {
                Reading { is_step: true, ..explainer::read_title(self.text, &sentence) }
            }
            (Author::Unknown, None) => sentence.as_step(),
        };
        if let Some(listed) = &self.listed {
            reading.conclusions = united(reading.conclusions, listed);
        }
        let is_known = !matches!(self.author, Author::Unknown);
        reading.is_incomplete |= !is_known && notation.is_none() && sentence.has_claim_in_other_notation();
        for branch in self.branches.iter().filter(|branch| !self.supposes(branch)) {
            let branch = Sentence::new(branch.text, notation);
            let branch = if is_known { branch.as_free_text() } else { branch.as_reason() };
            reading.asides = united(reading.asides, &branch.asides);
            reading.mentioned_closings.extend(branch.mentioned_closings);
            reading.is_incomplete |= branch.is_incomplete;
        }
        reading.needs_notation = notation.is_none() && reading.is_incomplete && sentence.needs_notation();
        reading
    }

    /// Whether the format says that all of `branch` is supposed.
    fn supposes(&self, branch: &Line) -> bool {
        match self.author {
            Author::Hodoku => true,
            Author::Soundoku(technique) => soundoku::supposes(technique, branch.text),
            Author::Unknown | Author::Explainer => false,
        }
    }
}
