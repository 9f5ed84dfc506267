//! JSON as a stream: one value a line, one document, or a list of any length, which is read element by element.

use super::cells::{REPEATED_FIELD, repeats_field};
use super::value;
use crate::format::document::{Feed, Progress};
use crate::format::error::ReadError;
use crate::format::item::located;
use crate::format::readings::Readings;
use crate::format::single;
use crate::format::stages::Section;
use crate::format::tidy::tidy;
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};
use std::io::{BufRead, Read};

/// Where the stream stands.
#[derive(Default)]
pub(in crate::format) enum Json {
    #[default]
    BetweenValues,
    /// In an array that opened on this line, with its elements so far: the rows or cells of one grid.
    InArray(u64, Vec<Value>),
    /// In an array whose first element was a whole puzzle.
    InList,
}

/// What an ipuz file may have before its object.
const IPUZ_OPENING: &str = "ipuz(";

impl Json {
    /// Whether a line opens a JSON value, and is no title or tag in brackets.
    pub(in crate::format) fn starts(line: &str) -> bool {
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
            _ => line.starts_with(IPUZ_OPENING),
        }
    }

    /// Reads one bracket, value or element. After an error nothing more can be read.
    pub(in crate::format) fn read_on<R: Read>(
        &mut self,
        feed: &mut Feed<R>,
        readings: &mut Readings,
    ) -> Result<Progress, ReadError> {
        let is_between = matches!(self, Self::BetweenValues);
        // The rows or cells of one grid count as one value.
        if !matches!(self, Self::InArray(_, elements) if !elements.is_empty()) {
            feed.start_value();
        }
        if is_between && feed.rest().is_empty() {
            return Ok(Progress::Closed);
        }
        let rest = feed.fill_buf().unwrap_or_default();
        let gap = rest.iter().take_while(|byte| b" \t\n,;)".contains(byte)).count();
        let length = match rest {
            [] => {
                let cut_off = ReadError::new(feed.lines.number, "the JSON ends before its last bracket");
                return Err(feed.fault.take().unwrap_or(cut_off));
            }
            _ if gap > 0 => gap,
            [b'[', second, ..] if is_between && *second != b'/' => {
                *self = Self::InArray(feed.lines.number, Vec::new());
                1
            }
            [b']', ..] if !is_between => {
                if let Self::InArray(line, elements) = std::mem::take(self) {
                    value::read(&elements.into(), &mut |reading| readings.push(located(line, reading)));
                }
                1
            }
            _ if is_between && rest.starts_with(IPUZ_OPENING.as_bytes()) => IPUZ_OPENING.len(),
            [first, ..] if is_between && *first != b'{' => {
                let text = tidy(String::from_utf8_lossy(rest));
                let (is_end, length) = (text.trim().is_empty() || text.starts_with(['#', '/']), rest.len());
                if !is_end {
                    readings.refuse(feed.lines.number, "text follows the end of the JSON value");
                }
                length
            }
            _ => return self.read_value(feed, readings).map(|()| Progress::Open),
        };
        feed.consume(length);
        Ok(Progress::Open)
    }

    fn read_value<R: Read>(&mut self, feed: &mut Feed<R>, readings: &mut Readings) -> Result<(), ReadError> {
        let line = feed.lines.number;
        let before_brace = feed.lines.bytes().strip_suffix(b" {");
        let indentation = before_brace.filter(|it| it.trim_ascii().is_empty()).map(<[u8]>::to_vec);
        match (parse(feed), &mut *self) {
            (Ok(value), Self::InArray(_, elements)) if !elements.is_empty() || !value::is_whole(&value) => {
                elements.push(value);
                return Ok(());
            }
            (Ok(value), _) => value::read(&value, &mut |reading| {
                // An object is an item of its own, and never the solution of the one above.
                if value.is_object() {
                    readings.open(line, Section::Puzzle);
                }
                readings.push(located(line, reading));
            }),
            (Err(fault), Self::InArray(_, elements)) if !elements.is_empty() => return Err(fault),
            (Err(fault), state) => {
                let has_ended = feed.lines.number == line || fault.cause() == REPEATED_FIELD;
                // Where an element opens on a line of its own, so does the next. Otherwise the structure is lost.
                let indentation = indentation.filter(|_| !matches!(state, Self::BetweenValues));
                if !has_ended && !indentation.is_some_and(|it| skip_to_object(&it, feed)) {
                    return Err(fault);
                }
                readings.push(Err(fault));
            }
        }
        if matches!(self, Self::InArray(..)) {
            *self = Self::InList;
        }
        Ok(())
    }
}

/// Skips to the next line that opens an object after this `indentation`. False if there is none.
fn skip_to_object<R: Read>(indentation: &[u8], feed: &mut Feed<R>) -> bool {
    while feed.fault.is_none() && matches!(feed.lines.next_line(), Some(Ok(_))) {
        if feed.lines.bytes().strip_suffix(b" {") == Some(indentation) {
            feed.lines.unread();
            return true;
        }
    }
    false
}

/// Parses the value that starts here. After a syntax error the rest of the line is dropped.
fn parse<R: Read>(feed: &mut Feed<R>) -> Result<Value, ReadError> {
    let (line, start) = (feed.lines.number, feed.at);
    let from_taken = |bytes: &[u8]| {
        let mut values = Deserializer::from_slice(&bytes[start..]).into_iter::<Value>();
        values.next().unwrap_or(Ok(Value::Null)).map(|value| (value, start + values.byte_offset()))
    };
    let mut parsed = from_taken(&feed.taken);
    if parsed.as_ref().is_err_and(serde_json::Error::is_eof) && !is_cut_off(feed) {
        // Finding the end of the value takes its lines from the input.
        Deserializer::from_reader(&mut *feed).into_iter::<IgnoredAny>().next();
        parsed = from_taken(&feed.taken);
    }
    feed.at = parsed.as_ref().map_or(feed.taken.len(), |it| it.1);
    let error = match parsed {
        Ok((value, end)) => {
            let is_repeated = repeats_field(&String::from_utf8_lossy(&feed.taken[start..end]), &value);
            return if is_repeated { Err(ReadError::new(line, REPEATED_FIELD)) } else { Ok(value) };
        }
        Err(error) => error,
    };
    let message = error.to_string();
    let cause = match message.split(" at line ").next().unwrap_or_default() {
        _ if error.is_eof() => "the JSON is cut off before its last bracket".to_owned(),
        cause if cause.starts_with("control character") => "a JSON string has no closing quote".to_owned(),
        cause => format!("malformed JSON: {cause}"),
    };
    let line = (line + error.line() as u64 - 1).min(feed.lines.number);
    Err(feed.fault.take().unwrap_or_else(|| ReadError::new(line, cause)))
}

/// Whether an object that should fill one line is still open where the next item starts.
fn is_cut_off<R: Read>(feed: &mut Feed<R>) -> bool {
    if !feed.rest().starts_with(b"{\"") {
        return false;
    }
    let is_item = match feed.lines.next_line() {
        Some(Ok((_, line))) => {
            let is_object = line.starts_with("{\"") && line.trim_end().ends_with('}');
            is_object || line.starts_with(':') || single::read_plain(line.as_bytes()).is_some()
        }
        end => {
            feed.fault = end.and_then(Result::err);
            return true;
        }
    };
    feed.lines.unread();
    is_item
}
