//! Lines of limited length, with any line end, from UTF-8 or from UTF-16 with a byte order mark.

use super::error::ReadError;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;
use std::task::Poll;

/// The most bytes in a line.
pub(super) const MAX_LINE_LENGTH: usize = 1 << 20;
/// How far to look for the end of a line that is too long. An endless input must not hold us.
const MAX_SKIP: usize = 256 << 20;
/// The bytes asked for in one read.
const CHUNK: usize = 32 << 10;

/// The lines of an input.
pub(crate) struct Lines<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    /// Decoded bytes, of which `start..end` are yet to be handed out.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// How many bytes after `start` are known to hold no line end.
    searched: usize,
    current: Range<usize>,
    number: u64,
    bytes_read: u64,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    /// The bytes dropped so far of a line that is too long.
    skipped: Option<usize>,
    is_drained: bool,
    /// The last read gave so little that the input may have no more at hand.
    was_short: bool,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            input: DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input),
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            current: 0..0,
            number: 0,
            bytes_read: 0,
            after_cr: false,
            skipped: None,
            is_drained: false,
            was_short: false,
        }
    }

    /// The next line without its end, and its number. Lines go on after one that is too long.
    pub(crate) fn next_line(&mut self) -> Option<Result<(u64, Cow<'_, str>), ReadError>> {
        let Poll::Ready(Some(advanced)) = self.advance(&mut || true) else { return None };
        Some(advanced.map(|()| (self.number, self.text())))
    }

    /// The number of the current line, counted from 1.
    pub(super) const fn number(&self) -> u64 {
        self.number
    }

    /// Gives the next line this number.
    pub(super) const fn start_at(&mut self, number: u64) {
        self.number = number.saturating_sub(1);
    }

    /// Puts the current line back, to be the next.
    pub(super) const fn unread(&mut self) {
        (self.start, self.searched, self.after_cr) = (self.current.start, 0, false);
        self.number -= 1;
    }

    /// The current line, without its end.
    pub(super) fn bytes(&self) -> &[u8] {
        &self.buffer[self.current.clone()]
    }

    /// The current line as text, with U+FFFD for each byte that is not UTF-8.
    pub(super) fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes())
    }

    /// About how many bytes of the input lie before the next line.
    pub(super) const fn offset(&self) -> u64 {
        self.bytes_read.saturating_sub((self.end - self.start) as u64)
    }

    /// Whether nothing of the next line has been read yet, and the input may have no more at hand.
    #[inline]
    pub(super) const fn may_wait(&self) -> bool {
        self.end - self.start <= self.after_cr as usize && self.was_short
    }

    /// Drops the rest of the input.
    const fn stop(&mut self) {
        (self.start, self.searched, self.is_drained) = (self.end, 0, true);
    }

    /// Moves to the next line. Before each read it asks `is_ready`, and is pending if that says no.
    #[inline]
    pub(super) fn advance(
        &mut self,
        is_ready: &mut impl FnMut() -> bool,
    ) -> Poll<Option<Result<(), ReadError>>> {
        loop {
            if let Some(length) = self.find_line() {
                self.current = self.start..self.start + length;
                self.after_cr = self.buffer[..self.end].get(self.current.end) == Some(&b'\r');
                (self.start, self.searched) = (self.end.min(self.current.end + 1), 0);
                if self.skipped.take().is_some() {
                    continue;
                }
                self.number += 1;
                return Poll::Ready(Some(if length > MAX_LINE_LENGTH {
                    Err(self.too_long())
                } else {
                    Ok(())
                }));
            }
            if self.is_drained {
                return Poll::Ready(None);
            }
            if let Err(error) = self.make_room() {
                return Poll::Ready(Some(Err(error)));
            }
            if !is_ready() {
                return Poll::Pending;
            }
            if let Err(error) = self.fill() {
                self.stop();
                let line = if self.number == 0 { 0 } else { self.number + 1 };
                return Poll::Ready(Some(Err(ReadError::new(line, error.to_string()))));
            }
        }
    }

    /// The length of the next line, if all of it is in the buffer.
    #[inline]
    fn find_line(&mut self) -> Option<usize> {
        if self.start == self.end {
            return None;
        }
        if std::mem::take(&mut self.after_cr) && self.buffer[self.start] == b'\n' {
            self.start += 1;
        }
        let rest = &self.buffer[self.start..self.end];
        if let Some(found) = memchr::memchr2(b'\n', b'\r', &rest[self.searched..]) {
            return Some(self.searched + found);
        }
        self.searched = rest.len();
        (self.is_drained && !rest.is_empty()).then_some(rest.len())
    }

    /// Moves the unfinished line to the front of the buffer, or drops it if it is too long.
    fn make_room(&mut self) -> Result<(), ReadError> {
        let length = self.end - self.start;
        if self.skipped.is_none() && length <= MAX_LINE_LENGTH {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, length);
            return Ok(());
        }
        (self.start, self.end, self.searched) = (0, 0, 0);
        let earlier = self.skipped.replace(self.skipped.unwrap_or(0) + length);
        match earlier {
            None => {
                self.number += 1;
                Err(self.too_long())
            }
            Some(skipped) if skipped > MAX_SKIP => {
                self.stop();
                Err(ReadError::new(
                    self.number,
                    "the line has no end within 256 MiB, so the rest is not read",
                ))
            }
            Some(_) => Ok(()),
        }
    }

    fn too_long(&self) -> ReadError {
        ReadError::new(self.number, "the line is longer than the limit of 1 MiB")
    }

    fn fill(&mut self) -> io::Result<()> {
        if self.buffer.len() < self.end + CHUNK / 2 {
            self.buffer.resize(self.end + CHUNK, 0);
        }
        let count = loop {
            match self.input.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        if self.bytes_read < 64 && self.buffer[self.end..][..count.min(64)].contains(&0) {
            return Err(io::Error::other("this is a binary file; save it as plain text or CSV, in UTF-8"));
        }
        self.end += count;
        self.bytes_read += count as u64;
        (self.is_drained, self.was_short) = (count == 0, count < 1024);
        Ok(())
    }
}
