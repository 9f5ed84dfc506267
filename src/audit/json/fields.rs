//! Judges each field of a solve, a step or a position.

use super::meaning::{closing_of, is_guess, is_part_of_move, lists_moves, may_hold_move};
use super::{Object, has_steps};
use crate::audit::NOT_UNDERSTOOD;
use crate::audit::line::Line;
use crate::audit::logged_step::{Author, LoggedStep};
use crate::audit::replay::is_empty;
use crate::audit::shown::{self, Shown};
use crate::audit::solve::Solve;
use crate::audit::text::{CellNotation, Reading, Sentence, Supposing};
use crate::board::{Cells, Digit, Digits};
use crate::step::{Conclusion, Step};
use crate::technique;
use serde_json::Value;

/// Judges the fields of one document.
pub(super) struct Fields<'a> {
    pub(super) solve: &'a mut Solve,
    pub(super) line: &'a Line<'a>,
    pub(super) notation: Option<CellNotation>,
}

impl Fields<'_> {
    /// Judges `object` as a step, then the steps in it, and then its other fields. Those below a step may be its branches.
    pub(super) fn record(&mut self, object: &Object, is_branch: bool) {
        let string = |name| object.get(name).and_then(Value::as_str);
        let (listed, name) = (self.conclusions(object), string("technique").unwrap_or("step"));
        let is_frame = ["steps", "puzzle", "start", "givens"].iter().any(|name| object.contains_key(*name));
        if is_empty(&listed) && !is_frame {
            self.doubt();
        }
        let quoted = format!("{name}: {}", listed.summary());
        let line = Line { text: if is_empty(&listed) { self.line.text } else { &quoted }, ..*self.line };
        // Other programs may well use our ids.
        let is_ours = !is_branch && object.get("reason").is_some_and(|it| it.get("truths").is_some());
        let entry = technique::named(name).filter(|entry| entry.id == name && is_ours);
        let author = entry.map_or(Author::Unknown, Author::Soundoku);
        let branches = object.get("branches").and_then(Value::as_array).into_iter().flatten();
        let branches = branches.filter_map(Value::as_str).map(|text| Line { text, ..line }).collect();
        let is_guess = (!is_frame || !is_empty(&listed)) && is_guess(object, &listed);
        if is_guess && is_empty(&listed) {
            self.solve.replay.hear(&line, &Reading { supposing: Supposing::Unread, ..Reading::default() });
        }
        let guess = if is_guess || is_branch { "guess " } else { "" };
        let has_conclusions = !is_empty(&listed);
        let text = format!("{guess}{name}: {}", string("text").unwrap_or_default());
        self.solve.judge(&LoggedStep { line, text: &text, branches, author, listed: Some(listed) });
        for step in object.get("steps").and_then(Value::as_array).into_iter().flatten() {
            match step.as_object() {
                Some(step) => self.record(step, is_branch || has_conclusions),
                None => self.doubt(),
            }
        }
        let mut fields = Fields { solve: self.solve, line: &line, notation: self.notation };
        object.iter().for_each(|(name, value)| fields.of_record(name, value, author, is_frame));
    }

    /// The conclusions that `object` lists. Each must be of its list's kind.
    fn conclusions(&mut self, object: &Object) -> Step {
        let mut step = Step::default();
        for name in ["removed", "placed"] {
            for value in object.get(name).and_then(Value::as_array).into_iter().flatten() {
                match (value.as_str().and_then(|text| text.parse().ok()), name) {
                    (Some(Conclusion::Remove(it)), "removed") => step = step.and_remove(it.digit, it.cell),
                    (Some(Conclusion::Place(it)), "placed") => step = step.and_place(it.digit, it.cell),
                    _ => self.doubt(),
                }
            }
        }
        step
    }

    fn of_record(&mut self, name: &str, value: &Value, author: Author, is_of_solve: bool) {
        match (name, value) {
            ("steps" | "removed" | "placed", Value::Array(_)) | ("technique" | "text", Value::String(_)) => {}
            ("branches", Value::Array(items)) if items.iter().all(Value::is_string) => {}
            ("reason", Value::Object(reason)) if matches!(author, Author::Soundoku(_)) => {
                // One of the `extras` is true, and the step does not say which.
                let is_case =
                    |it: &Value| matches!(it.as_str().map(str::parse), Some(Ok(Conclusion::Place(_))));
                let is_cases = |name: &str, it: &Value| {
                    name == "extras" && it.as_array().is_some_and(|it| it.iter().all(is_case))
                };
                reason
                    .iter()
                    .filter(|(name, it)| !is_cases(name, it))
                    .for_each(|(name, it)| self.named_text(name, it));
            }
            ("reason", _) => {
                if has_steps(value) || lists_moves(value) {
                    self.doubt();
                }
                self.each_text(value, |sentence| sentence.as_reason());
            }
            ("start" | "position" | "puzzle" | "givens" | "values", _) if !value.is_null() => {
                self.stage(name, value)
            }
            ("candidates" | "allowed", _) => self.candidates(value),
            (_, Value::Array(items)) if !items.is_empty() && name != "solutions" => self.doubt(),
            (_, Value::Object(fields)) if !fields.is_empty() => self.doubt(),
            _ => self.other_field(name, value, is_of_solve),
        }
    }

    /// Judges a field of an object that the reader has taken for a position.
    pub(super) fn of_position(&mut self, name: &str, value: &Value) {
        let is_solution = ["sol", "answer"].iter().any(|it| name.to_lowercase().contains(it));
        let is_stage =
            |shown: Shown| !shown.has_marks() && shown.keeps_to(self.solve.replay.start().puzzle());
        match value {
            Value::Array(parts)
                if matches!(parts.len(), 9 | 81)
                    && name != "solutions"
                    && (is_solution || Shown::read(&value.to_string()).is_ok_and(is_stage)) =>
            {
                self.stage(name, value);
            }
            // The reader accounts for each field that has an entry for every cell.
            Value::Array(_) | Value::Object(_) if may_hold_move(name, value) => self.doubt(),
            _ => self.other_field(name, value, true),
        }
    }

    /// Judges a field that may hold a grid, the number of solutions, or a remark. That of a step may speak of it alone.
    fn other_field(&mut self, name: &str, value: &Value, is_of_solve: bool) {
        let is_of_solve = is_of_solve || !crate::audit::words::has("valid result status outcome state", name);
        let supposing = if is_of_solve { Supposing::Nothing } else { Supposing::Conclusions };
        let closings = Vec::from_iter(closing_of(name, value));
        self.solve.replay.hear(self.line, &Reading { closings, supposing, ..Reading::default() });
        let names_cell = |text| {
            let sentence = Sentence::new(text, self.notation);
            sentence.has_cells() || sentence.needs_notation()
        };
        let is_cells = |text: &str| {
            shown::runs(text).next().is_some() || text.len() >= 81 && !text.contains(char::is_alphabetic)
        };
        match value {
            Value::Array(grids) if name == "solutions" => {
                grids.iter().for_each(|grid| self.stage(name, grid))
            }
            Value::String(text) if is_cells(text) && name != "puzzle" => self.stage(name, value),
            Value::String(text) if name != "file" && names_cell(text) => self.doubt(),
            _ if is_part_of_move(name, value) || value.is_number() && names_cell(name) => self.doubt(),
            _ => {}
        }
        self.named_text(name, value);
    }

    /// Judges a position or a grid as a stage of the solve.
    fn stage(&mut self, name: &str, value: &Value) {
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let line =
            if name == "position" { Line { text: "the last position", ..*self.line } } else { *self.line };
        match Shown::read(&text) {
            Ok(shown) => drop(self.solve.replay.see(&line, &shown)),
            Err(_) => self.doubt(),
        }
        self.free_text(value);
    }

    /// Judges 81 lists of candidates. An empty one stands for a filled cell.
    fn candidates(&mut self, value: &Value) {
        let Some(lists) = value.as_array().filter(|lists| lists.len() == 81) else { return self.doubt() };
        let mut step = Step::default();
        for (cell, list) in Cells::ALL.iter().zip(lists) {
            let text = list.to_string();
            let digits: Digits = text.bytes().filter_map(Digit::from_ascii).collect();
            let is_plain = text.bytes().all(|byte| b"123456789\"[],".contains(&byte));
            if !is_plain || digits.is_empty() && self.solve.replay.position().value(cell).is_none() {
                self.doubt();
            } else if !digits.is_empty() {
                step = step.and_remove(!digits, cell);
            }
        }
        self.solve.replay.conclude(self.line, &step);
    }

    fn named_text(&mut self, name: &str, value: &Value) {
        self.words(name, |sentence| sentence.as_free_text());
        self.free_text(value);
    }

    /// Judges whatever could be a claim in any name or string of `value`.
    pub(super) fn free_text(&mut self, value: &Value) {
        self.each_text(value, |sentence| sentence.as_free_text());
    }

    fn each_text(&mut self, value: &Value, read: fn(&Sentence) -> Reading) {
        match value {
            Value::String(text) => self.words(text, read),
            Value::Array(items) => items.iter().for_each(|item| self.each_text(item, read)),
            Value::Object(fields) => fields.iter().for_each(|(name, value)| {
                let is_one_phrase = value.is_number() || Sentence::new(name, self.notation).has_cells();
                let entry = is_one_phrase.then(|| format!("{name}: {value}").replace('"', ""));
                self.words(entry.as_ref().unwrap_or(name), read);
                self.each_text(value, read);
            }),
            Value::Null | Value::Bool(_) | Value::Number(_) => {}
        }
    }

    fn words(&mut self, text: &str, read: fn(&Sentence) -> Reading) {
        self.solve.replay.hear(self.line, &read(&Sentence::new(text, self.notation)));
    }

    fn doubt(&mut self) {
        self.solve.replay.doubt(self.line, NOT_UNDERSTOOD);
    }
}
