//! The audit of one solve, as data and as a picture.

use crate::api::{Control, Status};
use crate::audit::{Audit, AuditVerdict, UnjustifiedStep, WrongStep};
use crate::board::{Grid, Position, Puzzle, Uniqueness};
use crate::chain::ChainFault;
use crate::engine;
use crate::render::{Page, Scene};
use crate::step::{Conclusion, Counterexample, Step};
use serde::{Serialize, Serializer};

/// The audit of one solve.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AuditReport {
    /// The puzzle. It serializes as its givens.
    #[serde(serialize_with = "givens")]
    #[cfg_attr(test, schemars(with = "Grid"))]
    pub puzzle: Puzzle,
    /// The verdict.
    pub verdict: AuditVerdict,
    /// The number of steps read, those after a wrong one included.
    pub steps: u64,
    /// The first line that loses a solution, or else the first whose chain does not show its conclusions.
    pub first_wrong: Option<WrongLine>,
    /// The first line that could not be judged.
    pub first_unread: Option<UnreadLine>,
    /// Why the verdict is not `sound`.
    pub cause: Option<String>,
    /// How many solutions the solve starts with.
    pub uniqueness: Uniqueness,
    /// The name of the log.
    pub file: String,
    /// The line on which the solve starts, counted from 1. It is 0 for a given puzzle that the log never came to.
    pub line: u64,
    /// How many steps had their reasoning checked.
    pub reasons: ReasonCounts,
}

/// The steps of a solve, by how far they were checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReasonCounts {
    /// Steps whose chain was checked link by link, whether it held or not.
    pub checked: u64,
    /// All other steps, which are judged by their conclusions at most.
    pub unchecked: u64,
}

/// A line of a log that loses a solution, or whose chain does not show its conclusions.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WrongLine {
    /// Its number, counted from 1.
    pub line: u64,
    /// Its first 1,000 characters.
    pub text: String,
    /// A conclusion of it that is false, if it has one.
    pub wrong: Option<Conclusion>,
    /// The position before it.
    pub position: Position,
    /// A solution that it loses, if it loses one.
    pub solution: Option<Grid>,
    /// The first link of its chain that fails, as written, if the line is unjustified for that.
    pub broken_link: Option<String>,
    /// The line as `why` reads it.
    #[serde(skip)]
    claim: String,
    #[serde(skip)]
    step: Step,
    #[serde(skip)]
    fault: Option<ChainFault>,
}

/// A line of a log that could not be judged.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct UnreadLine {
    /// Its number, counted from 1.
    pub line: u64,
    /// Its first 1,000 characters.
    pub text: String,
    /// The end of a sentence that begins with "This line".
    #[serde(skip)]
    pub cause: &'static str,
}

fn givens<S: Serializer>(puzzle: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
    puzzle.givens().serialize(serializer)
}

impl AuditReport {
    pub(super) fn new(audit: Audit, file: &str, control: &Control) -> Self {
        Self {
            verdict: audit.verdict(),
            cause: cause(&audit, control),
            puzzle: audit.puzzle().clone(),
            steps: audit.steps,
            first_wrong: (audit.first_wrong.map(|wrong| WrongLine::new(*wrong)))
                .or_else(|| audit.first_unjustified.map(|step| WrongLine::unjustified(*step))),
            first_unread: audit.first_unread.map(|(it, cause)| UnreadLine {
                line: it.number,
                text: it.text,
                cause,
            }),
            uniqueness: audit.solutions,
            file: file.to_owned(),
            line: audit.line,
            reasons: ReasonCounts {
                checked: audit.checked_chains,
                unchecked: audit.steps - audit.checked_chains,
            },
        }
    }

    /// The exit status for this verdict. A puzzle with no solution is wrong.
    pub fn status(&self) -> Status {
        match self.verdict {
            AuditVerdict::Sound => Status::Good,
            AuditVerdict::Unknown if self.uniqueness != Uniqueness::None => Status::NoAnswer,
            AuditVerdict::Unknown | AuditVerdict::Unsound | AuditVerdict::Unjustified => Status::Wrong,
        }
    }

