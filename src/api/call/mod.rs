//! Runs any job by its name, on text and JSON options, for bindings to other languages.

mod answer;
mod options;
mod test;

pub use answer::Answer;
pub use test::call_test;

use super::{
    AuditReport, CheckError, CheckReport, Control, ConvertReport, GenerateError, GenerateOptions,
    GenerateReport, HintReport, ProveReport, RequestError, SolveReport, Status, TechniqueReport, WhyReport,
};
use crate::format::{Item, ReadError, printable};
use options::Options;
use serde_json::Value;

/// How many puzzles `solve` counts together. The count of a batch cannot be stopped.
const SOLVE_BATCH: usize = 256;

/// Receives each answer as it is made.
type Emit<'a> = &'a mut dyn FnMut(Answer);

/// Runs the command named `job` on the contents of a file, and passes `emit` an answer for each item.
///
/// `options` is null, or an object with the fields of the job's options, such as [`CheckOptions`].
/// Beside those, `recheck` takes the text of its `certificate`, and `generate` a `count`. The input of
/// `techniques` is a name, or nothing, and that of `test` a name or a rule. A list of names may be one
/// string with commas, and a list of rules or positions may be its only item.
///
/// A job that reads puzzles also takes their `rules`, and with `line` answers only those that start on that line.
///
/// A bad item gets an answer of its own, and the rest go on.
///
/// ```
/// use serde_json::json;
/// use soundoku::api::{self, Control};
///
/// let text = "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..\n123";
/// let mut reports = Vec::new();
/// api::call("check", text, json!({ "count": 10 }), &Control::new(), &mut |it| reports.push(json!(it)))?;
/// assert_eq!((&reports[0]["verdict"], &reports[0]["count"]), (&json!("multiple"), &json!(6)));
/// # Ok::<(), api::RequestError>(())
/// ```
///
/// # Errors
/// If there is no such job, the options do not fit it, or it is stopped before it has answered every item.
///
/// [`CheckOptions`]: super::CheckOptions
pub fn call(
    job: &str,
    input: &str,
    options: Value,
    control: &Control,
    emit: &mut dyn FnMut(Answer),
) -> Result<(), RequestError> {
    let run = match job {
        "check" => check,
        "solve" => solve,
        "hint" => hint,
        "rate" => rate,
        "convert" => convert,
        "audit" => audit,
        "why" => why,
        "techniques" => techniques,
        "generate" => generate,
        "prove" => prove,
        "recheck" => recheck,
        "test" => test::test,
        _ => return Err(RequestError(format!("no job is called \"{}\"", printable(job)))),
    };
    run(input, Options::new(options)?, control, emit)
}

fn check(input: &str, mut options: Options, control: &Control, emit: Emit) -> Result<(), RequestError> {
    let items = read(input, &mut options, control)?;
    let (options, items): (_, Vec<_>) = (options.parse()?, items.collect());
    let mut reports = super::check_items(items.iter().flatten(), &options, control);
    for item in &items {
        emit(match item.as_ref().map(|item| (item.line(), reports.next())) {
            Ok((line, Some(Ok(report)))) => {
                Answer::new(report.status(), report, Some(CheckReport::page)).on_line(line)
            }
            Ok((_, None | Some(Err(CheckError::Stopped)))) => return Err(stopped()),
            Ok((line, Some(Err(error)))) => Answer::error(error, line),
            Err(error) => error.clone().into(),
        });
    }
    Ok(())
}

fn solve(input: &str, mut options: Options, control: &Control, emit: Emit) -> Result<(), RequestError> {
    let rule_texts = options.take_rule_texts();
    let items = read(input, &mut options, control)?;
    options.set("rules", rule_texts);
    let (options, items): (_, Vec<_>) = (options.parse()?, items.collect());
    for batch in items.chunks(SOLVE_BATCH) {
        let mut reports = super::solve_each(batch.iter().flatten().map(Item::position), &options, control)?;
        answer_items(batch.iter().cloned(), control, emit, |_| {
            let report = reports.next().expect("each position gets a report");
            Ok(Answer::new(report.status(), report, Some(SolveReport::page)))
        })?;
    }
    Ok(())
}

fn hint(input: &str, mut options: Options, control: &Control, emit: Emit) -> Result<(), RequestError> {
    let rule_texts = options.take_rule_texts();
    let items = read(input, &mut options, control)?;
    options.set("rules", rule_texts);
    let options = options.parse()?;
    answer_items(items, control, emit, |item| {
        let report = super::hint(&item.position(), &options, control)?;
        Ok(Answer::new(report.status(), report, Some(HintReport::page)))
    })
}

