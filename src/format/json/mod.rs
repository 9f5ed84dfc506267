//! JSON: one value a line, one document, or a list of any length.
//!
//! This module only finds where each value ends, so that a list streams and a broken line costs no
//! other. `serde_json` parses the values.

mod cell_objects;
mod exported;
mod other_fields;
mod position;
mod rules;
mod sudokupad;
mod value;

pub(super) use exported::read_exported;
pub(crate) use position::allowed_field;

use super::item::located;
use super::lines::MAX_LINE_LENGTH;
use super::reader::Progress;
use super::readings::Readings;
use super::tidy::tidy;
use super::{DEEPEST_NESTING, ReadError, single};
use serde_json::Value;

const REPEATED_FIELD: &str = "a JSON field comes twice in one object, so that one would hide the other";

/// What the outermost bracket has turned out to hold.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Outer {
    /// An array whose first element is not yet complete.
    #[default]
    Unknown,
    /// One value, which is parsed as a whole.
    Whole,
    /// A list of puzzles, which are parsed one by one.
    List,
}

#[derive(Default)]
pub(super) struct Json {
    line: String,
    number: u64,
    /// How much of the line has been read. None once all of it has, and the next is needed.
    at: Option<usize>,
    outer: Outer,
    depth: usize,
    /// The value so far, and its first line.
    value: String,
    value_line: u64,
}

impl Json {
    /// Whether a line opens a JSON value, and is no title or tag in brackets.
    pub(super) fn starts(line: &str) -> bool {
        let line = line.trim_start();
        let rest = line.get(1..).unwrap_or_default().trim_start();
        // Python quotes its strings otherwise, and NumPy prints no commas.
        let inside = line.trim_start_matches(['[', ' ']);
        let is_spaced = inside.starts_with(|c: char| c.is_ascii_digit() || c == '-')
            && inside.contains(']')
            && !inside.contains(',');
        match line.as_bytes().first() {
            _ if inside.starts_with('\'') || is_spaced => false,
            Some(b'{') => rest.is_empty() || rest.starts_with(['"', '}']),
            Some(b'[') if rest.starts_with(|c: char| c.is_ascii_digit() || c == 'n' || c == '-') => {
                rest.contains(',') && (!rest.contains(']') || rest.contains("null"))
            }
            Some(b'[') => rest.is_empty() || rest.starts_with(['[', '{', '"']),
            _ => false,
        }
    }

    pub(super) const fn needs_line(&self) -> bool {
        self.at.is_none()
    }

    /// Takes the next line. False if the JSON has broken off before it.
    pub(super) fn feed(&mut self, number: u64, line: &str, readings: &mut Readings) -> bool {
        if self.is_cut_off_by(line) {
            readings.push(Err(ReadError::new(self.number, "the JSON object is cut off")));
            self.drop_value();
            if self.depth == 0 {
                return false;
            }
        }
        line.clone_into(&mut self.line);
        (self.number, self.at) = (number, Some(0));
        true
    }

    /// Whether an object that should fill one line is still open where the next item starts.
    fn is_cut_off_by(&self, line: &str) -> bool {
        let is_one_line = self.value.starts_with("{\"") && self.value_line == self.number;
        let is_object = line.starts_with("{\"") && line.trim_end().ends_with('}');
        is_one_line && (is_object || line.starts_with(':') || single::read_plain(line.as_bytes()).is_some())
    }

    /// Reads to the end of a value or of the line. After an error nothing more can be read.
    pub(super) fn read_on(&mut self, readings: &mut Readings) -> Result<Progress, ReadError> {
        let line = std::mem::take(&mut self.line);
        let mut rest = &line[self.at.take().unwrap_or_default()..];
        while readings.is_empty() && !rest.is_empty() {
            match self.read_token(rest, readings) {
                Ok(length) => rest = &rest[length..],
                Err(cause) if self.value.is_empty() || self.value_line == self.number => {
                    readings.push(Err(ReadError::new(self.number, cause)));
                    self.drop_value();
                    rest = "";
                }
                Err(cause) => {
                    return Err(ReadError::new(self.number, format!("{cause}; the rest is not read")));
                }
            }
        }
        if !rest.is_empty() {
            self.at = Some(line.len() - rest.len());
        } else if self.depth == 0 {
            return Ok(Progress::Closed);
        } else if !self.value.is_empty() {
            self.value.push('\n');
        }
        self.line = line;
        Ok(Progress::Open)
    }

    fn drop_value(&mut self) {
        self.value.clear();
        self.depth = usize::from(self.outer == Outer::List);
    }

