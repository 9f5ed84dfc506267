//! Which rows, and which of their cells, belong to which grid.

use super::margin::Remark;
use super::mark::{Mark, grid_of};
use crate::board::Digit;
use crate::format::error::{ReadError, miscount, other_size};

const UNCLEAR: &str = "more than 9 rows, and it is not clear which empty or numbered ones belong to the grid; \
                       delete the others, or write 0 for the blanks";
const SHIFTED: &str =
    "grids in a row whose givens clash, as after a lost row; put a blank line between the grids";

/// A row that waits for its grid.
#[derive(Clone)]
pub(super) struct Held {
    pub(super) marks: Vec<Mark>,
    pub(super) remark: Remark,
    pub(super) line: u64,
    /// The line of the rule just above it, or else its own.
    pub(super) first_line: u64,
    pub(super) follows_gap: bool,
}

impl Held {
    /// The one sign of a row such as `---------`, which is a rule or nine blanks.
    fn ruling(&self) -> Option<Mark> {
        let first = *self.marks.first()?;
        (matches!(first, Mark::Blank('-' | '*' | '_')) && self.marks.iter().all(|&it| it == first))
            .then_some(first)
    }

    /// Whether it may be only a spacer.
    fn is_void(&self) -> bool {
        self.ruling().is_some() || self.marks.iter().all(|&mark| mark == Mark::Empty)
    }

    /// Whether it may be only the numbers of the columns.
    fn is_heading(&self) -> bool {
        let corner = usize::from(
            self.marks.len() == 10 && !matches!(self.marks[0], Mark::Bare(_)) && self.marks[9] != Mark::Empty,
        );
        let marks =
            || self.marks[corner..].iter().map(|&it| unbolded(it)).filter(|&mark| mark != Mark::Empty);
        (0..2).any(|first| marks().eq((first..first + 9).map(number)))
    }
}

const fn unbolded(mark: Mark) -> Mark {
    if let Mark::Bold(digit) = mark { Mark::Bare(digit) } else { mark }
}

fn number(value: u8) -> Mark {
    Digit::new(value).map_or(Mark::Blank('0'), Mark::Bare)
}

/// Whether the rows are enough for a grid.
pub(super) fn is_long_enough(rows: &[Held]) -> bool {
    rows.len() >= 9 && {
        let is_rule = rule_test(rows);
        rows.iter().filter(|row| !is_rule(row)).count() >= 9
    }
}

/// The rows of each grid, or why they do not divide in exactly one way.
pub(super) fn grids(rows: &[Held]) -> Result<impl Iterator<Item = Vec<Held>> + use<>, Vec<ReadError>> {
    let mut rows = without_rules(rows);
    // A Markdown table needs a header, and has its only rule below that.
    let is_ruled_below = |row: &Held, next: &Held| next.line == row.line + 2;
    if let [header, first, second, ..] = &rows[..]
        && rows.len() == 10
        && (header.is_void() || header.is_heading())
        && is_ruled_below(header, first)
        && !is_ruled_below(first, second)
    {
        rows.remove(0);
    }
    // Spacers may also stand inside a grid.
    let division = starts(&rows).or_else(|| {
        let solid: Vec<Held> = rows.iter().filter(|row| !row.is_void()).cloned().collect();
        starts(&solid).inspect(|_| rows = solid)
    });
    let starts = division.ok_or_else(|| faults(&rows))?;
    let starts = starts.map_err(|cause| vec![ReadError::new(rows[0].first_line, cause)])?;
    Ok(starts.into_iter().map(move |start| nine_columns(&rows[start..start + 9])))
}