    /// The number and the first 200 characters of the line that most needs a look.
    pub fn culprit(&self) -> Option<(u64, String)> {
        const MAX_CHARACTERS: usize = 200;
        let wrong = self.first_wrong.as_ref().map(|it| (it.line, &it.text));
        let (line, text) = wrong.or(self.first_unread.as_ref().map(|it| (it.line, &it.text)))?;
        let cut = text.char_indices().nth(MAX_CHARACTERS);
        Some((line, cut.map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))))
    }

    /// The file, and the line of the culprit or else of the puzzle.
    pub fn place(&self) -> String {
        format!("{}:{}", self.file, self.culprit().map_or(self.line, |(line, _)| line))
    }

    /// What the verdict rests on: its cause, or the number of steps.
    pub fn finding(&self) -> String {
        let steps = || format!("{} step{}", self.steps, if self.steps == 1 { "" } else { "s" });
        self.cause.clone().unwrap_or_else(steps)
    }

    /// What is shown below the picture, each with its name.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let mut facts = vec![("Puzzle", format!("{} (line {})", self.puzzle.givens(), self.line))];
        if let Some(wrong) = &self.first_wrong {
            facts.extend(wrong.solution.map(|solution| ("Solution", solution.to_string())));
            facts.extend(
                self.first_unread.iter().map(|it| ("Note", format!("line {} {}", it.line, it.cause))),
            );
        }
        facts
    }

    /// The wrong step, or else the puzzle.
    pub fn page(&self) -> Page {
        let page = Page::new(self.place(), self.verdict.as_str()).fact("Finding", self.finding());
        let page = self.facts().into_iter().fold(page, |page, (name, value)| page.fact(name, value));
        let picture = match &self.first_wrong {
            Some(wrong) => wrong.scene().titled(format!("Wrong step at {}", self.place())),
            None => Scene::puzzle(&self.puzzle),
        };
        let caption = self.culprit().map(|(_, text)| text).filter(|text| !text.is_empty());
        page.cover(caption.into_iter().fold(picture, Scene::captioned))
    }
}

impl WrongLine {
    fn new(WrongStep { line, step, counterexample, .. }: WrongStep) -> Self {
        let Counterexample { position, solution, wrong } = counterexample;
        let claim = if step.conclusions().contains(&wrong) { step.summary() } else { wrong.to_string() };
        let (wrong, solution) = (Some(wrong), Some(solution));
        Self {
            line: line.number,
            text: line.text,
            wrong,
            position,
            solution,
            broken_link: None,
            claim,
            step,
            fault: None,
        }
    }

    fn unjustified(UnjustifiedStep { line, position, claim, step, fault }: UnjustifiedStep) -> Self {
        let (broken_link, fault) = (fault.broken_link.clone().map(|(link, _)| link), Some(fault));
        Self {
            line: line.number,
            text: line.text,
            wrong: None,
            position,
            solution: None,
            broken_link,
            claim,
            step,
            fault,
        }
    }

    /// The position before the line, with its conclusions, and the true value or the broken link, marked.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::position(&self.position);
        if let Some((wrong, solution)) = self.wrong.zip(self.solution) {
            scene = scene.with_wrong(wrong, &solution);
        }
        self.fault.iter().fold(scene.with_step(&self.step).with_claim(&self.claim), Scene::with_chain_fault)
    }
}

fn cause(audit: &Audit, control: &Control) -> Option<String> {
    if let (None, Some(step)) = (&audit.first_wrong, &audit.first_unjustified) {
        return Some(step.fault.cause.clone());
    }
    Some(match (audit.first_wrong.as_deref(), &audit.first_unread, audit.solutions) {
        (Some(WrongStep { closing: Some(cause), .. }), ..) => (*cause).to_owned(),
        (Some(step), _, Uniqueness::Unique) => format!("{} is false", step.counterexample.wrong),
        (Some(step), ..) => format!("{} loses one of several solutions", step.counterexample.wrong),
        (None, _, Uniqueness::None) => {
            let cause = "the puzzle has no solution, so no step can be judged".to_owned();
            engine::mistakes(&audit.start, control).iter().fold(cause, |cause, it| cause + "; " + &it.cause)
        }
        (None, Some((_, cause)), _) => format!("this line {cause}"),
        (None, None, _) if audit.steps == 0 => "no step follows the puzzle".to_owned(),
        (None, None, _) => return None,
    })
}
