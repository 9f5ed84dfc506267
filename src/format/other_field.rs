//! The JSON fields and CSV columns beside a puzzle. None may hold another, or more about its cells.

use super::error::{Cause, quoted};
use super::{Item, link, single, unread};
use crate::board::Grid;

/// Parts of the names of fields that hold a later stage of the game.
const STAGES: [&str; 11] =
    ["state", "current", "progress", "saved", "user", "board", "grid", "values", "final", "result", "after"];

/// A field that says something of each cell.
pub(super) struct OtherField {
    name: String,
    /// None if it is no grid of digits.
    grid: Option<Grid>,
}

impl OtherField {
    /// The field with this `reading`, unless it is empty.
    pub(super) fn new(name: &str, reading: Result<Item, Cause>) -> Option<Self> {
        let grid = reading.ok().filter(|item| item.puzzle().is_classic()).map(|item| *item.values());
        (grid != Some(Grid::EMPTY)).then(|| Self { name: name.to_owned(), grid })
    }

    /// The field with this `text`, if that is or may be a grid, and is not plainly a solution.
    pub(super) fn of_text(name: &str, text: &str) -> Option<Self> {
        const SHORTEST: usize = 70;
        /// A framed grid has two in each row.
        const FEWEST_BARS: usize = 18;
        let digits = unread::count_digits(text);
        if text.len() < SHORTEST || unread::is_spoiled_solution(digits, text.len() - digits) {
            return None;
        }
        let is_cells = || {
            !link::is_link(text)
                && unread::could_be_puzzle(digits)
                && text.matches(char::is_alphabetic).count() < 9
        };
        let framed = || (text.matches('|').count() >= FEWEST_BARS).then(|| Err(Cause::new()));
        let reading = single::read(&text.replace(['\r', '\n'], " ")).or_else(framed);
        Self::new(name, reading.filter(|it| it.is_ok() || is_cells())?)
    }

    /// Whether it only repeats `item`, marks its givens, or is its solution or a later stage.
    fn belongs_to(&self, item: &Item) -> bool {
        let (name, givens) = (self.name.to_lowercase(), item.puzzle().givens());
        let is_solution = name.starts_with("sol") || name.contains("solution") || name.contains("answer");
        let Some(grid) = &self.grid else { return is_solution };
        let is_full = grid.filled().len() == 81;
        let is_later = is_full || is_solution || STAGES.iter().any(|stage| name.contains(stage));
        let is_mask = grid.values().iter().all(|&value| value <= 1)
            && [givens.filled(), !givens.filled()].contains(&grid.filled());
        grid == givens
            || grid == item.values()
            || is_mask
            || is_full && is_solution
            || is_later && givens.entries().all(|given| grid.holds(given))
    }
}

/// `item`, unless one of the `fields` beside it would be lost.
pub(super) fn unless_lost(item: Item, fields: &[OtherField]) -> Result<Item, Cause> {
    let Some(lost) = fields.iter().find(|field| !field.belongs_to(&item)) else { return Ok(item) };
    let name = quoted(&lost.name);
    Err(match lost.grid {
        Some(_) => format!("the field {name} holds a second grid; give each puzzle its own record"),
        None => format!(
            "the field {name} may hold a grid or pencil marks, and is not read; remove it, or in JSON call \
             pencil marks `candidates`"
        ),
    })
}
