//! Plain text, line by line: puzzles, rows of grids, tables, titles and comments.

use super::error::{Cause, quoted};
use super::grid::{Grids, Shape, has_word};
use super::item::located;
use super::lines::MAX_LINE_LENGTH;
use super::quoted_row::{QuotedRow, ends_in_quotes};
use super::readings::Readings;
use super::sections::Section;
use super::stages::Move;
use super::table::{PUZZLE_NAMES, Table};
use super::{Item, ReadError, cell_list, cells, placements, single, unread, variant};
use crate::board::Grid;

/// What the line before held, comments aside. It tells a title from a puzzle that has gone wrong.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Previous {
    #[default]
    Other,
    Title,
    /// A one-line puzzle with a title above it.
    TitledPuzzle,
    /// A one-line puzzle in a list, after which only another may come.
    ListedPuzzle,
}

#[derive(Default)]
pub(super) struct Text {
    grids: Grids,
    table: Option<Table>,
    quoted_row: QuotedRow,
    /// The line of the last header, and the variant that it declares if no row follows it.
    header_as_title: Option<(u64, String)>,
    previous: Previous,
    /// Lines of constraints that are not yet read, and the first one's number.
    constraints: Option<(u64, String)>,
    /// The last rows of nine letters, which may draw regions.
    letters: String,
    marked_up: unread::MarkedUpRows,
    /// The first line that was passed over as a title, for an input that holds nothing else.
    first_title: Option<(u64, String)>,
}

impl Text {
    /// The puzzle of a line as large collections have them, if nothing else is under way.
    #[inline]
    pub(super) fn read_plain(&mut self, line: &[u8]) -> Option<Grid> {
        let grid = match &self.table {
            _ if !self.grids.is_empty() || self.constraints.is_some() || self.quoted_row.is_open() => None,
            None => single::read_plain(line).or_else(|| single::read_plain_after_id(line)),
            Some(table) => single::read_plain(line).filter(|_| table.is_plain() && !line.contains(&b'"')),
        };
        grid.filter(|grid| !self.grids.takes_as_row(grid)).inspect(|_| self.saw_puzzle())
    }

    pub(super) const fn has_table(&self) -> bool {
        self.table.is_some()
    }

    /// Whether the next line goes on with a quoted field of a table.
    pub(super) const fn is_in_quotes(&self) -> bool {
        self.quoted_row.is_open()
    }

    /// Reads a tidy line.
    pub(super) fn read(&mut self, number: u64, line: &str, readings: &mut Readings) {
        if self.table.is_none() && line.contains('"') && !is_comment(line.trim()) {
            // A header may have a line break in a name. Its first line shows the separator.
            let goes_on = |it: &Table| ends_in_quotes(line, it.separator()) && single::read(line).is_none();
            self.table = Table::from_header(line).filter(goes_on);
        }
        match self.table.as_ref().and_then(|table| self.quoted_row.take(table, number, line)) {
            Some(lines) => self.read_lines(lines, readings),
            None => self.read_line(number, line, readings),
        }
    }

    fn read_lines(&mut self, lines: Vec<(u64, String)>, readings: &mut Readings) {
        // These stand above any row that is open.
        let later = std::mem::take(&mut self.quoted_row);
        lines.into_iter().for_each(|(number, line)| self.read_line(number, &line, readings));
        self.quoted_row = later;
    }

    fn read_line(&mut self, number: u64, line: &str, readings: &mut Readings) {
        let bare = line.trim();
        if is_comment(bare) && !self.table.as_mut().is_some_and(|table| table.has_puzzle_after_quotes(line)) {
            let text = comment_text(bare);
            // Words make it a true comment. Without them, its sign may be a blank or a slip.
            return readings.pass_over(
                number,
                text,
                if has_word(text) { unread::cells_in(text) } else { bare },
            );
        }
        if cell_list::is_list(bare) {
            return self.add_constraints(number, bare, readings);
        }
        self.finish_constraints(readings);
        if let Some(section) = Section::opened_by(bare) {
            self.finish_grids(readings);
            return readings.open(number, section);
        }
        if variant::is_jigsaw_map(bare.as_bytes()) {
            self.finish_grids(readings);
            return readings.declare(number, "jigsaw".to_owned());
        }
        if let Some(step) = Move::of(bare) {
            self.finish_grids(readings);
            return readings.play(number, step);
        }
        let row = self.table.as_mut().and_then(|table| table.read(line));
        if !bare.is_empty()
            && let Some((title, name)) = self.header_as_title.take()
            && row.is_none()
            && !self.table.as_ref().is_some_and(|table| table.fits(line))
        {
            readings.declare(title, name);
        }
        match row.or_else(|| single::read(line)) {
            Some(Err(cause)) if is_spoiled_solution(bare) => {
                self.finish_grids(readings);
                self.saw_puzzle();
                readings.push_spoiled_solution(ReadError::new(number, cause));
            }
            Some(reading) => {
                readings.note_label(number, line);
                self.read_whole(number, reading, readings);
                readings.note_placements(number, line);
            }
            None => self.read_part(number, line, readings),
        }
    }

