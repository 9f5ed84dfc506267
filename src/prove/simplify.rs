//! The premises that a proved rule does not need.
//!
//! Each is taken out of the rule's text, so that the answer is true of the file that a user edits.

use super::decide::Decider;
use super::rounds::Decision;
use crate::lint::pictures;
use crate::rule::Rule;

/// Line numbers of premises, in ascending order.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Simplification {
    /// The rule is still proved without all of these.
    pub(crate) unneeded: Vec<usize>,
    /// The rule is proved without any one of these, but not if the `unneeded` lines go too.
    pub(crate) unneeded_alone: Vec<usize>,
    /// The rule got no verdict without these.
    pub(crate) undecided: Vec<usize>,
    /// The lines of the first two lists that are rows of a picture. Each must stay as a row of dots.
    pub(crate) as_dots: Vec<usize>,
}

/// Tries `rule`, which is proved, without each line, and then without as many as it can spare.
pub(crate) fn simplify(rule: &Rule, should_stop: &dyn Fn() -> bool) -> Simplification {
    let mut found = Simplification::default();
    let rows: Vec<usize> = pictures(rule.source()).flat_map(|picture| picture.start..picture.end).collect();
    let is_proved_without = |lines: &[usize]| {
        let rewritten = (1..).zip(rule.source().lines()).map(|(line, text)| match lines.contains(&line) {
            false => text,
            true if rows.contains(&line) => ".",
            true => "",
        });
        // A row of a picture may declare digits that other lines need.
        let Ok(rule) = rewritten.collect::<Vec<_>>().join("\n").parse() else { return Ok(false) };
        Decider::new(&rule, should_stop).decide().map(|decision| matches!(decision, Decision::Proved(_)))
    };
    let mut spare = Vec::new();
    for line in rule.premise_lines() {
        match is_proved_without(&[line]) {
            Ok(true) => spare.push(line),
            Ok(false) => {}
            Err(_) => found.undecided.push(line),
        }
    }
    found.as_dots = spare.iter().copied().filter(|line| rows.contains(line)).collect();
    for line in spare {
        let together = [&found.unneeded[..], &[line]].concat();
        let can_go = together.len() == 1 || is_proved_without(&together) == Ok(true);
        if can_go { found.unneeded.push(line) } else { found.unneeded_alone.push(line) }
    }
    found
}
