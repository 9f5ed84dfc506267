//! Steps and faults in words, as `solve`, `hint` and `test` print them.

use anstyle::Style;
use soundoku::engine::Mistake;
use soundoku::render::StepText;
use soundoku::step::Step;
use std::io::{self, Write};

pub(super) const BOLD: Style = Style::new().bold();

/// Writes `Name: why => conclusions`, and below it the branches of a forcing chain.
pub(super) fn write_step(out: &mut impl Write, prefix: &str, step: &Step) -> io::Result<()> {
    write!(out, "{prefix}{}", StepText(step))
}

/// Writes each wrong digit and missing candidate on a line.
pub(super) fn write_mistakes(out: &mut impl Write, mistakes: &[Mistake]) -> io::Result<()> {
    mistakes.iter().try_for_each(|mistake| writeln!(out, "{}.", mistake.cause))
}
