//! HoDoKu's batch solver, `/bs FILE /vp`, also with `/vs` and `/vst`.

use crate::audit::template::fits;
use crate::board::{Cells, Grid};
use crate::format;
use crate::notation::Conclusions;
use crate::transcript::Words;

/// The spaces before a branch of a forcing chain. A step has more.
pub(super) const BRANCH_INDENT: usize = 2;

/// Whether `line` has `#12 Hard (944)` after its grid.
pub(in crate::audit) fn is_header(line: &str) -> bool {
    let fields: Vec<&str> = line.split_whitespace().skip(1).take(3).collect();
    matches!(fields[..], [number, _level, score] if fits("#$", number) && fits("($)", score))
}

/// The step that follows the position of a library line, which is empty for any other line. None if it cannot be read.
pub(in crate::audit) fn library_step(line: &str) -> Option<Conclusions> {
    format::library_conclusions(line.trim()).map(|(removed, placed)| Conclusions { removed, placed })
}

/// The puzzle of a log that `/vs` opens with the `solution`: the cells that the `steps` do not fill.
///
/// Also tells whether the steps look complete. If they stop early, the puzzle has too many givens.
pub(in crate::audit) fn recover_puzzle(solution: &Grid, steps: &[Words]) -> (Grid, bool) {
    let (mut filled, mut narrowed, mut ends_in_single) = (Cells::EMPTY, Cells::EMPTY, false);
    for (line, statement) in steps.iter().filter(|(line, _)| line.indent() > BRANCH_INDENT) {
        let Conclusions { removed, placed } = statement.result;
        filled |= placed.iter().filter(|&it| solution.holds(it)).map(|it| it.cell).collect::<Cells>();
        narrowed |= removed.cells();
        if statement.concludes() || line.text.contains("Give Up") {
            ends_in_single = !placed.is_empty() && line.text.contains("Full House");
        }
    }
    (solution.restricted_to(!filled), ends_in_single && narrowed.is_subset(filled))
}
