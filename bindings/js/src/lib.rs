//! The library's jobs for JavaScript. Options and answers cross as JSON text, so that a result is a
//! plain object and holds no memory of the module's. `lib/` wraps these functions.

mod host;

use host::Host;
use serde::Serialize;
use soundoku::api::{self, Answer, Status};
use soundoku::render::Page;
use soundoku::rule::{Diagnostic, Rule};
use wasm_bindgen::prelude::*;

/// The length at which a part of the answers is sent.
const PART_BYTES: usize = 64 << 10;

#[derive(Serialize)]
struct AnswerJson<'a> {
    report: &'a Answer,
    status: &'static str,
    line: u64,
    warnings: Vec<DiagnosticJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<Page>,
}

impl<'a> AnswerJson<'a> {
    fn new(answer: &'a Answer, has_page: bool) -> Self {
        Self {
            report: answer,
            status: match answer.status {
                Status::Good => "good",
                Status::NoAnswer => "no-answer",
                Status::Wrong => "wrong",
                Status::BadInput => "bad-input",
            },
            line: answer.line,
            warnings: DiagnosticJson::warnings(&answer.warnings),
            file: answer.file.as_deref(),
            page: has_page.then(|| answer.page()).flatten(),
        }
    }
}

#[derive(Serialize)]
struct DiagnosticJson<'a> {
    severity: &'static str,
    message: &'a str,
    suggestion: Option<&'a str>,
    line: usize,
    column: usize,
    width: usize,
}

impl<'a> DiagnosticJson<'a> {
    fn new(severity: &'static str, it: &'a Diagnostic) -> Self {
        let (line, column, width) = (it.line(), it.column(), it.width());
        Self { severity, message: it.message(), suggestion: it.suggestion(), line, column, width }
    }

    fn warnings(all: &'a [Diagnostic]) -> Vec<Self> {
        all.iter().map(|it| Self::new("warning", it)).collect()
    }
}

/// Runs a job, and sends the host its answers as JSON arrays. They go in parts, since the module's
/// memory never shrinks, and a string of JavaScript has a greatest length.
#[wasm_bindgen]
pub fn call(job: &str, input: &str, options: &str, has_pages: bool, host: &Host) -> Result<(), JsError> {
    let options = serde_json::from_str(options)?;
    let mut part = Vec::new();
    let send = |part: &mut Vec<u8>| {
        part.push(b']');
        host.receive(str::from_utf8(part).expect("JSON is UTF-8"));
        part.clear();
    };
    let mut emit = |answer: Answer| {
        part.push(if part.is_empty() { b'[' } else { b',' });
        serde_json::to_writer(&mut part, &AnswerJson::new(&answer, has_pages))
            .expect("reports have string keys");
        if part.len() >= PART_BYTES {
            send(&mut part);
        }
    };
    host.controlling(|control| api::call(job, input, options, control, &mut emit))?;
    if !part.is_empty() {
        send(&mut part);
    }
    Ok(())
}

/// Tests the host's technique, and gives the answer as JSON.
#[wasm_bindgen(js_name = testFunction)]
pub fn test_function(name: &str, options: &str, host: &Host) -> Result<String, JsError> {
    let options = serde_json::from_str(options)?;
    let answer =
        host.controlling(|control| api::call_test(name, |json| host.reply(json), options, control))?;
    Ok(serde_json::to_string(&AnswerJson::new(&answer, false))?)
}

/// The error or the warnings of a rule's text, as a JSON array.
#[wasm_bindgen]
pub fn diagnose(rule: &str) -> Result<String, JsError> {
    Ok(match &rule.parse::<Rule>() {
        Ok(rule) => serde_json::to_string(&DiagnosticJson::warnings(rule.warnings())),
        Err(error) => serde_json::to_string(&[DiagnosticJson::new("error", error)]),
    }?)
}

/// The first picture of a rule's text as JSON, or `null`.
#[wasm_bindgen]
pub fn drawing(rule: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&api::drawing(rule))?)
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| host::throw_panic(&panic.to_string())));
}
