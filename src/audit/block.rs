//! Lines of a log that hold positions. The reader that `check` uses reads them.

use super::line::{Line, SavedLines};
use super::shown::{self, Shown};
use crate::format::{self, LineKind, ReadError};

/// Consecutive lines of grids, links and their like.
#[derive(Default)]
pub(super) struct Block {
    lines: SavedLines,
    kinds: Vec<LineKind>,
    rows: usize,
    has_whole: bool,
    /// Whether it is laid out as a file, with sections or a header.
    has_part: bool,
}

impl Block {
    pub(super) const fn is_empty(&self) -> bool {
        self.kinds.is_empty()
    }

    /// Whether it ends in the middle of a grid.
    pub(super) const fn lacks_rows(&self) -> bool {
        !self.rows.is_multiple_of(9)
    }

    /// Whether it has enough to be meant as a position.
    pub(super) const fn has_position(&self) -> bool {
        const MIN_ROWS_OF_A_GRID: usize = 5;
        self.has_whole || self.rows >= MIN_ROWS_OF_A_GRID
    }

    /// Whether `line` is to be read with it. A grid on one line is read alone, since the next may be a stage.
    pub(super) fn takes(&self, line: &Line, kind: LineKind) -> bool {
        let goes_on_sukaku = || {
            self.lines.iter().next_back().is_some_and(|it| is_sukaku_row(it.text)) && is_sukaku_row(line.text)
        };
        !self.lines.is_full()
            && match kind {
                LineKind::Whole => self.has_part || !self.has_whole && self.rows == 0 || goes_on_sukaku(),
                LineKind::Row => self.has_part || !self.has_whole,
                LineKind::Frame | LineKind::Part | LineKind::Words => true,
            }
    }

    pub(super) fn push(&mut self, line: &Line, kind: LineKind) {
        self.lines.push(line);
        self.kinds.push(kind);
        self.rows += usize::from(kind == LineKind::Row);
        self.has_whole |= kind == LineKind::Whole;
        self.has_part |= kind == LineKind::Part;
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = (Line<'_>, LineKind)> {
        self.lines.iter().zip(self.kinds.iter().copied())
    }

    /// Each position or fault, with the index of the line on which it starts.
    pub(super) fn read(&self) -> Vec<(usize, Result<Shown, ReadError>)> {
        let lines: Vec<_> = self.lines().collect();
        let text: String =
            lines.iter().flat_map(|&(line, kind)| [for_reader(line.text, kind), "\n"]).collect();
        let index = |line: u64| {
            let start = (line as usize).clamp(1, lines.len()) - 1;
            (start..lines.len()).find(|&at| lines[at].1 != LineKind::Frame).unwrap_or(start)
        };
        let located = |reading: Result<format::Item, ReadError>| match reading {
            Ok(item) => {
                let index = index(item.line());
                let sukaku = shown::runs(lines[index].0.text).find(|run| run.len() == 729);
                (index, Ok(sukaku.map_or_else(|| Shown::new(&item), |run| Shown::of_sukaku(&item, run))))
            }
            Err(error) => (
                index(error.line()),
                Err(ReadError::new(error.line(), renumbered(error.cause(), lines[0].0.number))),
            ),
        };
        // A fault of no line says that there were only comments. Placements are judged as claims.
        format::read_str(&text)
            .filter(|it| !matches!(it, Err(error) if error.line() == 0))
            .map(located)
            .collect()
    }
}

/// `cause` with the numbers that its lines have in the log, where the reader began at line `first`.
pub(super) fn renumbered(cause: &str, first: u64) -> String {
    let piece = |(index, piece): (usize, &str)| {
        let (number, rest) = piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
        match number.parse::<u64>() {
            Ok(number) if index > 0 => format!("{}{rest}", number.saturating_add(first) - 1),
            _ => piece.to_owned(),
        }
    };
    cause.split("line ").enumerate().map(piece).collect::<Vec<_>>().join("line ")
}

/// The reader would not look at a puzzle in a comment, nor at the grid of a `[Solution]` section.
fn for_reader(line: &str, kind: LineKind) -> &str {
    if line.trim().eq_ignore_ascii_case("[solution]") {
        return "Solution:";
    }
    let has_grid = kind == LineKind::Whole && shown::runs(line).any(|run| run.len() >= 81);
    if has_grid { line.trim_start().trim_start_matches(['#', '%', '/', ';']) } else { line }
}

/// Whether `line` is the marks of nine cells, each in its own place.
fn is_sukaku_row(line: &str) -> bool {
    let is_in_place =
        |(at, byte): (usize, u8)| b".0".contains(&byte) || usize::from(byte) == usize::from(b'1') + at % 9;
    line.trim().len() == 81 && line.trim().bytes().enumerate().all(is_in_place)
}
