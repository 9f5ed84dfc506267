//! OpenSudoku's XML files.

mod tag;

use super::error::Cause;
use super::item::located;
use super::lines::MAX_LINE_LENGTH;
use super::reader::Progress;
use super::readings::Readings;
use super::{DEEPEST_NESTING, Item, Lines, ReadError, has, link, single, variant};
use quick_xml::errors::SyntaxError;
use quick_xml::events::{BytesStart, Event};
use std::io::{self, BufRead, Read};
use tag::{declared_by, declared_by_name, lower_name, read_game};

/// Elements that only lay text out, and those that may stand inside a sentence.
const BLOCKS: &str = "p li ul ol div br";
const INLINE: &str = "b i em strong span";

/// An XML document that is being read.
pub(super) struct Document {
    /// The current line with its end, and how much of it has been read.
    line: Vec<u8>,
    at: usize,
    /// The names of the open elements.
    open: Vec<String>,
    /// The text since the last tag.
    text: String,
    /// The game whose element is open, and its line.
    game: Option<(u64, Result<Item, Cause>)>,
    has_games: bool,
    /// An element outside the folders has declared a variant for all of them.
    is_variant: bool,
}

impl Document {
    /// Whether a line opens a document, and is no title in angle brackets.
    pub(super) fn starts(line: &str) -> bool {
        let Some(tag) = line.trim_start().strip_prefix('<') else { return false };
        let starts_with = |name: &&str| tag.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
        ["?xml", "!--", "!doctype", "opensudoku", "folder", "game "].iter().any(starts_with)
            || (tag.starts_with(char::is_alphabetic) && tag.matches('<').count() >= DEEPEST_NESTING)
    }

    pub(super) fn new(first_line: &str) -> Self {
        Self {
            line: format!("{first_line}\n").into(),
            at: 0,
            open: Vec::new(),
            text: String::new(),
            game: None,
            has_games: false,
            is_variant: false,
        }
    }

