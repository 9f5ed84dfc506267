//! JSON in a log: a whole solve, a position, or a step. Every field is judged, or leaves the solve `unknown`.

mod fields;
mod meaning;

use super::line::Line;
use super::log::Log;
use super::shown::Shown;
use crate::format;
use fields::Fields;
use serde_json::{Map, Value};

type Object = Map<String, Value>;

/// The fields of which one makes an object a solve or a step.
const OF_STEPS: [&str; 4] = ["steps", "technique", "removed", "placed"];

/// Reads the `value` that starts on `line`.
pub(super) fn read(log: &mut Log, line: &Line, value: &Value) {
    match value {
        Value::Array(items) if items.iter().any(has_steps) => {
            items.iter().for_each(|item| read(log, line, item))
        }
        Value::Object(object) if object.get("error").is_some_and(Value::is_string) => {
            log.refuse(
                line,
                &format!("the solver reported an error: {}", object["error"].as_str().unwrap_or_default()),
            );
        }
        Value::Object(object) if has_steps(value) => read_record(log, line, object),
        _ => read_positions(log, line, value),
    }
}

pub(super) fn has_steps(value: &Value) -> bool {
    OF_STEPS.iter().any(|name| value.get(name).is_some())
}

/// A solve, or a step.
fn read_record(log: &mut Log, line: &Line, object: &Object) {
    match start_of(object) {
        Some(Ok(shown)) => log.begin(line, shown.start),
        Some(Err(cause)) => return log.refuse(line, &cause),
        None => {}
    }
    let notation = log.notation;
    if let Some(solve) = log.solve_for_step(line) {
        solve.settle();
        Fields { solve, line, notation }.record(object, false);
    }
}

/// Whether a field tells of what follows the start of a solve.
fn is_later(field: &str) -> bool {
    ["position", "fault", "reason", "branches", "text"].contains(&field) || OF_STEPS.contains(&field)
}

/// Where the solve starts, if `object` opens one.
fn start_of(object: &Object) -> Option<Result<Shown, String>> {
    let is_there = |name: &&str| object.get(*name).is_some_and(|value| !value.is_null());
    let name = ["start", "puzzle", "givens"].into_iter().find(is_there)?;
    // The other fields may declare a variant, but the position among them is a later one.
    let mut start = object.clone();
    start.retain(|field, _| {
        !is_later(field) && (name == "givens" || !["values", "candidates"].contains(&field.as_str()))
    });
    match (name, &object[name]) {
        ("start", Value::Object(position)) => start = position.clone(),
        ("start", cells) => drop(start.insert("puzzle".to_owned(), cells.clone())),
        _ => start.extend(
            object
                .get("position")
                .and_then(|it| it.get("allowed"))
                .map(|it| ("allowed".to_owned(), it.clone())),
        ),
    }
    Some(Shown::read(&Value::Object(start).to_string()))
}

/// JSON with no step, which is what the reader makes of it.
fn read_positions(log: &mut Log, line: &Line, value: &Value) {
    let is_own = |object: &&Object| {
        ["puzzle", "start", "givens", "position"].iter().any(|it| object.contains_key(*it))
    };
    let readings: Vec<_> = format::read_str(&value.to_string()).collect();
    let is_whole = value.as_object().filter(is_own).is_some() || readings.iter().all(Result::is_ok);
    let is_puzzle = value.get("puzzle").is_some();
    let has_position = is_whole || !value.is_object() || !log.has_solve();
    for reading in readings.into_iter().filter(|_| has_position) {
        match reading {
            Ok(item) if is_puzzle => log.begin(line, item.position()),
            Ok(item) => log.see(line, Shown::new(&item)),
            Err(error) => log.refuse(line, error.cause()),
        }
    }
    let notation = log.notation;
    let Some(solve) = log.solve_for_step(line) else { return };
    let mut fields = Fields { solve, line, notation };
    match value {
        Value::Object(object) if has_position => {
            object.iter().for_each(|(name, value)| fields.of_position(name, value))
        }
        Value::Object(object) => fields.record(object, false),
        _ => fields.free_text(value),
    }
}