    /// Each constraint may have its own line. Two lines that each hold a puzzle stay apart.
    fn add_constraints(&mut self, number: u64, line: &str, readings: &mut Readings) {
        match &mut self.constraints {
            Some((_, list))
                if list.len() < MAX_LINE_LENGTH
                    && !(cell_list::is_whole(line) && cell_list::is_whole(list)) =>
            {
                list.push_str(line);
            }
            _ => {
                self.finish_grids(readings);
                self.constraints = Some((number, line.to_owned()));
            }
        }
    }

    fn finish_constraints(&mut self, readings: &mut Readings) {
        if let Some((number, list)) = self.constraints.take() {
            self.saw_puzzle();
            readings.push(located(number, cell_list::read_constraints(&list)));
        }
    }

    fn read_whole(&mut self, number: u64, reading: Result<Item, Cause>, readings: &mut Readings) {
        match reading {
            Ok(item) if item.puzzle().is_classic() && self.grids.takes_as_row(item.values()) => {
                self.grids.add_sukaku_row(item.on_line(number), readings);
            }
            _ => {
                self.finish_grids(readings);
                self.saw_puzzle();
                readings.push(located(number, reading));
            }
        }
    }

    fn read_part(&mut self, number: u64, line: &str, readings: &mut Readings) {
        let (shape, remark) = Shape::with_remark(line);
        if let Some(name) = variant::declared(remark) {
            readings.declare(number, name);
        }
        if !matches!(shape, Shape::Words) {
            readings.note_placements(number, remark);
        }
        match shape {
            Shape::Heading => {
                self.finish_grids(readings);
                self.first_title.get_or_insert_with(|| (number, quoted(line.trim())));
            }
            Shape::Blank => {
                self.grids.add_gap(readings);
                readings.pass_blank_line(number);
            }
            Shape::Rule => self.grids.add_rule(number, readings),
            Shape::Row(row) => self.grids.add_row(number, row, readings),
            Shape::Overlong(cause) => return self.read_whole(number, Err(cause), readings),
            Shape::Words => return self.read_words(number, line, readings),
        }
        self.previous = Previous::Other;
    }

    fn read_words(&mut self, number: u64, line: &str, readings: &mut Readings) {
        self.finish_grids(readings);
        if placements::is_list(line) {
            return readings.push(Err(ReadError::new(number, placements::LISTED_PLACEMENTS)));
        }
        self.read_letters(number, line, readings);
        if let Some(first) = self.marked_up.add(number, line) {
            readings.push(Err(ReadError::new(first, "nine rows that may be a grid, in no known format")));
        }
        let (table, is_statistic) = (Table::from_header(line), is_statistic(line));
        // A column's name declares nothing by itself.
        let is_header =
            table.as_ref().is_some_and(|_| !line.contains(", ") || !line.contains(char::is_uppercase));
        readings.pass_over(number, if is_header { "" } else { line }, if is_statistic { "" } else { line });
        self.header_as_title = is_header.then(|| Some((number, variant::declared(line)?))).flatten();
        let is_heading =
            line.trim_end().ends_with([':', ']']) && !unread::could_be_puzzle(unread::weight(line));
        if table.is_some() {
            self.table = table;
        } else if self.previous == Previous::ListedPuzzle
            && !(is_statistic || is_heading || variant::declared(line).is_some())
        {
            let cause = format!("{} is no puzzle; if it is a comment, start it with #", quoted(line.trim()));
            return readings.push(Err(ReadError::new(number, cause)));
        }
        self.previous = Previous::Title;
        self.first_title.get_or_insert_with(|| (number, quoted(line.trim())));
    }

