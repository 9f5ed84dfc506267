//! A puzzle on one line with gaps in it: between cells, boxes or rows, or as its blanks.

use super::cells::{self, is_cell};
use super::error::{Cause, miscount};
use super::item::Item;
use super::words::count_digits;
use crate::board::{Digits, Grid};

const SEPARATORS: [char; 12] = [' ', '\t', '|', ',', ';', '/', '"', '\'', '[', ']', '{', '}'];
/// No line of groups has more: two pencil-mark puzzles, and some words.
const MAX_GROUPS: usize = 2000;

fn groups(line: &str) -> Vec<&str> {
    let groups = line.split(SEPARATORS).filter(|group| !group.is_empty()).take(MAX_GROUPS);
    groups.map(|group| if group == "-1" { "-" } else { group }).collect()
}

/// Reads a line that holds nothing but the groups, and perhaps a comment.
pub(super) fn alone(line: &str) -> Option<Result<Item, Cause>> {
    let line = line.split('#').next()?;
    if line.len() < 81 || !line.chars().all(|c| is_cell(c) || SEPARATORS.contains(&c)) {
        return None;
    }
    read(&groups(line)).or_else(|| in_fields(line))
}

/// Reads the groups in a line that also has a label, a rating or the solution.
pub(super) fn among_words(line: &str) -> Option<Result<Item, Cause>> {
    const FEWEST_CELLS: usize = 41;
    let line = line.split(" # ").next().filter(|line| line.len() > 81)?.replace([':', '='], " ");
    let groups = groups(&line);
    let is_cells = |group: &str| group.chars().all(is_cell);
    let is_marks = |group: &str| cells::digits(group).is_some();
    let mut marks = groups.chunk_by(|a, b| is_marks(a) && is_marks(b));
    if let Some(marks) = marks.find(|run| run.len() == 81 && run.iter().any(|group| group.len() > 1)) {
        return read(marks);
    }
    let runs = groups.chunk_by(|a, b| a.len() == b.len() && is_cells(a) && is_cells(b));
    let runs =
        runs.filter(|run| run.len() > 2 && [1, 3, 9, 27].contains(&run[0].len())).map(<[&str]>::concat);
    let runs = runs.filter(|cells| cells.len() >= FEWEST_CELLS && count_digits(cells) > 9);
    let classic = |cells: &str| cells::grid(cells, None).map(Item::classic);
    let readings = runs.flat_map(|cells| match cells.len() {
        162 => vec![classic(&cells[..81]), classic(&cells[81..])],
        81 => vec![classic(&cells)],
        count => vec![Err(miscount(count, "cell", 81))],
    });
    readings.reduce(|chosen, other| chosen?.beside(other?))
}

fn read(groups: &[&str]) -> Option<Result<Item, Cause>> {
    let width = groups.first()?.len();
    let is_even = groups.iter().all(|group| group.len() == width);
    match (is_even, groups.len(), width) {
        (true, 3.., _) if groups.len() * width == 81 => {
            Some(cells::grid(&groups.concat(), None).map(Item::classic))
        }
        (true, 81, 9) => Some(cells::sukaku(&groups.concat(), None).map(Item::from_marks)),
        (_, 81, _) => {
            let marks: Vec<Digits> = groups.iter().copied().map(cells::digits).collect::<Option<_>>()?;
            Some(Ok(Item::from_marks(marks.try_into().ok()?)))
        }
        _ => None,
    }
}

/// 81 fields, of which an empty one is a blank.
fn in_fields(line: &str) -> Option<Result<Item, Cause>> {
    let separator = [',', ';'].into_iter().find(|&it| line.matches(it).count() == 80)?;
    let fields = line.split(separator).map(|field| match field.trim_matches([' ', '"']) {
        "" => Some("."),
        cell => (cell.len() == 1).then_some(cell),
    });
    Some(cells::grid(&fields.collect::<Option<String>>()?, None).map(Item::classic))
}

/// Whether `text` has only digits and spaces, and more digits than a row.
fn is_digits_and_spaces(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.contains(' ')
        && count_digits(text) > 9
}

/// Exactly 81 digits and spaces, perhaps as a field or before a comment.
pub(super) fn with_spaces(line: &str) -> Option<Item> {
    let cells = line.trim_start_matches(['\t', '"']).split(['\t', '"', '#', ';', ',']).next()?;
    let cells = Some(cells).filter(|cells| cells.len() == 81 && is_digits_and_spaces(cells))?;
    cells.replace(' ', ".").parse().ok().map(Item::classic)
}

/// Digits and spaces of another length. Surplus spaces at its ends are dropped if only one way to do so avoids a clash.
pub(super) fn with_padded_spaces(line: &str) -> Option<Result<Item, Cause>> {
    let line = line.trim_matches('\t');
    // A row of pencil marks may have a label at either end.
    let groups = || line.split_whitespace();
    let is_pencil_marks = || groups().count() <= 11 && groups().all(|group| group.as_bytes().is_sorted());
    if line.len() <= 60 || !is_digits_and_spaces(line) || is_pencil_marks() {
        return None;
    }
    let (first_digit, end_of_digits) = (line.len() - line.trim_start().len(), line.trim_end().len());
    let starts = end_of_digits.saturating_sub(81)..=first_digit;
    let mut fitting = starts
        .filter_map(|start| line.get(start..start + 81)?.replace(' ', ".").parse::<Grid>().ok())
        .filter(|it| it.clashes().next().is_none());
    Some(match (fitting.next(), fitting.next()) {
        (Some(givens), None) => Ok(Item::classic(givens)),
        _ => Err(format!("{} digits and spaces; with spaces as blanks a line needs exactly 81", line.len())),
    })
}
