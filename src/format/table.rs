//! Tables with a header, in which one column holds the puzzles.

use super::error::{Cause, quoted};
use super::other_field::{OtherField, unless_lost};
use super::{Item, single, unread, variant};
use std::io::{Cursor, SeekFrom};

/// What a column or a JSON field of puzzles is called, the likeliest first.
pub(super) const PUZZLE_NAMES: [&str; 14] = [
    "puzzle", "quizzes", "quiz", "puzzles", "givens", "clues", "initial", "original", "question", "problem",
    "mission", "sudoku", "board", "grid",
];

/// Whether a JSON field with this name may be read as the puzzle, or as the position.
pub(crate) fn is_puzzle_name(name: &str) -> bool {
    PUZZLE_NAMES.iter().chain(&["cells", "position"]).any(|it| it.eq_ignore_ascii_case(name))
}

pub(super) struct Table {
    splitter: Splitter,
    /// That of the puzzles. None if only a column of variants shows that this is a table.
    column: Option<usize>,
    names: Vec<String>,
    /// The columns in which any word could declare a variant.
    rule_columns: Vec<usize>,
    /// A row has held a puzzle, so the header was no mere title.
    is_confirmed: bool,
}

impl Table {
    /// The table that `line` is the header of.
    pub(super) fn from_header(line: &str) -> Option<Self> {
        let line = line.to_ascii_lowercase();
        PUZZLE_NAMES.iter().chain(&["variant"]).find(|name| line.contains(**name))?;
        b",;\t|".iter().filter(|byte| line.as_bytes().contains(byte)).find_map(|&separator| {
            let mut splitter = Splitter { separator, quoted: None };
            let names = splitter.fields(&line);
            // A column of `clues` mostly holds their number.
            let mut likely = PUZZLE_NAMES.iter().filter(|&&name| name != "clues");
            let column = likely.find_map(|name| names.iter().position(|it| it.trim() == *name));
            column.or(names.iter().position(|it| it.trim() == "variant"))?;
            let is_header = names.iter().filter(|name| !name.trim().is_empty()).count() > 1;
            let could_declare = |name: &str| {
                ["regions", "x"].contains(&name.trim()) || variant::in_named_field(name, "killer").is_some()
            };
            let rule_columns = (0..names.len()).filter(|&at| could_declare(&names[at])).collect();
            is_header.then_some(Self { splitter, column, names, rule_columns, is_confirmed: false })
        })
    }

    /// Whether a row that starts with a puzzle needs no look at its other fields.
    pub(super) const fn is_plain(&self) -> bool {
        matches!(self.column, Some(0)) && self.rule_columns.is_empty()
    }

    /// Whether `line` has the separators of a row.
    pub(super) fn fits(&self, line: &str) -> bool {
        line.matches(self.separator()).count() + 1 >= self.names.len()
    }

    pub(super) fn separator(&self) -> char {
        char::from(self.splitter.separator)
    }

    /// The variant that a row declares.
    fn variant(&self, fields: &[String]) -> Option<String> {
        let could_declare = |at: &usize| {
            self.rule_columns.contains(at)
                || Some(*at) != self.column && single::changes_puzzle(fields[*at].as_bytes())
        };
        let mut columns = (0..self.names.len().min(fields.len())).filter(could_declare);
        columns.find_map(|at| match (self.names[at].trim(), fields[at].trim()) {
            ("regions", map) => variant::named(map).map(str::to_owned),
            (name, value) => variant::in_field(name, value),
        })
    }

    /// The fields of a row, beside its puzzle, that say something of each cell.
    fn other_fields(&self, fields: &[String]) -> Vec<OtherField> {
        let others = self.names.iter().zip(fields).enumerate();
        let others = others.filter(|(at, (name, _))| Some(*at) != self.column && name.trim() != "regions");
        others.filter_map(|(_, (name, text))| OtherField::of_text(name.trim(), text)).collect()
    }