    /// Reads a string, a bracket, a comma or a run of anything else, and gives its length.
    fn read_token(&mut self, text: &str, readings: &mut Readings) -> Result<usize, String> {
        let length = token_length(text).ok_or("a JSON string has no closing quote")?;
        let token = &text[..length];
        let is_between_values = self.value.is_empty() && token.trim_matches([' ', '\t', ',', ';']).is_empty();
        match (token, self.depth) {
            _ if is_between_values => return Ok(length),
            (_, 0) if is_closing_tag(text) => return Ok(text.len()),
            ("[" | "{", 0) => self.outer = if token == "[" { Outer::Unknown } else { Outer::Whole },
            (_, 0) if token.trim_start().starts_with(['#', '/']) => return Ok(text.len()),
            (_, 0) => {
                self.outer = Outer::Whole;
                return Err("text follows the end of the JSON value".to_owned());
            }
            ("," | "]", 1) if self.outer != Outer::Whole => self.end_element(readings),
            _ => {}
        }
        match token {
            "[" | "{" => self.depth += 1,
            "]" | "}" => {
                self.depth -= 1;
                // A program's source may have a comma after the last element.
                if let Some(comma) = self.value.trim_end().strip_suffix(',').map(str::len) {
                    self.value.remove(comma);
                }
            }
            _ => {}
        }
        if self.outer != Outer::List || self.depth > 1 || (self.depth == 1 && token != ",") {
            self.keep(token)?;
        }
        if self.depth == 0 {
            self.parse_value(readings);
        }
        Ok(length)
    }

    fn keep(&mut self, token: &str) -> Result<(), String> {
        if self.value.is_empty() {
            self.value_line = self.number;
        }
        self.value.push_str(token);
        if self.depth > DEEPEST_NESTING {
            return Err(format!("the JSON nests deeper than the limit of {DEEPEST_NESTING}"));
        }
        if self.value.len() > MAX_LINE_LENGTH {
            return Err(
                "a JSON value is longer than the limit of 1 MiB; use a plain list of puzzles".to_owned()
            );
        }
        Ok(())
    }

    /// At the end of an element of the outermost array. The first shows whether that is a list.
    fn end_element(&mut self, readings: &mut Readings) {
        if self.outer == Outer::Unknown {
            let element = self.value[1..].trim_start();
            let is_puzzle = serde_json::from_str(element)
                .map_or(element.starts_with('{'), |element| value::is_whole(&element));
            self.outer = if is_puzzle { Outer::List } else { Outer::Whole };
            if is_puzzle {
                let opening = self.value.len() - element.len();
                self.value_line += self.value.drain(..opening).filter(|&c| c == '\n').count() as u64;
            }
        }
        if self.outer == Outer::List {
            self.parse_value(readings);
        }
    }

    fn read_value(&self, value: &Value, readings: &mut Readings) {
        value::read(value, &mut |reading| readings.push(located(self.value_line, reading)));
    }

    fn parse_value(&mut self, readings: &mut Readings) {
        match serde_json::from_str::<Value>(&self.value) {
            _ if self.value.is_empty() => {}
            Ok(value) if repeats_field(&self.value, &value) => {
                readings.push(Err(ReadError::new(self.value_line, REPEATED_FIELD)));
            }
            // An object that holds no puzzle speaks of those that follow.
            Ok(Value::Object(object)) if !object.values().any(value::may_hold_cells) => {
                match rules::declared(&object) {
                    Some(name) => readings.declare(self.value_line, name),
                    None => self.read_value(&Value::Object(object), readings),
                }
            }
            Ok(value) => self.read_value(&value, readings),
            Err(error) => {
                let line = self.value_line + error.line().saturating_sub(1) as u64;
                let cause = error.to_string();
                let cause = cause.split(" at line ").next().unwrap_or_default();
                readings.push(Err(ReadError::new(line, format!("malformed JSON: {cause}"))));
            }
        }
        self.value.clear();
    }
}

/// Whether `text` names more fields than the `value` that it was parsed into has.
pub(crate) fn repeats_field(mut text: &str, value: &Value) -> bool {
    let mut names = 0;
    while let Some(at) = memchr::memchr2(b'"', b':', text.as_bytes()) {
        let is_colon = text.as_bytes()[at] == b':';
        names += usize::from(is_colon);
        text = &text[at + if is_colon { 1 } else { token_length(&text[at..]).unwrap_or(1) }..];
    }
    names > count_fields(value)
}

fn count_fields(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.iter().map(count_fields).sum(),
        Value::Object(fields) => fields.len() + fields.values().map(count_fields).sum::<usize>(),
        _ => 0,
    }
}

/// Whether `text` only ends a block of code, as in a forum or in Markdown.
fn is_closing_tag(text: &str) -> bool {
    text.len() < 100 && tidy(text.into()).trim().is_empty()
}

/// The length of the token that `text` starts with. None for a string that does not end.
fn token_length(text: &str) -> Option<usize> {
    let is_mark = |byte: u8| matches!(byte, b'"' | b'[' | b']' | b'{' | b'}' | b',');
    let bytes = text.as_bytes();
    if bytes.first() != Some(&b'"') {
        return Some(bytes.iter().position(|&byte| is_mark(byte)).map_or(text.len(), |at| at.max(1)));
    }
    let mut at = 1;
    loop {
        at += memchr::memchr2(b'"', b'\\', bytes.get(at..)?)?;
        match bytes[at] {
            b'"' => return Some(at + 1),
            _ => at += 2,
        }
    }
}