    /// Reads up to the next game, or to the end. After an error nothing more can be read.
    pub(super) fn read_on<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        readings: &mut Readings,
    ) -> Result<Progress, ReadError> {
        // The parser lives for one game only, so it cannot match end tags. `open` does that.
        let mut parser =
            quick_xml::Reader::from_reader(Feed { document: self, lines, budget: 0, fault: None });
        parser.config_mut().check_end_names = false;
        parser.config_mut().allow_unmatched_ends = true;
        parser.config_mut().allow_dangling_amp = true;
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            parser.get_mut().budget = MAX_LINE_LENGTH;
            let event = parser.read_event_into(&mut buffer);
            let Feed { document, lines, fault, .. } = parser.get_mut();
            let line = lines.number();
            let progress = match event {
                Ok(event) => document.take(&event, line, readings),
                Err(error) => Err(document.explain(&error, &buffer)),
            };
            if fault.is_some() || progress.is_err() {
                document.close_game(readings);
            }
            if let Some(fault) = fault.take() {
                return Err(fault);
            }
            if let Some(progress) = progress.map_err(|cause| ReadError::new(line, cause))? {
                return Ok(progress);
            }
        }
    }

    /// Takes an event that ends on `line`. None if it is no place to pause.
    fn take(
        &mut self,
        event: &Event<'_>,
        line: u64,
        readings: &mut Readings,
    ) -> Result<Option<Progress>, Cause> {
        let ends_text = match event {
            Event::Start(tag) | Event::Empty(tag) => !has(INLINE, &lower_name(tag.name().as_ref())),
            Event::End(tag) => !has(INLINE, &lower_name(tag.name().as_ref())),
            _ => false,
        };
        if ends_text || self.text.len() > MAX_LINE_LENGTH {
            self.read_text(line, readings);
        }
        match event {
            Event::Start(tag) | Event::Empty(tag) => {
                let is_empty = matches!(event, Event::Empty(_));
                let name = lower_name(tag.name().as_ref());
                if self.open.len() == DEEPEST_NESTING {
                    return Err(format!("the XML nests deeper than the limit of {DEEPEST_NESTING}"));
                }
                if name == "game" || name.contains("data=") || holds_data(tag) {
                    let first_line = line - tag.iter().filter(|&&byte| byte == b'\n').count() as u64;
                    let game = if name == "game" { read_game(tag) } else { Err(MISPLACED_DATA.to_owned()) };
                    self.close_game(readings);
                    (self.game, self.has_games) = (Some((first_line, game)), true);
                    if is_empty || name != "game" {
                        self.close_game(readings);
                    }
                } else if name == "folder" {
                    self.open_folder(tag, line, readings);
                } else {
                    let by_name = || declared_by_name(&name, tag, is_empty);
                    self.declare(declared_by(tag, "").or_else(by_name), line, readings);
                }
                self.open.extend((!is_empty).then_some(name));
            }
            Event::End(tag) => {
                let name = lower_name(tag.name().as_ref());
                if self.open.pop().as_ref() != Some(&name) {
                    return Err(format!("malformed XML: </{name}> closes no open element"));
                }
                if name == "game" {
                    self.close_game(readings);
                }
            }
            Event::Text(text) if holds_data(text) => {
                let last_line = line
                    - text
                        .iter()
                        .rev()
                        .take_while(|&&byte| byte != b'=')
                        .filter(|&&byte| byte == b'\n')
                        .count() as u64;
                readings.push(Err(ReadError::new(last_line, MISPLACED_DATA)));
                return Ok(None);
            }
            Event::Text(_) | Event::CData(_) | Event::GeneralRef(_) => {
                let is_entity = matches!(event, Event::GeneralRef(_));
                self.text += &String::from_utf8_lossy(if is_entity { b" " } else { event });
                return Ok(None);
            }
            Event::Comment(comment) => {
                self.read_comment(&String::from_utf8_lossy(comment), line, readings);
                return Ok(None);
            }
            Event::Eof if self.open.is_empty() && self.has_games => return Ok(Some(Progress::Closed)),
            Event::Eof => return Err(cut_off(self.open.last().map(String::as_str))),
            _ => return Ok(None),
        }
        let is_line_done = self.open.is_empty() && !self.line[self.at..].contains(&b'<');
        match (self.open.is_empty(), self.has_games) {
            (true, false) => Err("no puzzle found: the XML has no OpenSudoku `game` element".to_owned()),
            (true, true) if is_line_done => Ok(Some(Progress::Closed)),
            _ => Ok(Some(Progress::Open)),
        }
    }

    fn close_game(&mut self, readings: &mut Readings) {
        if let Some((line, game)) = self.game.take() {
            readings.push(located(line, game));
        }
    }

    /// Takes the text that ends on `line` for a field, named by the elements around it.
    fn read_text(&mut self, line: u64, readings: &mut Readings) {
        let text = std::mem::take(&mut self.text).split_whitespace().collect::<Vec<_>>().join(" ");
        if text.is_empty() {
            return;
        }
        let is_puzzle = || single::read(&text).is_some_and(|it| it.is_ok_and(|item| !item.is_full()));
        if !link::is_link(&text) && is_puzzle() {
            readings.push(Err(ReadError::new(line, MISPLACED_DATA)));
        }
        let path: Vec<&str> =
            self.open.iter().map(String::as_str).filter(|it| !has(BLOCKS, it) && !has(INLINE, it)).collect();
        self.declare(variant::in_nested_field(&path, &text), line, readings);
    }

    /// Takes the lines of a comment that ends on `last_line` for titles, but for markup that is struck out.
    fn read_comment(&mut self, comment: &str, last_line: u64, readings: &mut Readings) {
        let first_line = last_line.saturating_sub(comment.matches('\n').count() as u64);
        for (line, text) in
            (first_line..).zip(comment.lines().map(str::trim)).filter(|it| !it.1.starts_with('<'))
        {
            if self.game.is_some() {
                self.declare(variant::declared(text), line, readings);
            } else {
                readings.pass_over(line, text, "");
            }
        }
        if self.game.is_some() && !comment.contains('<') {
            self.declare(variant::declared(&comment.replace('\n', " ")), last_line, readings);
        }
        self.is_variant |= readings.has_new_declaration() && !self.is_in_folder();
    }

    fn is_in_folder(&self) -> bool {
        self.open.iter().any(|name| name == "folder")
    }

    /// A folder's name is the title of its games.
    fn open_folder(&self, tag: &BytesStart<'_>, line: u64, readings: &mut Readings) {
        if !self.is_variant {
            readings.end_declaration();
        }
        if let Ok(Some(name)) = tag.try_get_attribute("name") {
            readings.pass_over(line, &String::from_utf8_lossy(&name.value), "");
        }
        if let Some(variant) = declared_by(tag, "name") {
            readings.declare(line, variant);
        }
    }

    fn declare(&mut self, variant: Option<String>, line: u64, readings: &mut Readings) {
        match (variant, &mut self.game) {
            (None, _) => {}
            (Some(variant), Some((_, game))) => *game = Err(variant::refusal(&variant)),
            (Some(variant), None) => {
                self.is_variant |= !self.is_in_folder();
                readings.declare(line, variant);
            }
        }
    }

    /// The cause of `error`, where `unfinished` is what was read of the event.
    fn explain(&self, error: &quick_xml::Error, unfinished: &[u8]) -> Cause {
        match error {
            quick_xml::Error::Syntax(SyntaxError::UnclosedTag) if unfinished.starts_with(b"game") => {
                cut_off(Some("game"))
            }
            quick_xml::Error::Syntax(_) if self.at == self.line.len() => {
                cut_off(self.open.last().map(String::as_str))
            }
            _ => format!("malformed XML: {error}"),
        }
    }
}

const MISPLACED_DATA: &str = "malformed XML: a puzzle's `data` stands outside a game element";

fn holds_data(markup: &[u8]) -> bool {
    [&b" data="[..], b" cells_data="].iter().any(|name| memchr::memmem::find(markup, name).is_some())
}

fn cut_off(element: Option<&str>) -> Cause {
    match element {
        Some(name) => format!("the XML ends inside a {name} element; the file is cut off"),
        None => "the XML ends outside any element; the file is cut off".to_owned(),
    }
}

/// The lines of the input, as bytes for the parser.
struct Feed<'a, R> {
    document: &'a mut Document,
    lines: &'a mut Lines<R>,
    /// The bytes that the current event may still take.
    budget: usize,
    /// Why the input ended early.
    fault: Option<ReadError>,
}

impl<R: Read> BufRead for Feed<'_, R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let Document { line, at, .. } = &mut *self.document;
        if *at == line.len() && self.fault.is_none() {
            let number = self.lines.number();
            match self.lines.next_line() {
                Some(_) if self.budget == 0 => {
                    self.fault =
                        Some(ReadError::new(number, "an XML tag or text is longer than the limit of 1 MiB"));
                }
                Some(Ok((_, next))) => (*line, *at) = (format!("{next}\n").into(), 0),
                Some(Err(fault)) => self.fault = Some(fault),
                None => {}
            }
        }
        Ok(&line[*at..])
    }

    fn consume(&mut self, count: usize) {
        self.document.at += count;
        self.budget = self.budget.saturating_sub(count);
    }
}

impl<R: Read> Read for Feed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
