//! A puzzle on one line whose cells are set apart: one by one, by threes or by rows.

use super::cells::{self, is_cell};
use super::error::{Cause, miscount};
use super::item::Item;
use super::words::count_digits;
use crate::board::Digits;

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
    let readings = runs.flat_map(|cells| match cells.len() {
        81 | 162 => (0..cells.len() / 81)
            .map(|at| cells::grid(&cells[81 * at..][..81], None).map(Item::classic))
            .collect(),
        count => vec![Err(miscount(count, "cell", 81))],
    });
    readings.reduce(|chosen, other| chosen?.beside(other?))
}

fn read(groups: &[&str]) -> Option<Result<Item, Cause>> {
    let width = groups.first()?.len();
    let is_even = groups.iter().all(|group| group.len() == width);
    match (is_even, groups.len(), width) {
        (true, 81, 1) | (true, 27, 3) | (true, 9, 9) | (true, 3, 27) => {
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
