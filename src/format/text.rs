//! Plain text, line by line: puzzles, rows of grids, tables, titles and comments.

use super::error::{Cause, ReadError, quoted};
use super::grid::Grids;
use super::grid::shape::Shape;
use super::item::{Item, located};
use super::lines::MAX_LINE_LENGTH;
use super::readings::Readings;
use super::regions::is_jigsaw_map;
use super::stages::{Move, Section};
use super::table::Table;
use super::variant::iss;
use super::variant::rows::{Held, SizedRows};
use super::words::{count_digits, is_placement_list};
use super::{cells, single, unread};

const LISTED_PLACEMENTS: &str =
    "a list of digits for cells is not read; write them into the grid, or put # before the list";

/// What the lines before held, comments aside. It tells a title from a puzzle that has gone wrong.
#[derive(Default)]
enum Previous {
    #[default]
    Other,
    Title,
    /// A one-line puzzle with no title above it.
    Puzzle,
    TitledPuzzle,
    /// Two or more one-line puzzles, after which only another may come.
    List,
    /// Words below one puzzle with no title. They are this fault if the list goes on.
    Doubt(ReadError),
}

#[derive(Default)]
pub(super) struct Text {
    grids: Grids,
    sized: SizedRows,
    pub(super) table: Option<Table>,
    /// The first line and the text of a row in which a quoted field is still open.
    pub(super) open_row: Option<(u64, String)>,
    /// The last header, which is a title if no row follows it.
    header: Option<(u64, String)>,
    previous: Previous,
    /// Lines of Interactive Sudoku Solver that are not yet read, and the first one's number.
    constraints: Option<(u64, String)>,
    follows_gap: bool,
    /// The last rows of nine letters, which may draw regions.
    letters: String,
    letters_follow_words: bool,
    marked_up: unread::MarkedUpRows,
    /// The first line that was passed over as a title, for an input that holds nothing else.
    first_title: Option<(u64, String)>,
}

impl Text {
    /// The puzzle of a line as large collections have them, if it goes on with a list.
    ///
    /// It is inlined, and returns early, since each copy of a fresh grid costs as much as reading it.
    #[inline(always)]
    pub(super) fn read_listed(&self, line: &[u8]) -> Option<Item> {
        if !matches!(self.previous, Previous::List) || !self.sized.is_empty() {
            return None;
        }
        let item = match (&self.table, line.try_into()) {
            (None, Ok(bare)) => {
                let grid = cells::plain_grid(bare)?;
                return if self.grids.takes_as_row(&grid) { None } else { Some(Item::classic(grid)) };
            }
            (None, Err(_)) => single::read_plain(line).or_else(|| single::read_plain_after_id(line)),
            (Some(table), _) if table.is_plain(line) && self.open_row.is_none() => single::read_plain(line),
            (Some(_), _) => None,
        };
        item.filter(|item| !self.grids.takes_as_row(item.puzzle().givens()))
    }

    /// Whether no rows or constraints are waiting.
    pub(super) const fn is_idle(&self) -> bool {
        self.grids.is_empty()
            && self.sized.is_empty()
            && self.constraints.is_none()
            && self.open_row.is_none()
    }

    /// Reads a tidy line.
    pub(super) fn read(&mut self, number: u64, line: &str, readings: &mut Readings) {
        if !self.sized.is_empty() {
            if self.sized.hold(number, line) {
                return;
            }
            self.finish_sized(readings);
        }
        if !(self.is_idle() && self.table.is_none() && self.sized.hold(number, line)) {
            self.read_unsized(number, line, readings);
        }
    }

    fn finish_sized(&mut self, readings: &mut Readings) {
        match self.sized.take() {
            Held::Lines(lines) => {
                lines.iter().for_each(|(number, line)| self.read_unsized(*number, line, readings))
            }
            Held::Grids(grids) => {
                self.finish(readings);
                self.previous = Previous::Other;
                grids.into_iter().for_each(|grid| readings.push(grid));
            }
        }
    }

    fn read_unsized(&mut self, number: u64, line: &str, readings: &mut Readings) {
        let has_quotes = line.contains('"');
        if self.table.is_none() && has_quotes && !is_comment(line.trim()) && single::read(line).is_none() {
            // A header may have a line break in a name. Its first line shows the separator.
            self.table = Table::from_header(line);
        }
        let Some(table) = self.table.as_mut().filter(|_| self.open_row.is_some() || has_quotes) else {
            return self.read_line(number, line, readings);
        };
        // A quote that is never closed must not swallow the rows below it.
        let stray = self.open_row.take_if(|(_, row)| row.len() > MAX_LINE_LENGTH || table.is_own_row(line));
        let open = self.open_row.take();
        let is_open =
            (open.is_some() || !line.starts_with('#')) && table.ends_in_quotes(line, open.is_some());
        let (first, row) = open.map_or((number, line.to_owned()), |(first, row)| (first, row + " " + line));
        stray.into_iter().for_each(|(first, row)| self.read_line(first, &row, readings));
        if is_open { self.open_row = Some((first, row)) } else { self.read_line(first, &row, readings) }
    }