/// Whether the two grids at `starts` are told apart only by counting, and both have a clash. Rows that are lost
/// or doubled may add up to a multiple of nine.
fn are_shifted(rows: &[Held], starts: &[usize]) -> bool {
    let nine = |row: &Held| <[Mark; 9]>::try_from(&row.marks[..]).unwrap_or([Mark::Empty; 9]);
    let marks = |start: usize| rows[start..start + 9].iter().flat_map(nine).collect::<Vec<_>>();
    let has_clash = |&start: &usize| grid_of(&marks(start), |_| true).clashes().next().is_some();
    !rows[starts[1]].follows_gap && starts[1] == starts[0] + 9 && starts.iter().all(has_clash)
}

/// Tells which of `rows` are ruled lines: those of dashes, unless other rows have dashes for blanks.
fn rule_test(rows: &[Held]) -> impl Fn(&Held) -> bool + use<> {
    let signs = ['-', '*', '_'].map(Mark::Blank);
    let in_use = signs.map(|sign| rows.iter().any(|row| row.marks.contains(&sign) && row.ruling().is_none()));
    move |row| signs.iter().zip(in_use).any(|(&sign, used)| !used && row.ruling() == Some(sign))
}

fn without_rules(rows: &[Held]) -> Vec<Held> {
    let is_rule = rule_test(rows);
    let mut kept = Vec::with_capacity(rows.len());
    let mut is_after_gap = false;
    for row in rows {
        is_after_gap |= row.follows_gap;
        if !is_rule(row) {
            kept.push(Held { follows_gap: std::mem::take(&mut is_after_gap), ..row.clone() });
        }
    }
    kept
}

/// The first row of each grid, where the fewest runs of nine cover all rows that are no spacers or headings.
/// None if no runs do.
fn starts(rows: &[Held]) -> Option<Result<Vec<usize>, &'static str>> {
    let has_gaps = rows.iter().skip(1).any(|row| row.follows_gap);
    // The numbers of the columns stand above a grid, and perhaps again below it.
    let is_top = |at: usize| rows[at].follows_gap && rows[at].is_heading();
    let may_skip = |at: usize| {
        rows[at].is_void() || is_top(at) || (at >= 10 && is_top(at - 10) && rows[at].is_heading())
    };
    // Where gaps lie inside grids, one must lie between them too.
    let may_start = |at: usize| {
        rows.get(at..at + 9).is_some_and(|grid| !grid.iter().all(Held::is_void))
            && (!has_gaps || at == 0 || rows[at].follows_gap || may_skip(at - 1))
    };
    // How many grids the rows from `at` on need, if that row is skipped and if it starts a grid.
    let counts = |at: usize, fewest: &[Option<usize>]| {
        [fewest[at + 1].filter(|_| may_skip(at)), may_start(at).then(|| Some(fewest[at + 9]? + 1)).flatten()]
    };
    let mut fewest = vec![Some(0); rows.len() + 1];
    for at in (0..rows.len()).rev() {
        fewest[at] = counts(at, &fewest).into_iter().flatten().min();
    }
    let (mut starts, mut at) = (Vec::new(), 0);
    while at < rows.len() {
        let best = fewest[at]?;
        let [skips, is_start] = counts(at, &fewest).map(|count| count == Some(best));
        if skips && is_start {
            return Some(Err(UNCLEAR));
        }
        starts.extend(is_start.then_some(at));
        at += if is_start { 9 } else { 1 };
    }
    Some(if starts.windows(2).any(|pair| are_shifted(rows, pair)) { Err(SHIFTED) } else { Ok(starts) })
}

