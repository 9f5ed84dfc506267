//! The output of some items, kept until their turn comes.

use super::tallies::Tallies;
use crate::cli::{Common, Failure, Status};
use anstream::{AutoStream, ColorChoice};
use serde::Serialize;
use soundoku::api;
use soundoku::board::Grid;
use soundoku::format::printable;
use std::io::{self, Write};

/// Where a callback writes, and counts what became of its items.
///
/// Text may hold `anstyle` colours, which are dropped unless the output takes them. Under `--quiet`
/// all text is dropped, so a command need not ask.
pub(in crate::cli) struct Out {
    text: Vec<u8>,
    /// Lines for standard error, each with the length of the text before it.
    notes: Vec<(usize, String)>,
    pub(super) tallies: Tallies,
    is_json: bool,
    is_quiet: bool,
}

impl Out {
    pub(super) fn new(common: &Common) -> Self {
        let (is_json, is_quiet) = (common.json, common.quiet);
        Self { text: Vec::new(), notes: Vec::new(), tallies: Tallies::default(), is_json, is_quiet }
    }

    /// Writes `value` as one line of JSON.
    pub(in crate::cli) fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        if !self.is_quiet {
            api::write_json(&mut self.text, value)?;
            self.text.push(b'\n');
        }
        Ok(())
    }

    /// Writes a grid on one line, more quickly than `write!` does.
    #[inline]
    pub(in crate::cli) fn grid(&mut self, grid: &Grid) -> io::Result<()> {
        self.write_all(grid.to_ascii().as_ref())
    }

    /// Counts an item under `label` in the summary, and its `status` towards the exit code.
    #[inline]
    pub(in crate::cli) fn tally(&mut self, label: &'static str, status: Status) {
        self.tallies.count_items(label, status, 1);
    }

    /// Adds to a total other than of items, such as of steps. [`Summary::total`] gives it back.
    ///
    /// [`Summary::total`]: super::Summary::total
    pub(in crate::cli) fn add(&mut self, label: &'static str, amount: u64) {
        self.tallies.add(label, amount);
    }

    /// Writes a line to standard error, in its place among the output.
    pub(in crate::cli) fn note(&mut self, line: String) {
        self.notes.push((self.text.len(), line));
    }

    /// As [`note`](Self::note), for what `--quiet` leaves out.
    pub(in crate::cli) fn aside(&mut self, line: String) {
        if !self.is_quiet {
            self.note(line);
        }
    }

    /// Reports and tallies a bad item. Line 0 stands for the whole file.
    pub(in crate::cli) fn bad_input(&mut self, file: &str, line: u64, cause: &str) {
        self.tally("bad input", Status::BadInput);
        if self.is_json && !self.is_quiet {
            self.text.extend(bad_item_json(file, line, cause).bytes().chain([b'\n']));
        } else {
            self.note(bad_item_note(file, line, cause));
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.text.len() + self.notes.iter().map(|(_, note)| note.len()).sum::<usize>()
    }

    pub(super) fn print(&self) -> Result<(), Failure> {
        let mut printed = 0;
        for (at, note) in &self.notes {
            print_text(&self.text[printed..*at])?;
            printed = *at;
            print_note(note);
        }
        Ok(print_text(&self.text[printed..])?)
    }
}

impl Write for Out {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if !self.is_quiet {
            self.text.extend_from_slice(bytes);
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The object that takes a bad item's place under `--json`.
pub(in crate::cli) fn bad_item_json(file: &str, line: u64, cause: &str) -> String {
    let mut json = Vec::new();
    // A vector takes every write.
    let _ = api::write_json(&mut json, &serde_json::json!({ "error": cause, "file": file, "line": line }));
    String::from_utf8_lossy(&json).into_owned()
}

/// The message for a bad item. Line 0 stands for the whole file.
pub(in crate::cli) fn bad_item_note(file: &str, line: u64, cause: &str) -> String {
    let place = if line == 0 { file.to_owned() } else { format!("{file}:{line}") };
    format!("error: {}: {}", printable(&place), printable(cause))
}

pub(super) fn print_text(text: &[u8]) -> io::Result<()> {
    const ESCAPE: u8 = 0x1b;
    let mut stdout = io::stdout().lock();
    if memchr::memchr(ESCAPE, text).is_none() {
        stdout.write_all(text)?;
    } else if AutoStream::choice(&stdout) == ColorChoice::Never {
        // Stripped as a whole, it takes one write and not one for each line.
        stdout.write_all(&anstream::adapter::strip_bytes(text).into_vec())?;
    } else {
        anstream::stdout().write_all(text)?;
    }
    stdout.flush()
}

/// A failure to write to standard error has nowhere to be reported.
pub(super) fn print_note(line: &str) {
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}