    fn read_line(&mut self, number: u64, line: &str, readings: &mut Readings) {
        let bare = line.trim();
        if is_comment(bare) && !self.table.as_mut().is_some_and(|table| table.has_puzzle_after_quotes(line)) {
            // In an .sdk file, `#D` starts the description.
            if let Some(title) = bare.strip_prefix("#D").filter(|it| it.starts_with(char::is_uppercase)) {
                self.finish(readings);
                readings.pass_words(number, title, "");
            }
            return;
        }
        let follows_gap = std::mem::replace(&mut self.follows_gap, bare.is_empty());
        if iss::is_list(bare) && !self.table.as_ref().is_some_and(|table| table.has_fields(bare)) {
            return self.add_constraints(number, bare, follows_gap, readings);
        } else if let Some((_, list)) = &mut self.constraints
            && list.len() < MAX_LINE_LENGTH
            && !bare.is_empty()
            && iss::is_rest(list, bare)
        {
            return list.extend(["\n", bare]);
        } else if !bare.is_empty() {
            self.finish_constraints(readings);
        }
        let (section, step) = (Section::opened_by(bare), Move::of(bare));
        if section.is_some() || step.is_some() || is_jigsaw_map(bare.as_bytes()) {
            self.finish(readings);
            self.previous = Previous::Other;
            return match (section, step) {
                (Some(section), _) => readings.open(number, section),
                (_, Some(step)) => readings.play(number, step),
                _ => readings.pass_regions(number, bare.as_bytes(), readings.has_words()),
            };
        }
        let row = self.table.as_mut().and_then(|table| table.read(line));
        if let Some((line, title)) = self.header.take_if(|_| !bare.is_empty()).filter(|_| row.is_none()) {
            readings.pass_words(line, &title, "");
        }
        let plain = || single::read_plain(line.as_bytes()).map(Ok);
        match row.or_else(plain).or_else(|| single::read(line)) {
            Some(reading) => self.read_whole(number, line, reading, readings),
            None => self.read_part(number, line, readings),
        }
    }

    fn add_constraints(&mut self, number: u64, line: &str, follows_gap: bool, readings: &mut Readings) {
        let line = line.split('#').next().unwrap_or_default();
        let goes_on =
            |list: &str| list.len() < MAX_LINE_LENGTH && !iss::starts_another(list, line, follows_gap);
        if let Some((_, list)) = self.constraints.as_mut().filter(|(_, list)| goes_on(list)) {
            return list.extend(["\n", line]);
        }
        self.finish(readings);
        (self.constraints, self.previous) = (Some((number, line.to_owned())), Previous::Other);
    }

    fn finish_constraints(&mut self, readings: &mut Readings) {
        let Some((number, list)) = self.constraints.take() else { return };
        if !(iss::is_addition(&list)
            && !readings.has_words()
            && readings.amend(number, |item| iss::add(item, &list)))
        {
            readings.push_constraints(located(number, iss::read_constraints(&list)), iss::is_bare(&list));
        }
    }

    /// Takes a line that is meant as a whole puzzle.
    fn read_whole(&mut self, number: u64, line: &str, reading: Result<Item, Cause>, readings: &mut Readings) {
        let reading = match reading {
            Ok(item)
                if item.puzzle().is_classic()
                    && item.variant().is_none()
                    && self.grids.takes_as_row(item.values()) =>
            {
                self.previous = Previous::Other;
                return self.grids.add_sukaku_row(item.on_line(number), readings);
            }
            _ => located(number, reading),
        };
        self.finish(readings);
        self.previous = match std::mem::take(&mut self.previous) {
            Previous::Other => Previous::Puzzle,
            Previous::Title => Previous::TitledPuzzle,
            Previous::Puzzle | Previous::TitledPuzzle | Previous::List => Previous::List,
            Previous::Doubt(fault) => {
                readings.report(fault);
                Previous::List
            }
        };
        Section::named_by(line).into_iter().for_each(|section| readings.open(number, section));
        let is_spoiled = |digits| unread::is_spoiled_solution(digits, line.trim().chars().count() - digits);
        match reading {
            Err(fault) if is_spoiled(count_digits(line)) => readings.push_spoiled_solution(fault),
            _ => readings.push(reading),
        }
        if is_placement_list(line) {
            readings.report(ReadError::new(number, LISTED_PLACEMENTS));
        }
    }

