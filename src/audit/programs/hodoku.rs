//! HoDoKu's batch solver, `/bs FILE /vp`, also with `/vs` and `/vst`.

use crate::audit::line::{Line, SavedLines};
use crate::audit::text::{Sentence, fits};
use crate::board::{Cells, Grid};
use crate::format;
use crate::step::Step;

const STATUS_LINES: &[&str] = &[
    "Give Up: Don't know how to proceed!",
    "($) ($/$): Give Up: Don't know how to proceed!",
    // `/vst` counts and times the techniques.
    "Statistics:",
    "Statistics total:",
    "$ - $/ $: …",
    "$ - $/ $",
    "Timing:",
    "$/ $us/ $ms: …",
    // `/o stdout` mixes in what is meant for the console.
    "$ ($ms per puzzle",
    "Done!",
    "$ puzzles in $ms (…)",
    "$ ms per puzzle",
    "$ puzzles require guessing!",
    "$ puzzles require templates!",
    "$ puzzles unsolved!",
    "$ puzzles not solved logically!",
    "Easy: $",
    "Medium: $",
    "Hard: $",
    "Unfair: $",
    "Extreme: $",
];

pub(in crate::audit) fn is_status(line: &str, sentence: &Sentence) -> bool {
    super::is_status(STATUS_LINES, line, sentence)
}

/// Whether `line` has `#12 Hard (944)` after its grid.
pub(in crate::audit) fn is_header(line: &str) -> bool {
    let fields: Vec<&str> = line.split_whitespace().skip(1).take(3).collect();
    matches!(fields[..], [number, _level, score] if fits("#$", number) && fits("($)", score))
}

/// The step that follows the position of a library line, which is empty for any other line. None if it cannot be read.
pub(in crate::audit) fn library_step(line: &str) -> Option<Step> {
    let (removed, placed) = format::library_conclusions(line.trim())?;
    let step = removed.iter().fold(Step::default(), |step, it| step.and_remove(it.digit, it.cell));
    Some(placed.iter().fold(step, |step, it| step.and_place(it.digit, it.cell)))
}

/// Whether `line` is a branch of the forcing chain or kraken fish in `step`.
pub(in crate::audit) fn is_branch(step: &str, line: &Line, sentence: &Sentence) -> bool {
    const INDENT: usize = 2;
    // A kraken fish has its fish and its chains below it, and those hold no claim.
    let is_of_kraken = || step.contains("Kraken") && !sentence.has_claims() && sentence.has_cells();
    let is_of_chain = || step.contains("Forcing") && sentence.is_sequence();
    line.indent() == INDENT && (is_of_chain() || is_of_kraken())
}

/// The puzzle of a log that `/vs` opens with the `solution`: the cells that the `steps` do not fill.
///
/// Also tells whether the steps look complete. If they stop early, the puzzle has too many givens.
pub(in crate::audit) fn recover_puzzle(solution: &Grid, steps: &SavedLines) -> (Grid, bool) {
    let (mut filled, mut narrowed, mut ends_in_single) = (Cells::EMPTY, Cells::EMPTY, false);
    for line in steps.iter().filter(|line| line.indent() > 2) {
        let sentence = Sentence::new(line.text, None);
        let step = sentence.as_facts(|_| false).conclusions;
        filled |= step.placed().iter().filter(|&it| solution.holds(it)).map(|it| it.cell).collect::<Cells>();
        narrowed |= step.removed().cells();
        if sentence.has_claims() || line.text.contains("Give Up") {
            ends_in_single = !step.placed().is_empty() && line.text.contains("Full House");
        }
    }
    (solution.restricted_to(!filled), ends_in_single && narrowed.is_subset(filled))
}
