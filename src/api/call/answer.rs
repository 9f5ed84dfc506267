//! The report of any job, behind one type.

use crate::api::Status;
use crate::format::ReadError;
use crate::render::Page;
use crate::rule::{Diagnostic, Rule};
use serde::{Serialize, Serializer};
use serde_json::json;
use std::fmt;

/// The result of [`call`](super::call) for one item of its input.
///
/// It serializes to the object that the command prints, which for a bad item has `error` and `line`.
/// Nothing is serialized or drawn until it is asked for.
pub struct Answer {
    /// Whether the verdict is good.
    pub status: Status,
    /// The line on which the item starts, counted from 1. It is 0 where there is none.
    pub line: u64,
    /// The file that the job makes: the certificate of a proof, what `convert` writes, or a test's report.
    pub file: Option<String>,
    /// The warnings about a rule's text.
    pub warnings: Vec<Diagnostic>,
    pub(super) report: Box<dyn AnyReport>,
}

/// A report with its type erased.
pub(super) trait AnyReport: erased_serde::Serialize + Send + Sync {
    fn page(&self) -> Option<Page>;
}

/// A report, and the function that draws it if its job has pictures.
#[derive(Serialize)]
#[serde(transparent)]
struct Typed<R> {
    report: R,
    #[serde(skip)]
    draw: fn(&R) -> Option<Page>,
}

impl<R: Serialize + Send + Sync> AnyReport for Typed<R> {
    fn page(&self) -> Option<Page> {
        (self.draw)(&self.report)
    }
}

impl Answer {
    /// Draws the report as a page, if the job has pictures.
    pub fn page(&self) -> Option<Page> {
        self.report.page()
    }

    pub(super) fn new<R>(status: Status, report: R, draw: fn(&R) -> Option<Page>) -> Self
    where
        R: Serialize + Send + Sync + 'static,
    {
        Self { status, line: 0, file: None, warnings: Vec::new(), report: Box::new(Typed { report, draw }) }
    }

    pub(super) fn error(cause: impl fmt::Display, line: u64) -> Self {
        let report = json!({ "error": cause.to_string(), "line": line });
        Self { line, ..Self::new(Status::BadInput, report, |_| None) }
    }

    /// Parses `text` as a rule, and gives `answer` for it with the rule's warnings, or else the error.
    pub(super) fn for_rule(text: &str, answer: impl FnOnce(&Rule) -> Self) -> Self {
        text.parse().map_or_else(Self::from, |rule: Rule| Self {
            warnings: rule.warnings().to_vec(),
            ..answer(&rule)
        })
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        erased_serde::serialize(&*self.report, serializer)
    }
}

impl From<ReadError> for Answer {
    fn from(error: ReadError) -> Self {
        Self::error(error.cause(), error.line())
    }
}

impl From<Diagnostic> for Answer {
    fn from(error: Diagnostic) -> Self {
        let (line, column, suggestion) = (error.line() as u64, error.column(), error.suggestion());
        let report =
            json!({ "error": error.to_string(), "line": line, "column": column, "suggestion": suggestion });
        Self { line, ..Self::new(Status::BadInput, report, |_| None) }
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {}", self.status, json!(self))
    }
}