    fn read_part(&mut self, number: u64, line: &str, readings: &mut Readings) {
        let (shape, remark) = Shape::with_remark(line);
        if !matches!(shape, Shape::Words) && is_placement_list(remark) {
            readings.report(ReadError::new(number, LISTED_PLACEMENTS));
        }
        match shape {
            Shape::Heading => {
                self.finish(readings);
                self.first_title.get_or_insert_with(|| (number, quoted(line.trim())));
            }
            Shape::Blank => {
                self.grids.add_gap(readings);
                readings.pass_blank_line();
            }
            Shape::Rule => self.grids.add_rule(number, readings),
            Shape::Row(marks) => self.grids.add_row(number, marks, remark, readings),
            Shape::Overlong(cause) => return self.read_whole(number, line, Err(cause), readings),
            Shape::Words => return self.read_words(number, line, readings),
        }
        self.previous = Previous::Other;
    }

    fn read_words(&mut self, number: u64, line: &str, readings: &mut Readings) {
        self.finish(readings);
        if is_placement_list(line) {
            return readings.refuse(number, LISTED_PLACEMENTS);
        }
        self.first_title.get_or_insert_with(|| (number, quoted(line.trim())));
        if let Some(first) = self.marked_up.add(number, line) {
            readings.refuse(first, "nine rows that may be a grid, in no known format");
        }
        let (table, section, is_field) = (Table::from_header(line), Section::named_by(line), is_field(line));
        if self.ends_map_of_letters(line, readings.has_words()) {
            self.previous = Previous::Other;
            return readings.pass_regions(number, self.letters.as_bytes(), self.letters_follow_words);
        } else if table.is_some() {
            (self.table, self.header, self.previous) =
                (table, Some((number, line.to_owned())), Previous::Title);
            return readings.pass_words(number, "", "");
        } else if section != Some(Section::Solution) || !is_field {
            readings.pass_words(number, line, if is_field && line.contains(": ") { "" } else { line });
        }
        section.into_iter().for_each(|section| readings.open(number, section));
        let cause = || format!("{} is no puzzle; if it is a comment, start it with #", quoted(line.trim()));
        self.previous = match self.previous {
            _ if is_field || section.is_some() => Previous::Title,
            Previous::Puzzle => Previous::Doubt(ReadError::new(number, cause())),
            Previous::List => return readings.refuse(number, &cause()),
            _ => Previous::Title,
        };
    }

    fn ends_map_of_letters(&mut self, line: &str, follows_words: bool) -> bool {
        let row = line.replace([' ', '\t', ',', '|'], "");
        if row.len() != 9 || self.letters.len() == 81 {
            self.letters.clear();
        }
        if self.letters.is_empty() {
            self.letters_follow_words = follows_words;
        }
        self.letters += if row.len() == 9 { &row } else { "" };
        self.letters.len() == 81 && is_jigsaw_map(self.letters.as_bytes())
    }

    /// Reads all that is under way, since no more of it will come.
    pub(super) fn finish(&mut self, readings: &mut Readings) {
        if !self.sized.is_empty() {
            self.finish_sized(readings);
        }
        if let Some((number, row)) = self.open_row.take() {
            self.read_line(number, &row, readings);
        }
        self.finish_constraints(readings);
        self.grids.finish(readings);
    }

    /// Reads what is under way if it is whole, since the input has paused.
    pub(super) fn settle(&mut self, readings: &mut Readings) {
        if !self.sized.is_empty() && self.sized.is_whole() {
            self.finish_sized(readings);
        }
        self.finish_constraints(readings);
        self.grids.settle(readings);
    }

    /// The fault of an input of `lines` lines that has given nothing.
    pub(super) fn why_nothing(&self, lines: u64) -> ReadError {
        let no_puzzle = |line: u64, why: &str| ReadError::new(line, format!("no puzzle found{why}"));
        match &self.first_title {
            Some((line, _)) if self.table.is_some() => no_puzzle(*line, " below the header"),
            Some((line, title)) => no_puzzle(*line, &format!(": {title} is in no known format")),
            None if lines == 0 => ReadError::new(0, "the file is empty"),
            None => no_puzzle(0, ": the file is empty, but for blank lines, comments or markup"),
        }
    }
}

/// Whether `line` starts as a comment does, and not with a puzzle that has that sign for its blanks.
pub(super) fn is_comment(line: &str) -> bool {
    let opens_so = line.starts_with(['#', '%']) || line.starts_with("//") || line.starts_with("\"#");
    let first_word = line.split([' ', '\t', ',', ';']).next().unwrap_or(line);
    let is_puzzle =
        || first_word.matches(&line[..1]).count() > 9 && unread::could_be_puzzle(count_digits(first_word));
    opens_so && !cells::has_odd_blank(line.chars(), 81) && !is_puzzle()
}

/// Whether `line` is a heading or a named value, such as `Number of Givens: 24`, or qqwing's count of solutions.
fn is_field(line: &str) -> bool {
    const QQWING_COUNTS: [&str; 2] = ["solution to the puzzle is unique.", "solutions to the puzzle."];
    let line = line.trim_end();
    let has_name = line.contains(": ") || line.ends_with([':', ']']);
    has_name && !unread::could_be_puzzle(unread::weight(line))
        || QQWING_COUNTS.iter().any(|end| line.ends_with(end))
}
