//! OpenSudoku's XML files.

use super::document::{Feed, Progress};
use super::error::{Cause, ReadError, miscount, quoted};
use super::item::{Content, Item, located};
use super::json::other_fields::OtherFields;
use super::label::{Label, label};
use super::readings::Readings;
use super::words::is_link;
use super::{cells, single};
use crate::board::{Digit, Digits};
use quick_xml::events::{BytesStart, Event};
use std::io::Read;

const DEEPEST_NESTING: usize = 32;

const NO_GAME: &str = "no puzzle found: the XML has no OpenSudoku `game` element";
const MISPLACED_DATA: &str = "malformed XML: a puzzle's `data` stands outside a game element";

/// An XML document that is being read.
#[derive(Default)]
pub(super) struct Xml {
    /// The names of the open elements.
    open: Vec<String>,
    /// The label of all games, and that of the games in the open folder.
    labels: [Option<Label>; 2],
    has_games: bool,
}

impl Xml {
    /// Whether a line opens a document, and is no title in angle brackets.
    pub(super) fn starts(line: &str) -> bool {
        let Some(tag) = line.trim_start().strip_prefix('<') else { return false };
        let starts_with = |name: &&str| tag.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
        ["?xml", "!--", "!doctype", "opensudoku", "folder", "game "].iter().any(starts_with)
            || (tag.starts_with(char::is_alphabetic) && tag.matches('<').count() >= DEEPEST_NESTING)
    }

    /// Reads up to the end of the next tag. After an error nothing more can be read.
    pub(super) fn read_on<R: Read>(
        &mut self,
        feed: &mut Feed<R>,
        readings: &mut Readings,
    ) -> Result<Progress, ReadError> {
        // The parser lives for one tag only, so it cannot match end tags. `open` does that.
        let mut parser = quick_xml::Reader::from_reader(feed);
        parser.config_mut().check_end_names = false;
        parser.config_mut().allow_unmatched_ends = true;
        parser.config_mut().allow_dangling_amp = true;
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            parser.get_mut().start_value();
            let event = parser.read_event_into(&mut buffer).map(Event::into_owned);
            let feed = parser.get_mut();
            feed.fault.take().map_or(Ok(()), Err)?;
            let (line, rest) = (feed.lines.number, feed.rest());
            let is_tag = match event {
                Ok(event) => self.take(&event, line, readings),
                Err(quick_xml::Error::Syntax(_)) if rest.is_empty() => {
                    self.open.extend(buffer.starts_with(b"game").then(|| "game".to_owned()));
                    Err(self.cut_off())
                }
                Err(error) => Err(format!("malformed XML: {error}")),
            };
            match (is_tag.map_err(|cause| ReadError::new(line, cause))?, self.open.is_empty()) {
                (false, _) => {}
                (true, true) if !self.has_games => return Err(ReadError::new(line, NO_GAME)),
                (true, true) if !rest.contains(&b'<') => return Ok(Progress::Closed),
                (true, _) => return Ok(Progress::Open),
            }
        }
    }

    /// Takes an event that ends on `line`. Tells whether it is a tag or the end, after which the parser may go.
    fn take(&mut self, event: &Event<'_>, line: u64, readings: &mut Readings) -> Result<bool, Cause> {
        match event {
            Event::Start(tag) | Event::Empty(tag) => {
                if self.open.len() == DEEPEST_NESTING {
                    return Err(format!("the XML nests deeper than the limit of {DEEPEST_NESTING}"));
                }
                self.open.push(lower_name(tag.name().as_ref()));
                self.read_tag(tag, line, readings);
                self.open.pop_if(|_| matches!(event, Event::Empty(_)));
            }
            Event::End(tag) => {
                let name = lower_name(tag.name().as_ref());
                if self.open.pop().as_ref() != Some(&name) {
                    return Err(format!("malformed XML: </{name}> closes no open element"));
                }
            }
            Event::Text(_) | Event::CData(_) => {
                let text = String::from_utf8_lossy(event);
                let is_puzzle =
                    single::read(text.trim()).is_some_and(|it| it.is_ok_and(|item| !item.is_full()));
                if holds_data(event) || is_puzzle && !is_link(text.trim()) {
                    let lines_after = text[text.trim_end().len()..].matches('\n').count();
                    readings.refuse(line - lines_after as u64, MISPLACED_DATA);
                }
                self.add_label(&text, readings);
                return Ok(false);
            }
            Event::Eof if self.open.is_empty() && self.has_games => {}
            Event::Eof => return Err(self.cut_off()),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Reads the tag of the innermost open element. Any but a game's is a label, with its attributes.
    fn read_tag(&mut self, tag: &BytesStart<'_>, line: u64, readings: &mut Readings) {
        let name = self.open.last().map_or("", String::as_str);
        if name == "game" || name.contains("data=") || holds_data(tag) {
            let mut game = if name == "game" { read_game(tag) } else { Err(MISPLACED_DATA.to_owned()) };
            game.iter_mut().for_each(|item| self.labels.iter().for_each(|it| item.share_label(it.as_ref())));
            readings.push(located(line - tag.iter().filter(|&&byte| byte == b'\n').count() as u64, game));
            self.has_games = true;
        } else {
            self.labels[1].take_if(|_| name == "folder");
            self.add_label(&String::from_utf8_lossy(tag), readings);
        }
    }

    /// Gives a label to the open game, or else to the later games of the open folder or of the document.
    fn add_label(&mut self, text: &str, readings: &mut Readings) {
        let is_open = |name: &str| self.open.iter().any(|it| it == name);
        if is_open("game") {
            readings.label_held(label(text).as_ref());
        } else {
            let slot = &mut self.labels[usize::from(is_open("folder"))];
            *slot = slot.take().or_else(|| label(text));
        }
    }

    fn cut_off(&self) -> Cause {
        let place = self.open.last().map_or("outside any".to_owned(), |name| format!("inside a {name}"));
        format!("the XML ends {place} element; the file is cut off")
    }
}

fn holds_data(markup: &[u8]) -> bool {
    [&b" data="[..], b" cells_data="].iter().any(|name| memchr::memmem::find(markup, name).is_some())
}

/// A name without its prefix, and cut to a length that a message can show.
fn lower_name(name: &[u8]) -> String {
    let local = name.rsplit(|&byte| byte == b':').next().unwrap_or_default();
    String::from_utf8_lossy(&local[..local.len().min(40)]).to_lowercase()
}

fn read_game(tag: &BytesStart<'_>) -> Result<Item, Cause> {
    let malformed = |error: &dyn std::error::Error| format!("malformed XML: {error}");
    let (mut data, mut others) = (None, OtherFields::default());
    // Checking all names for repeats would take time by the square of their number.
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(|error| malformed(&error))?;
        match lower_name(attribute.key.as_ref()).as_str() {
            // XML version 3 has the longer name.
            "data" | "cells_data" if data.is_none() => data = Some(attribute),
            "data" | "cells_data" => return Err("a game element with `data` twice".to_owned()),
            // These hold the player's own moves and comments.
            "command_stack" | "note" | "user_note" => {}
            name => others.add(name, &String::from_utf8_lossy(&attribute.value).into())?,
        }
    }
    let data = data.ok_or("a game element with no `data`")?;
    others.apply(read_data(data.unescape_value().map_err(|error| malformed(&error))?.trim())?)
}

