//! The lines of a JSON or XML document, as bytes for its parser.

use super::error::ReadError;
use super::lines::{Lines, MAX_LINE_LENGTH};
use std::io::{self, BufRead, Read};

/// Whether a document goes on.
pub(super) enum Progress {
    Open,
    Closed,
}

/// The input. For a parser it takes more lines as they are asked for, up to 1 MiB for one value, tag or text.
pub(super) struct Feed<R> {
    pub(super) lines: Lines<R>,
    /// The lines that were taken, of which the parser has read the bytes before `at`.
    pub(super) taken: Vec<u8>,
    pub(super) at: usize,
    /// Why the input ended early.
    pub(super) fault: Option<ReadError>,
}

impl<R> Feed<R> {
    pub(super) fn rest(&self) -> &[u8] {
        &self.taken[self.at..]
    }

    /// Drops the lines that have been read, since the next value starts here.
    pub(super) fn start_value(&mut self) {
        if self.at >= self.taken.len() / 2 {
            self.taken.drain(..std::mem::take(&mut self.at));
        }
    }
}

impl<R: Read> BufRead for Feed<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.rest().is_empty() && self.fault.is_none() {
            match self.lines.next_line() {
                Some(Ok((number, _))) if self.at > MAX_LINE_LENGTH => {
                    let cause =
                        "a value or tag is longer than the limit of 1 MiB; use a plain list of puzzles";
                    self.fault = Some(ReadError::new(number, cause));
                }
                Some(Ok((_, line))) => self.taken.extend(line.bytes().chain([b'\n'])),
                Some(Err(fault)) => self.fault = Some(fault),
                None => {}
            }
        }
        Ok(self.rest())
    }

    fn consume(&mut self, count: usize) {
        self.at += count;
    }
}

impl<R: Read> Read for Feed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
