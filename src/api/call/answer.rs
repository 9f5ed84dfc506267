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
#[non_exhaustive]
pub struct Answer {
    /// Whether the verdict is good.
    pub status: Status,
    /// The line on which the item starts, counted from 1. It is 0 where there is none.
    pub line: u64,
    /// The file that the job makes: the certificate of a proof, what `convert` writes, or a test's report.
    pub file: Option<String>,
    /// The warnings about a rule's text.
    pub warnings: Vec<Diagnostic>,
    report: Box<dyn AnyReport>,
}

/// A report with its type erased.
trait AnyReport: Send + Sync {
    fn fields(&self) -> &dyn erased_serde::Serialize;
    fn page(&self) -> Option<Page>;
}

/// A report, and the function that draws it if its job has pictures.
struct Typed<R> {
    report: R,
    draw: Option<fn(&R) -> Page>,
}

impl<R: Serialize + Send + Sync> AnyReport for Typed<R> {
    fn fields(&self) -> &dyn erased_serde::Serialize {
        &self.report
    }

    fn page(&self) -> Option<Page> {
        self.draw.map(|draw| draw(&self.report))
    }
}

impl Answer {
    /// Draws the report as a page, if the job has pictures.
    pub fn page(&self) -> Option<Page> {
        self.report.page()
    }

    pub(super) fn new<R>(status: Status, report: R, draw: Option<fn(&R) -> Page>) -> Self
    where
        R: Serialize + Send + Sync + 'static,
    {
        Self { status, line: 0, file: None, warnings: Vec::new(), report: Box::new(Typed { report, draw }) }
    }

    pub(super) fn error(cause: impl fmt::Display, line: u64) -> Self {
        Self::new(Status::BadInput, json!({ "error": cause.to_string(), "line": line }), None).on_line(line)
    }

    pub(super) fn on_line(self, line: u64) -> Self {
        Self { line, ..self }
    }

    pub(super) fn with_file(self, file: Option<String>) -> Self {
        Self { file, ..self }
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
        self.report.fields().serialize(serializer)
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
        Self::new(Status::BadInput, report, None).on_line(line)
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {}", self.status, json!(self))
    }
}