/// The rows without their labels and margins. Rows that cannot be brought to nine cells stay as they are.
fn nine_columns(rows: &[Held]) -> Vec<Held> {
    let mut rows = rows.to_vec();
    let has_tenth =
        rows.iter().all(|row| row.marks.len() > 9) && rows.iter().any(|row| row.marks[9] != Mark::Empty);
    if has_tenth && are_labels(rows.iter().map(|row| row.marks.first())) {
        rows.iter_mut().for_each(|row| row.marks = row.marks.split_off(1));
    }
    if rows.iter().all(|row| row.marks.len() == 10) && are_labels(rows.iter().map(|row| row.marks.last())) {
        rows.iter_mut().for_each(|row| row.marks.truncate(9));
    }
    let width = rows.iter().map(|row| row.marks.len()).max().unwrap_or(0);
    // Some programs drop the empty fields at the end of each row.
    let is_ragged = rows.iter().filter(|row| row.marks.len() < width).count() > 1
        && rows.iter().all(|row| row.is_void() || row.marks.last() != Some(&Mark::Empty));
    let sheet = rows.iter().filter(|row| row.marks.len() != 9 || row.marks.contains(&Mark::Empty));
    if width < 9 || !(is_ragged || sheet.clone().all(|row| row.marks.len() == width)) {
        return rows;
    }
    let is_used =
        |col: usize| sheet.clone().any(|row| row.marks.get(col).is_some_and(|&it| it != Mark::Empty));
    let mut fitting =
        (0..=width - 9).filter(|&left| (0..left).chain(left + 9..width).all(|col| !is_used(col)));
    let (Some(left), None) = (fitting.next(), fitting.next()) else { return rows };
    // A short row of signs is no row of a sheet: it lacks a cell.
    let has_signs = rows.iter().any(|row| row.marks.iter().any(|mark| matches!(mark, Mark::Blank(_))));
    let has_empties = rows.iter().any(|row| row.marks.contains(&Mark::Empty));
    for row in rows.iter_mut().filter(|row| row.marks.len() != 9 || row.marks.contains(&Mark::Empty)) {
        if row.marks.len() >= left + 9 || (has_empties && !has_signs) {
            row.marks.resize(left + 9, Mark::Empty);
            row.marks.drain(..left);
        }
    }
    rows
}

/// Whether the marks are the numbers or the names of nine rows.
fn are_labels<'a>(marks: impl Iterator<Item = Option<&'a Mark>> + Clone) -> bool {
    let labels = || marks.clone().map(|mark| mark.copied().map(unbolded));
    let is_numbered = (0..2).any(|first| labels().eq((first..first + 9).map(|value| Some(number(value)))));
    is_numbered || labels().all(|label| label.is_some_and(Mark::is_stray))
}

/// One fault for each row of a few stray ones, or for each paragraph that looks like a grid, or else for all rows.
fn faults(rows: &[Held]) -> Vec<ReadError> {
    let is_grid = |rows: &[Held]| rows.len() > 3 || rows[0].marks.len() != 9;
    let is_split = miscounted_size(rows).is_none() && rows.chunk_by(|_, next| !next.follows_gap).all(is_grid);
    let are_stray = |rows: &[Held]| rows.len() < 4 && rows.iter().all(|row| row.marks.len() != 9);
    let parts = rows.chunk_by(|_, next| !(is_split && next.follows_gap));
    parts.flat_map(|part| part.chunks(if are_stray(part) { 1 } else { part.len() })).map(fault).collect()
}

fn miscounted_size(rows: &[Held]) -> Option<usize> {
    let side = rows[0].marks.len();
    (side != 9 && rows.len().is_multiple_of(side) && rows.iter().all(|row| row.marks.len() == side))
        .then_some(side)
}

fn fault(rows: &[Held]) -> ReadError {
    let has_candidates = rows.iter().flat_map(|row| &row.marks).any(|it| matches!(it, Mark::Candidates(_)));
    let kind = if has_candidates { "a pencil-mark grid" } else { "a grid" };
    let last = rows[rows.len() - 1].line;
    let cause = match (miscounted_size(rows), rows.len()) {
        (_, 1) => return ReadError::new(last, miscount(rows[0].marks.len(), "cell", 81)),
        (Some(side), _) => other_size(side),
        (_, count @ ..14) => format!("{kind} with {}", miscount(count, "row", 9)),
        (_, count) => format!("the {count} rows up to line {last} do not divide into grids of 9"),
    };
    ReadError::new(rows[0].first_line, cause)
}
