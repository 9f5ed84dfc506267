//! The stream of items in an input.

use super::grid::Shape;
use super::json::Json;
use super::opensudoku::Document;
use super::readings::Readings;
use super::text::Text;
use super::tidy::{tidy, tidy_quoted};
use super::{Item, Lines, ReadError};
use std::io::Read;
use std::task::{Poll, ready};

/// The puzzles of an input in any format, one by one and in constant memory.
///
/// A fault yields an error in its place, and reading goes on after it wherever the format allows.
/// An input with no puzzle yields one error. The reader has its own buffer.
pub struct Reader<R> {
    lines: Lines<R>,
    text: Text,
    open: Open,
    readings: Readings,
    has_yielded: bool,
    has_ended: bool,
}

/// The document that the current line is a part of.
enum Open {
    None,
    Json(Json),
    Xml(Document),
}

/// The puzzles in `text`.
pub fn read_str(text: &str) -> Reader<&[u8]> {
    Reader::new(text.as_bytes())
}

impl<R: Read> Reader<R> {
    /// Reads from `input`.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            text: Text::default(),
            open: Open::None,
            readings: Readings::default(),
            has_yielded: false,
            has_ended: false,
        }
    }

    /// About how many bytes of the input have been turned into items.
    pub const fn offset(&self) -> u64 {
        self.lines.offset()
    }

    /// Tells the reader that the input has paused, so that it holds back no whole grid.
    pub fn settle(&mut self) {
        self.text.settle(&mut self.readings);
        self.readings.release();
    }

    /// The next item. Outside XML it asks `is_ready` before each read, and is pending if that says no.
    #[inline]
    pub fn poll(
        &mut self,
        mut is_ready: impl FnMut(&mut R) -> bool,
    ) -> Poll<Option<Result<Item, ReadError>>> {
        loop {
            if self.lines.needs_input() && !matches!(&self.open, Open::Json(json) if !json.needs_line()) {
                self.readings.stop_awaiting_rules();
            }
            if let Some(reading) = self.readings.pop() {
                self.has_yielded = true;
                return Poll::Ready(Some(reading));
            }
            if self.has_ended {
                return Poll::Ready(None);
            }
            if !matches!(self.open, Open::None) && self.read_on_in_document() {
                continue;
            }
            match ready!(self.lines.advance(&mut is_ready)) {
                Some(Ok(())) => match self.read_plain() {
                    Some(item) => return Poll::Ready(Some(Ok(item))),
                    None => self.read_line(),
                },
                Some(Err(error)) => self.lose_line(error),
                None => self.end(),
            }
        }
    }

    #[inline]
    fn read_plain(&mut self) -> Option<Item> {
        if !matches!(self.open, Open::None) || !self.readings.passes_through() {
            return None;
        }
        let grid = self.text.read_plain(self.lines.bytes())?;
        self.has_yielded = true;
        Some(Item::classic(grid).on_line(self.lines.number()))
    }

    #[inline(never)]
    fn read_line(&mut self) {
        let (number, raw) = (self.lines.number(), self.lines.text());
        if let Open::Json(json) = &mut self.open
            && json.feed(number, &raw, &mut self.readings)
        {
            return;
        }
        self.open = Open::None;
        let may_open = !self.text.is_in_quotes();
        let is_quoted = !may_open || self.text.has_table() && raw.contains('"');
        let line = if is_quoted { tidy_quoted(&raw) } else { tidy(raw.clone()) };
        if may_open && Document::starts(&line) {
            self.open = Open::Xml(Document::new(&raw));
        } else if may_open && Json::starts(&line) && !Shape::is_listed_row(&line) {
            self.text.finish_grids(&mut self.readings);
            let mut json = Json::default();
            // Tidying would harm the strings of JSON that needs none.
            json.feed(number, if Json::starts(&raw) { &raw } else { &line }, &mut self.readings);
            self.open = Open::Json(json);
        } else {
            self.text.read(number, &line, &mut self.readings);
        }
    }

    /// Reads up to the next item of the open document. False if that takes another line from us.
    #[inline(never)]
    fn read_on_in_document(&mut self) -> bool {
        let flow = match &mut self.open {
            Open::None => return false,
            Open::Json(json) if json.needs_line() => return false,
            Open::Json(json) => json.read_on(&mut self.readings),
            Open::Xml(document) => {
                self.text.finish_grids(&mut self.readings);
                document.read_on(&mut self.lines, &mut self.readings)
            }
        };
        match flow {
            Ok(Progress::Open) => {}
            Ok(Progress::Closed) => self.open = Open::None,
            Err(error) => self.give_up(error),
        }
        true
    }

    #[cold]
    fn lose_line(&mut self, error: ReadError) {
        if matches!(self.open, Open::None) {
            self.text.finish_grids(&mut self.readings);
            self.readings.push(Err(error));
        } else {
            self.give_up(error);
        }
    }

    /// Ends the input at a fault after which the structure of its document is lost.
    fn give_up(&mut self, error: ReadError) {
        self.readings.push(Err(error));
        self.readings.release();
        self.has_ended = true;
    }

    #[cold]
    fn end(&mut self) {
        if matches!(self.open, Open::Json(_)) {
            return self
                .give_up(ReadError::new(self.lines.number(), "the JSON ends before its last bracket"));
        }
        self.text.finish_grids(&mut self.readings);
        self.readings.finish();
        if !self.has_yielded && self.readings.is_empty() {
            self.give_up(self.text.why_nothing(self.lines.number()));
        }
        self.has_ended = true;
    }
}

/// Whether a JSON or XML document goes on.
pub(super) enum Progress {
    Open,
    Closed,
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Item, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match self.poll(|_| true) {
            Poll::Ready(next) => next,
            Poll::Pending => None,
        }
    }
}