    /// Whether `line` starts with a quoted field, and has something in the puzzle column after that.
    pub(super) fn has_puzzle_after_quotes(&mut self, line: &str) -> bool {
        let column = self.column.filter(|&column| column > 0 && line.starts_with('"'));
        column.is_some_and(|it| {
            self.splitter.fields(line).get(it).is_some_and(|field| !field.trim().is_empty())
        })
    }

    /// The puzzle of a row, or its fault. None if the line is no row of this table.
    pub(super) fn read(&mut self, line: &str) -> Option<Result<Item, Cause>> {
        let fields = self.splitter.fields(line);
        let is_filler = |field: &String| field.trim_matches([' ', '-', ':', '=']).is_empty();
        if fields.len() == 1 || fields.iter().all(is_filler) {
            return None;
        }
        let width = self.names.len();
        let fits = fields.len() >= width && fields[width..].iter().all(is_filler);
        let reading = match self.column.and_then(|column| fields.get(column)) {
            None if fits => Ok(single::read(line)?),
            Some(field) if fits => single::read_plain(field.as_bytes())
                .map(|grid| Ok(Item::classic(grid)))
                .or_else(|| single::read(field))
                .map(|reading| {
                    let readings = fields.iter().map(|field| (field.as_str(), single::read(field)));
                    unless_lost(unless_solution(reading?, readings)?, &self.other_fields(&fields))
                })
                .ok_or_else(|| format!("the puzzle column holds {}, which is no puzzle", quoted(field))),
            // Where the columns have slipped, a full grid is more likely the solution.
            _ => Some(single::read(line)?)
                .filter(|reading| !reading.as_ref().is_ok_and(Item::is_full))
                .ok_or_else(|| format!("{} fields where the header has {}", fields.len(), width)),
        };
        let reading = reading.map(|it| self.variant(&fields).map_or(it, |name| Err(variant::refusal(&name))));
        self.is_confirmed = self.is_confirmed || reading.is_ok() || single::read(line).is_some();
        (self.is_confirmed && (reading.is_ok() || Self::from_header(line).is_none())).then(|| reading?)
    }
}

/// `item`, unless it is a full grid and one of the `fields`, each with its reading, is or may be its puzzle.
pub(super) fn unless_solution(
    item: Item,
    fields: impl Iterator<Item = (impl AsRef<str>, Option<Result<Item, Cause>>)>,
) -> Result<Item, Cause> {
    if !item.is_full() {
        return Ok(item);
    }
    let mut has_unread = false;
    for (text, reading) in fields {
        match reading {
            Some(Ok(other)) if other.is_full() || other.values().filled().is_empty() => {}
            Some(Ok(other)) if other.values().entries().all(|it| item.values().holds(it)) => {
                return Ok(other);
            }
            _ => has_unread |= unread::could_be_puzzle(unread::weight(text.as_ref())),
        }
    }
    if has_unread { Err(unread::BESIDE.to_owned()) } else { Ok(item) }
}

/// Splits lines into fields.
struct Splitter {
    separator: u8,
    /// Costly to build, so it is kept from the first line that has quotes.
    quoted: Option<csv::Reader<Cursor<Vec<u8>>>>,
}

impl Splitter {
    /// The fields of `line`, up to a number that no real table reaches.
    fn fields(&mut self, line: &str) -> Vec<String> {
        const MAX_FIELDS: usize = 10_000;
        if !line.contains('"') {
            return line.split(char::from(self.separator)).take(MAX_FIELDS).map(str::to_owned).collect();
        }
        let reader = self.quoted.get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder.has_headers(false).flexible(true).delimiter(self.separator).from_reader(Cursor::default())
        });
        line.as_bytes().clone_into(reader.get_mut().get_mut());
        let mut record = csv::StringRecord::new();
        let rewound = reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        match rewound.and_then(|()| reader.read_record(&mut record)) {
            Ok(true) => record.iter().take(MAX_FIELDS).map(str::to_owned).collect(),
            _ => vec![line.to_owned()],
        }
    }
}
