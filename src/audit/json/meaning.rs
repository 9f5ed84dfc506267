//! What the fields of an unknown program's JSON may mean, to judge by their names.

use super::Object;
use crate::audit::text::{Closing, Sentence};
use crate::audit::words::{has, words};
use crate::step::Step;
use serde_json::Value;

/// Fields whose number may be part of a conclusion.
const OF_MOVES: [&str; 11] =
    ["row", "r", "col", "column", "c", "cell", "value", "val", "digit", "number", "num"];
/// Fields that name the kind of a step.
const OF_KINDS: [&str; 10] =
    ["type", "kind", "action", "method", "rule", "strategy", "name", "reason", "comment", "note"];

/// Whether a step with these `conclusions` is flagged as a guess, or as made below one.
pub(super) fn is_guess(step: &Object, conclusions: &Step) -> bool {
    // A search is a way to justify a removal, and a guess is nearly always a placement.
    let may_be_move = conclusions.removed().is_empty();
    let says_so = |text: &str| {
        let text = words(text).join(" ");
        let sentence = Sentence::new(&text, None);
        sentence.speaks_of_guess() || may_be_move && sentence.speaks_of_search()
    };
    step.iter().any(|(name, value)| match value {
        Value::String(text) => (may_be_move || OF_KINDS.contains(&name.as_str())) && says_so(text),
        Value::Bool(is) => *is && says_so(name),
        _ => value.as_u64() > Some(0) && (name == "depth" || words(name).iter().any(|word| word == "guess")),
    })
}

/// What a field says of the number of solutions.
pub(super) fn closing_of(name: &str, value: &Value) -> Option<Closing> {
    let mut words_of_name = words(name);
    let is_count = value.is_number() || value.is_string();
    words_of_name.retain(|word| !(is_count && has("num n number of count found", word)));
    // A flag or a count may be written as a string.
    let plain = value.as_str().and_then(|text| match text.to_lowercase().as_str() {
        "yes" | "true" => Some(Value::Bool(true)),
        "no" | "false" => Some(Value::Bool(false)),
        text => text.parse::<u32>().ok().map(Value::from),
    });
    match (words_of_name.concat().as_str(), plain.as_ref().unwrap_or(value)) {
        ("solutions" | "solution", Value::Number(count)) => {
            Some(Closing::Counted(count.as_u64().unwrap_or(u64::MAX)))
        }
        ("solutions", Value::Array(grids)) if grids.is_empty() => Some(Closing::Counted(0)),
        ("unique" | "isunique" | "uniquesolution" | "hasuniquesolution", &Value::Bool(is)) => {
            Some(if is { Closing::Unique } else { Closing::Multiple })
        }
        ("solvable" | "issolvable" | "valid", Value::Bool(false)) | ("unsolvable", Value::Bool(true)) => {
            Some(Closing::NoSolution)
        }
        // These may say only that the solver has none.
        ("isvalid" | "hassolution", Value::Bool(false)) => Some(Closing::Counted(0)),
        ("state", Value::String(text)) if text == "none" => None,
        ("multiple" | "multiplesolutions", Value::Bool(true)) => Some(Closing::Multiple),
        ("verdict" | "uniqueness" | "outcome" | "status" | "state" | "result", Value::String(text)) => {
            match words(text).join(" ").as_str() {
                "none" | "broken" | "invalid" | "unsat" | "unsatisfiable" | "impossible"
                | "contradiction" => Some(Closing::NoSolution),
                "multiple" | "ambiguous" => Some(Closing::Multiple),
                news => Sentence::new(news, None).as_news()?.closings.first().copied(),
            }
        }
        _ => None,
    }
}

/// Whether a field is such as `"row": 6` or `"move": "6,6,1"`.
pub(super) fn is_part_of_move(name: &str, value: &Value) -> bool {
    let is_triple = value.as_str().is_some_and(|text| text.bytes().filter(u8::is_ascii_digit).count() == 3);
    value.is_number() && OF_MOVES.contains(&name.to_lowercase().as_str()) || is_triple && is_of_moves(name)
}

fn is_of_moves(name: &str) -> bool {
    words(name).iter().any(|word| ["elim", "remov", "place", "move"].iter().any(|it| word.starts_with(it)))
}

/// Whether `value` has a field such as `eliminations` with anything in it.
pub(super) fn lists_moves(value: &Value) -> bool {
    let is_filled = |value: &Value| {
        value.as_array().map_or(value.is_object() || value.is_string(), |items| !items.is_empty())
    };
    match value {
        Value::Array(items) => items.iter().any(lists_moves),
        Value::Object(fields) => {
            fields.iter().any(|(name, it)| is_of_moves(name) && is_filled(it) || lists_moves(it))
        }
        _ => false,
    }
}

/// Whether a field beside a position has numbers or cells in it, and is no grid.
pub(super) fn may_hold_move(name: &str, value: &Value) -> bool {
    let names_cell = |text: &str| Sentence::new(text, None).has_cells();
    match value {
        Value::Array(items) if has("size shape dimensions", name) || is_grid(items) => false,
        Value::Array(items) => items.iter().any(|item| item.is_number() || may_hold_move(name, item)),
        Value::Object(fields) => fields.iter().any(|(name, it)| names_cell(name) || may_hold_move(name, it)),
        Value::String(text) => names_cell(text),
        _ => is_part_of_move(name, value),
    }
}

fn is_grid(items: &[Value]) -> bool {
    items.len() == 81
        || items.len() == 9
            && items.iter().all(|row| row.as_array().map_or(row.is_string(), |cells| cells.len() == 9))
}