/// Reads 81 digits, or a version and the fields of 81 cells: value, notes and whether the cell is editable.
/// Before the last of these, version 4 adds a second set of notes, and version 5 a colour too.
fn read_data(data: &str) -> Result<Item, Cause> {
    let Some(versioned) = data.strip_prefix("version:") else {
        return cells::grid(data, None).map(Item::classic);
    };
    let (version, cells) = versioned.trim_start().split_once(char::is_whitespace).unwrap_or((versioned, ""));
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(format!("OpenSudoku data of version {}; 1 to 5 are read", quoted(version.trim()))),
    };
    let read_notes = |notes: &str| match version {
        "1" => cells::digits(&notes.replace([',', '-'], "")),
        _ => notes.parse().ok().filter(|&bits| bits < 512).map(Digits::from_bits),
    };
    let fields: Vec<&str> = cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    if fields.len() != width * 81 {
        let count = miscount(fields.len(), "field", width * 81);
        return Err(format!("a game with {count}, {width} for each cell"));
    }
    Item::from_cells(|cell| {
        let fields = &fields[width * cell.index()..][..width];
        let is_editable = fields[width - 1];
        let second = if width > 3 { read_notes(fields[2]) } else { Some(Digits::EMPTY) };
        let (&[value @ b'0'..=b'9'], Some(first), Some(second), "0" | "1") =
            (fields[0].as_bytes(), read_notes(fields[1]), second, is_editable)
        else {
            return Err(format!("{} for {cell} is no value, notes and flag", quoted(&fields.join("|"))));
        };
        let value = Digit::from_ascii(value);
        Ok(Content::first_of(value.filter(|_| is_editable == "0"), value, first | second))
    })
}
