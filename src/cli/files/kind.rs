//! Recognises the command's own output, which is all that a flag may replace.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// How much of a file is read to tell its kind.
const HEAD_BYTES: usize = 4 << 10;

/// A kind of output that a later run may replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::cli) enum Kind {
    Svg,
    Html,
    Junit,
    Certificate,
}

/// How each kind begins, and a text near its start that other programs do not write.
const SIGNATURES: [(Kind, &str, &str); 4] = [
    (Kind::Svg, "<svg ", ".given, .filled, .marks, .rival"),
    (Kind::Html, "<!doctype html>", "'unsafe-inline'\">\n<title>soundoku "),
    (Kind::Junit, "<?xml ", "<testsuites name=\"soundoku test\">"),
    (Kind::Certificate, "soundoku certificate", ""),
];

impl Kind {
    /// The kind whose signature `contents` carry, if any.
    pub(super) fn of(contents: &[u8]) -> Option<Self> {
        // An editor or git may have added a byte order mark, or changed the line endings.
        let head = String::from_utf8_lossy(&contents[..contents.len().min(HEAD_BYTES)]).replace('\r', "");
        let head = head.trim_start_matches('\u{feff}');
        SIGNATURES
            .iter()
            .find(|(_, start, mark)| head.starts_with(start) && head.contains(mark))
            .map(|it| it.0)
    }

    const fn in_words(self) -> &'static str {
        match self {
            Self::Svg => "an SVG picture",
            Self::Html => "an HTML page",
            Self::Junit => "a JUnit report",
            Self::Certificate => "a certificate",
        }
    }
}

/// Fails unless the file at `path` is missing, blank, or an earlier output of this `kind`.
pub(super) fn check_replaceable(path: &Path, kind: Option<Kind>) -> io::Result<()> {
    let mut head = Vec::new();
    if path.is_file() {
        File::open(path)?.take(HEAD_BYTES as u64).read_to_end(&mut head)?;
    }
    let is_blank = head.len() < HEAD_BYTES && head.trim_ascii().is_empty();
    if is_blank || kind.is_some() && Kind::of(&head) == kind {
        return Ok(());
    }
    let wanted = kind.map_or("a replaceable file", Kind::in_words);
    Err(io::Error::other(format!("it exists and is not {wanted} that soundoku wrote, so it is not replaced")))
}
