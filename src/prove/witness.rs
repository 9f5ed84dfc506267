//! The search for a witness, a position in which a rule applies. A rule with none is vacuous.

use super::counting;
use super::effort::Effort;
use super::layouts;
use super::symbolic::{Finding, Goal, Query};
use crate::certificate::counting::{Method, cases::Listing};
use crate::rule::{Conclusion, Rule, Shape};

/// The most levels of `known` facts in an example.
pub(super) const MAX_DEPTH: usize = 8;

/// The parts that may make the last match of an example: those that make steps, or all if none does.
pub(super) fn last_parts(rule: &Rule) -> impl Iterator<Item = usize> + '_ {
    (0..rule.parts().len()).filter(|&part| rule.parts()[part].makes_steps() || !rule.makes_steps())
}

/// Looks for a position in which some part meets `goal`. The parts must be sound, so that each derived fact
/// is true.
pub(super) fn search<'a>(
    rule: &'a Rule,
    goal: Goal,
    effort: Effort,
    should_stop: &dyn Fn() -> bool,
) -> Finding<'a> {
    let (mut deeper, mut is_excluded, assumes_unique) = (Vec::new(), true, rule.assumes_unique());
    for part in last_parts(rule) {
        let (shape, query) = (&rule.parts()[part], Query::new(rule, part, goal));
        // Counting shows that no valid position meets the premises if it proves them `impossible`.
        let impossible = Shape { conclusion: Conclusion::Impossible, ..shape.clone() };
        let is_never_met = |method| {
            let listing = Listing { shape: &impossible, assumes_unique, method, should_stop };
            shape.conclusion != Conclusion::Impossible && counting::is_proved(listing, None, effort.work / 4)
        };
        if is_never_met(Method::Types) {
            continue;
        }
        match layouts::search(query, effort, should_stop) {
            found @ Finding::Found(_) if !shape.uses_facts() => return found,
            Finding::Excluded => continue,
            Finding::GaveUp if is_never_met(Method::Layouts) => continue,
            _ => deeper.extend(shape.uses_facts().then_some(query)),
        }
        is_excluded = false;
    }
    let depths = 1..=(effort.round + 3).min(MAX_DEPTH);
    let queries = depths.flat_map(|depth| deeper.iter().map(move |&query| Query { depth, ..query }));
    match Finding::first(queries.map(|query| query.run(effort, should_stop)), usize::MAX) {
        found @ Finding::Found(_) => found,
        _ if is_excluded && !should_stop() => Finding::Excluded,
        _ => Finding::GaveUp,
    }
}

/// Lines that make a rule vacuous by themselves.
pub(crate) struct Clash {
    pub(crate) lines: Vec<usize>,
    /// Whether the lines can all hold, but then leave nothing to conclude.
    pub(crate) is_with_conclusion: bool,
}

/// Finds the lines by dropping each in turn, for good if a brief search shows that the rule is still vacuous.
pub(crate) fn clash(rule: &Rule, should_stop: &dyn Fn() -> bool) -> Clash {
    let search = |rule: &Rule, goal| match search(rule, goal, Effort::FIRST, should_stop) {
        Finding::Found(_) => Some(true),
        Finding::Excluded => Some(false),
        Finding::GaveUp => None,
    };
    let is_with_conclusion = search(rule, Goal::Matches) == Some(true);
    let goal = if is_with_conclusion { Goal::Concludes } else { Goal::Matches };
    let (mut smallest, mut lines) = (rule.clone(), Vec::new());
    for line in rule.premise_lines() {
        let smaller = smallest.without_line(line);
        if !should_stop() && search(&smaller, goal) == Some(false) {
            smallest = smaller
        } else {
            lines.push(line)
        }
    }
    Clash { lines, is_with_conclusion }
}