fn rate(input: &str, mut options: Options, control: &Control, emit: Emit) -> Result<(), RequestError> {
    let items = read(input, &mut options, control)?;
    let options = options.parse()?;
    answer_items(items, control, emit, |item| {
        let report = super::rate(&item.position(), &options, control);
        Ok(Answer::new(report.status(), report, None))
    })
}

fn convert(input: &str, mut options: Options, control: &Control, emit: Emit) -> Result<(), RequestError> {
    let items = read(input, &mut options, control)?;
    let options = options.parse()?;
    answer_items(items, control, emit, |item| {
        let mut report = super::convert(&item.position(), &options, control);
        let text = std::mem::take(&mut report.text);
        Ok(Answer::new(report.status(), report, Some(ConvertReport::page)).with_file(Some(text)))
    })
}

fn audit(input: &str, options: Options, control: &Control, emit: Emit) -> Result<(), RequestError> {
    for report in super::audit(input.as_bytes(), &options.parse()?, control)? {
        emit(report.map_or_else(Answer::from, |it| Answer::new(it.status(), it, Some(AuditReport::page))));
    }
    Ok(())
}

fn why(input: &str, options: Options, control: &Control, emit: Emit) -> Result<(), RequestError> {
    for report in super::why(input, &options.parse()?, control) {
        emit(report.map_or_else(Answer::from, |report| {
            let line = report.line;
            Answer::new(report.status(), report, Some(WhyReport::page)).on_line(line)
        }));
    }
    Ok(())
}

fn techniques(input: &str, _: Options, _: &Control, emit: Emit) -> Result<(), RequestError> {
    for report in super::techniques(Some(input.trim()).filter(|name| !name.is_empty()))? {
        emit(Answer::new(Status::Good, report, Some(TechniqueReport::page)));
    }
    Ok(())
}

fn generate(_: &str, mut options: Options, control: &Control, emit: Emit) -> Result<(), RequestError> {
    let count = options.take::<Option<u64>>("count")?.unwrap_or(1);
    let mut options: GenerateOptions = options.parse()?;
    for _ in 0..count {
        match super::generate(&options, control) {
            Ok(report) => emit(Answer::new(Status::Good, report, Some(GenerateReport::page))),
            Err(GenerateError::Request(error)) => return Err(error),
            Err(error) => {
                emit(Answer::error(error, 0));
                break;
            }
        }
        options.index = options.index.wrapping_add(1);
    }
    Ok(())
}

fn prove(input: &str, options: Options, control: &Control, emit: Emit) -> Result<(), RequestError> {
    let options = options.parse()?;
    emit(Answer::for_rule(input, |rule| {
        let report = super::prove(rule, &options, control);
        let certificate = report.certificate().map(ToString::to_string);
        Answer::new(report.status(), report, Some(ProveReport::page)).with_file(certificate)
    }));
    Ok(())
}

fn recheck(input: &str, mut options: Options, control: &Control, emit: Emit) -> Result<(), RequestError> {
    let (certificate, options) = (options.take::<String>("certificate")?, options.parse()?);
    emit(Answer::for_rule(input, |rule| {
        let report = super::recheck(rule, &certificate, &options, control);
        Answer::new(report.status(), report, None)
    }));
    Ok(())
}

/// Reads the puzzles of `input`, and takes the options that concern reading.
fn read<'a>(
    input: &'a str,
    options: &mut Options,
    control: &'a Control,
) -> Result<Box<dyn Iterator<Item = Result<Item, ReadError>> + 'a>, RequestError> {
    let items = super::read(input, options.take("rules")?, control);
    let Some(line) = options.take::<Option<u64>>("line")? else { return Ok(Box::new(items)) };
    let mut picked: Vec<_> =
        items.filter(|item| item.as_ref().map_or_else(ReadError::line, Item::line) == line).collect();
    if picked.is_empty() {
        picked.push(Err(ReadError::new(line, "no puzzle starts on this line")));
    }
    Ok(Box::new(picked.into_iter()))
}

/// Emits `answer` for each item that could be read, and an error for each other, in their order.
fn answer_items(
    items: impl Iterator<Item = Result<Item, ReadError>>,
    control: &Control,
    emit: Emit,
    mut answer: impl FnMut(&Item) -> Result<Answer, RequestError>,
) -> Result<(), RequestError> {
    for item in items {
        emit(match item {
            _ if control.should_stop() => return Err(stopped()),
            Ok(item) => answer(&item)?.on_line(item.line()),
            Err(error) => error.into(),
        });
    }
    Ok(())
}

fn stopped() -> RequestError {
    RequestError("the job was stopped".to_owned())
}
