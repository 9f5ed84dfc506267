//! The lines of a JSON or XML document, as bytes for its parser.

use super::error::ReadError;
use super::lines::{Lines, MAX_LINE_LENGTH};
use std::io::{self, BufRead, Read};

/// Whether a document goes on.
pub(super) enum Progress {
    Open,
    Closed,
}

/// Lines that were taken from the input, of which the parser has read the bytes before `at`.
pub(super) struct Taken {
    pub(super) bytes: Vec<u8>,
    pub(super) at: usize,
}

impl Taken {
    pub(super) fn new(line: &str) -> Self {
        Self { bytes: format!("{line}\n").into(), at: 0 }
    }

    pub(super) fn rest(&self) -> &[u8] {
        &self.bytes[self.at..]
    }
}

/// Takes more lines as a parser asks for them, up to 1 MiB for one value, tag or text.
pub(super) struct Feed<'a, R> {
    pub(super) taken: &'a mut Taken,
    pub(super) lines: &'a mut Lines<R>,
    /// Why the input ended early.
    pub(super) fault: Option<ReadError>,
}

impl<R> Feed<'_, R> {
    /// Drops the lines that have been read, since the next value starts here.
    pub(super) fn start_value(&mut self) {
        if self.taken.at >= self.taken.bytes.len() / 2 {
            self.taken.bytes.drain(..std::mem::take(&mut self.taken.at));
        }
    }
}

impl<R: Read> BufRead for Feed<'_, R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.taken.rest().is_empty() && self.fault.is_none() {
            match self.lines.next_line() {
                Some(Ok((number, _))) if self.taken.at > MAX_LINE_LENGTH => {
                    let cause =
                        "a value or tag is longer than the limit of 1 MiB; use a plain list of puzzles";
                    self.fault = Some(ReadError::new(number, cause));
                }
                Some(Ok((_, line))) => self.taken.bytes.extend(line.bytes().chain([b'\n'])),
                Some(Err(fault)) => self.fault = Some(fault),
                None => {}
            }
        }
        Ok(self.taken.rest())
    }

    fn consume(&mut self, count: usize) {
        self.taken.at += count;
    }
}

impl<R: Read> Read for Feed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
