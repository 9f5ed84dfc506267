//! The kinds of file that the command writes. None may take the place of a file of another kind.

use soundoku::format::Reader;
use soundoku::rule::Rule;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

/// How much of a file shows its kind.
const HEAD_BYTES: u64 = 64 << 10;

/// What a flag writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::cli) enum Kind {
    Svg,
    Html,
    Junit,
    Certificate,
    Dimacs,
    Drat,
    /// Positions, as one JSON object a line.
    Positions,
}

impl Kind {
    /// The kind of a file that begins so.
    pub(super) fn of(contents: &[u8]) -> Option<Self> {
        let head =
            String::from_utf8_lossy(&contents[..contents.len().min(HEAD_BYTES as usize)]).to_lowercase();
        let head = head.trim_start_matches('\u{feff}').trim_start();
        let root = head.strip_prefix("<?xml").and_then(|rest| rest.split_once("?>"));
        let root = root.map_or(head, |(_, rest)| rest.trim_start());
        let openings = [
            ("<svg", Self::Svg),
            ("<!doctype html", Self::Html),
            ("<html", Self::Html),
            ("<testsuite", Self::Junit),
            ("soundoku certificate", Self::Certificate),
        ];
        if let Some(&(_, kind)) = openings.iter().find(|(opening, _)| root.starts_with(opening)) {
            return Some(kind);
        }
        let first = head.lines().find(|line| !line.starts_with("c "))?;
        if first.starts_with("p cnf") {
            Some(Self::Dimacs)
        } else if is_position(first) {
            Some(Self::Positions)
        } else {
            is_clause(first).then_some(Self::Drat)
        }
    }

    const fn in_words(self) -> &'static str {
        match self {
            Self::Svg => "an SVG picture",
            Self::Html => "an HTML page",
            Self::Junit => "a JUnit report",
            Self::Certificate => "a certificate",
            Self::Dimacs => "a DIMACS problem",
            Self::Drat => "a DRAT proof",
            Self::Positions => "a file of saved positions",
        }
    }

    /// The endings that vouch for a picture which another program wrote.
    const fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Svg => &["svg"],
            Self::Html => &["html", "htm"],
            _ => &[],
        }
    }

    /// An error if `path` is a file that holds something of another kind.
    pub(super) fn may_replace(self, path: &Path) -> io::Result<()> {
        if !path.is_file() {
            return Ok(());
        }
        let mut head = Vec::new();
        File::open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
        let extension = path.extension().unwrap_or_default();
        let is_own = match Self::of(&head) {
            _ if head.trim_ascii().is_empty() && head.len() < HEAD_BYTES as usize => true,
            Some(Self::Positions) if self == Self::Positions => every_line(path, is_position)?,
            Some(Self::Drat) if self == Self::Drat => extension == "drat" && every_line(path, is_clause)?,
            Some(kind) => kind == self,
            None => self.extensions().iter().any(|it| extension.eq_ignore_ascii_case(it)) && !is_input(&head),
        };
        let cause = || format!("it exists and is not {}, so it is not replaced", self.in_words());
        if is_own { Ok(()) } else { Err(io::Error::other(cause())) }
    }
}

/// Whether `path` holds puzzles and nothing else, as plain lines that a line of JSON may follow.
pub(super) fn holds_only_puzzles(path: &Path) -> bool {
    let is_plain = |line: &str| {
        line.starts_with('#')
            || !line.contains(['"', '<', '[', ',', ';', '\0'])
            || serde_json::from_str::<serde_json::Map<_, _>>(line.trim_start_matches('\u{feff}')).is_ok()
    };
    every_line(path, is_plain).unwrap_or(false)
        && File::open(path).is_ok_and(|file| Reader::new(file).all(|item| item.is_ok()))
}

fn is_input(head: &[u8]) -> bool {
    Reader::new(head).any(|item| item.is_ok()) || String::from_utf8_lossy(head).parse::<Rule>().is_ok()
}

fn is_position(line: &str) -> bool {
    const FIELDS: [&str; 4] = ["givens", "values", "candidates", "allowed"];
    let object = serde_json::from_str::<serde_json::Map<_, _>>(line.trim_start_matches('\u{feff}'));
    object
        .is_ok_and(|it| it.contains_key("candidates") && it.keys().all(|key| FIELDS.contains(&key.as_str())))
}

fn is_clause(line: &str) -> bool {
    let mut words = line.split_whitespace();
    words.next_back() == Some("0") && words.all(|word| word == "d" || word.parse::<i32>().is_ok())
}

fn every_line(path: &Path, holds: fn(&str) -> bool) -> io::Result<bool> {
    let mut lines = BufReader::new(File::open(path)?).lines();
    Ok(lines.all(|line| line.is_ok_and(|line| line.trim().is_empty() || holds(&line))))
}