    fn read_letters(&mut self, number: u64, line: &str, readings: &mut Readings) {
        let row = line.replace([' ', '\t', ',', '|'], "");
        if row.len() != 9 || self.letters.len() == 81 {
            self.letters.clear();
        }
        self.letters += if row.len() == 9 { &row } else { "" };
        if variant::is_jigsaw_map(self.letters.as_bytes()) {
            readings.declare(number, "jigsaw".to_owned());
        }
    }

    #[inline]
    fn saw_puzzle(&mut self) {
        self.previous =
            if self.previous == Previous::Title { Previous::TitledPuzzle } else { Previous::ListedPuzzle };
    }

    /// Reads the rows so far, since no more of their grids will come.
    pub(super) fn finish_grids(&mut self, readings: &mut Readings) {
        let unclosed = self.quoted_row.give_up();
        self.read_lines(unclosed, readings);
        self.finish_constraints(readings);
        self.grids.finish(readings);
    }

    /// Reads the rows so far, if they make whole grids.
    pub(super) fn settle(&mut self, readings: &mut Readings) {
        self.finish_constraints(readings);
        self.grids.settle(readings);
    }

    /// The fault of an input of `lines` lines that has given nothing.
    pub(super) fn why_nothing(&self, lines: u64) -> ReadError {
        match &self.first_title {
            Some((line, _)) if self.table.is_some() => {
                ReadError::new(*line, "no puzzle found below the header")
            }
            Some((line, title)) => {
                ReadError::new(*line, format!("no puzzle found: {title} is in no known format"))
            }
            None if lines == 0 => ReadError::new(0, "the file is empty"),
            None => ReadError::new(
                0,
                "no puzzle found: the file is empty, but for blank lines, comments or markup",
            ),
        }
    }
}

/// Whether `line` is a full grid with a slip in it.
fn is_spoiled_solution(line: &str) -> bool {
    let digits = unread::count_digits(line);
    unread::is_spoiled_solution(digits, line.chars().count() - digits)
}

/// Whether `line` starts as a comment does, and not with a puzzle that has that sign for its blanks.
pub(super) fn is_comment(line: &str) -> bool {
    let opens_so = line.starts_with(['#', '%']) || line.starts_with("//") || line.starts_with("\"#");
    let first_word = line.split([' ', '\t', ',', ';']).next().unwrap_or(line);
    let is_puzzle = || {
        first_word.matches(&line[..1]).count() > 9
            && unread::could_be_puzzle(unread::count_digits(first_word))
    };
    opens_so && !cells::has_odd_blank(line.chars(), 81) && !is_puzzle()
}

/// A comment without the letter that an .sdk file puts after its `#`, as in `#DKiller`.
pub(super) fn comment_text(comment: &str) -> &str {
    match comment.as_bytes() {
        // These are the author, the date, the source, the level and the address.
        [b'#', b'A' | b'B' | b'S' | b'L' | b'U', b'A'..=b'Z', b'a'..=b'z', ..] => "",
        [b'#', b'C' | b'D', b'A'..=b'Z', b'a'..=b'z' | b'-' | b' ', ..] | [b'#', b'C' | b'D', b' ', ..] => {
            &comment[2..]
        }
        _ => comment,
    }
}

/// Whether `line` gives a figure or a grade of the puzzle above, as `Number of Givens: 24` does.
fn is_statistic(line: &str) -> bool {
    const QQWING_COUNTS: [&str; 2] = ["solution to the puzzle is unique.", "solutions to the puzzle."];
    let is_short =
        |word: &str| word.len() < 9 && word.parse::<f64>().is_ok() || word.chars().all(char::is_alphabetic);
    let is_field = |(key, value): (&str, &str)| {
        let key = key.trim().to_ascii_lowercase();
        !key.contains(|c: char| c.is_ascii_digit())
            && !PUZZLE_NAMES
                .iter()
                .chain(&["solution"])
                .any(|&name| name == key && !matches!(name, "givens" | "clues"))
            && value.split_whitespace().count() <= 3
            && value.split_whitespace().all(is_short)
    };
    line.split_once(": ").is_some_and(is_field)
        || QQWING_COUNTS.iter().any(|end| line.trim_end().ends_with(end))
}
