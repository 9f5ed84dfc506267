//! What stands beside a row and is no part of it: labels, remarks and the side panels of games.

use crate::format::cells::is_cell;
use crate::format::label::{Label, label};
use crate::format::unread;
use crate::format::words::{count_digits, has_word};

/// What the text beside a row could hold.
#[derive(Clone)]
pub(super) struct Remark {
    /// How much of a puzzle.
    pub(super) weight: usize,
    /// Nine cells with a digit among them, which may be a row of a second grid.
    pub(super) row: Option<String>,
    pub(super) label: Option<Label>,
}

impl Remark {
    pub(super) fn of(text: &str) -> Self {
        let words = text.split_whitespace().filter(|word| !has_word(word));
        let cells: String = words.flat_map(str::chars).filter(|&c| is_cell(c)).collect();
        let row = (cells.len() == 9 && count_digits(&cells) > 0).then_some(cells);
        let label = text.split('#').next().and_then(|text| label(text.split("//").next()?));
        Self { weight: unread::weight(text), row, label }
    }
}

/// The ways to read `line` without the labels of its row, such as `A`, `r1`, `Row 1:` or `**A**`.
pub(super) fn without_labels(line: &str) -> impl Iterator<Item = &str> {
    let line = line.trim();
    let left = after_label(line);
    [left, before_label(line), left.and_then(before_label)].into_iter().flatten()
}

fn after_label(line: &str) -> Option<&str> {
    let inner = line.trim_start_matches(['|', ' ', '*']);
    let length = match inner.as_bytes() {
        [b'R' | b'r', b'O' | b'o', b'W' | b'w', b' ', b'0'..=b'9', ..] => 5,
        [b'R' | b'r', b'O' | b'o', b'W' | b'w', b'0'..=b'9', ..] => 4,
        [b'R' | b'r', b'0'..=b'9', ..] => 2,
        [b'A'..=b'K' | b'a'..=b'k', ..] | [b'0'..=b'9', b':' | b')', ..] => 1,
        // Any other number may be a cell, unless it stands outside a frame.
        [b'0'..=b'9', ..] if inner.len() == line.len() && is_framed(inner[1..].trim_start()) => 1,
        _ => return None,
    };
    let rest = inner[length..].strip_prefix("**").unwrap_or(&inner[length..]);
    rest.starts_with([' ', '\t', '|', ':', ')']).then(|| rest.trim_start_matches([':', ')']).trim_start())
}

fn before_label(line: &str) -> Option<&str> {
    let (rest, label) = line.split_at(line.rfind([' ', '\t', '|'])? + 1);
    let is_label = match label.as_bytes() {
        [b'A'..=b'K' | b'a'..=b'k'] | [b'R' | b'r', b'0'..=b'9'] => true,
        [b'0'..=b'9'] => is_framed(rest) && rest.trim_end().ends_with('|'),
        _ => false,
    };
    is_label.then(|| rest.trim_end())
}

/// Whether `text` starts with a bar, and has those of three boxes or of nine cells.
fn is_framed(text: &str) -> bool {
    text.starts_with('|') && matches!(text.matches('|').count(), 4 | 10)
}

/// Whether `line` only names the columns by letters, or has their numbers inside a ruled line.
pub(in crate::format) fn is_heading(line: &str) -> bool {
    let names = line.replace(|c: char| !c.is_ascii_alphanumeric(), "").to_ascii_lowercase();
    let is_ruled = line.trim().starts_with(['+', '-', '=']) && line.matches(['-', '=']).count() > 9;
    matches!(names.as_str(), "abcdefghi" | "abcdefghj") || (is_ruled && names == "123456789")
}

/// `line` as a row and its remark: a comment, or words to the right of its frame.
pub(super) fn split_remark(line: &str) -> (&str, &str) {
    let frame_end = line.rfind('|').filter(|_| line.matches('|').count() >= 4).map(|at| at + 1);
    let comment = [" # ", "\t#", "//", " <-"].iter().filter_map(|sign| line.find(sign)).min();
    frame_end
        .or(comment)
        .map(|at| line.split_at(at))
        .filter(|(_, remark)| has_word(remark))
        .unwrap_or((line, ""))
}

/// The ways to read `line` as a part of a grid, and a panel on its right or on the left of its frame.
pub(super) fn split_panel(line: &str) -> impl Iterator<Item = (&str, &str)> {
    const WIDEST_SCREEN: usize = 400;
    let line = if line.len() <= WIDEST_SCREEN { line } else { "" };
    let gaps =
        line.match_indices(' ').map(|(at, _)| line.split_at(at)).filter(|(left, _)| !left.ends_with(' '));
    let on_right = gaps.clone().filter(|(row, panel)| {
        let is_closed = row.ends_with(['|', '+']) && row.trim_start().starts_with(['|', '+']);
        let text = panel.trim();
        let is_words = has_word(text) || has_cell_name(text);
        let is_status = !text.contains('|') && text.chars().filter(|&c| is_cell(c)).count() < 9;
        match is_closed {
            true => !text.is_empty() && (is_status || (is_words && panel.starts_with("  "))),
            false => {
                panel.starts_with("  ") && (is_words && !text.starts_with(is_cell) || row.ends_with("=="))
            }
        }
    });
    let on_left =
        gaps.filter(|(panel, row)| has_word(panel) && row.trim_start().starts_with(['|', '+', '=']));
    on_right.chain(on_left.map(|(panel, row)| (row, panel)))
}

/// Whether `text` names a cell, as in `r1c5` or `r13c5`, or has a removal, as in `A5<>2`.
pub(in crate::format) fn has_cell_name(text: &str) -> bool {
    let is_name = |after_r: &str| {
        let after_rows = after_r.trim_start_matches(|c: char| c.is_ascii_digit());
        after_rows.len() < after_r.len() && matches!(after_rows.as_bytes(), [b'c' | b'C', b'1'..=b'9', ..])
    };
    text.contains("<>") || text.split(['r', 'R']).skip(1).any(is_name)
}
