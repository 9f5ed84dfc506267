//! Steps and faults in words, as `solve`, `hint` and `test` print them.

use anstyle::Style;
use soundoku::engine::Mistake;
use soundoku::render::printable;
use soundoku::step::Step;
use soundoku::technique;
use std::io::{self, Write};

pub(super) const BOLD: Style = Style::new().bold();

/// Writes `Name: why => conclusions`, and below it the branches of a forcing chain.
pub(super) fn write_step(out: &mut impl Write, prefix: &str, step: &Step) -> io::Result<()> {
    let name = technique::named(step.technique()).map_or(step.technique(), |entry| entry.name());
    let (name, text) = (printable(name), printable(&step.explanation().text));
    writeln!(out, "{prefix}{BOLD}{name}{BOLD:#}: {text} => {BOLD}{}{BOLD:#}", step.summary())?;
    step.explanation().branches.iter().try_for_each(|branch| writeln!(out, "       | {branch}"))
}

/// Writes each wrong digit and missing candidate on a line.
pub(super) fn write_mistakes(out: &mut impl Write, mistakes: &[Mistake]) -> io::Result<()> {
    mistakes.iter().try_for_each(|mistake| writeln!(out, "{}.", mistake.cause))
}
