//! Why a link fails, in a player's words.

use super::inference::candidates_of;
use crate::board::{Candidate, Candidates, Position};
use crate::notation::chain::Term;
use crate::step::{Conclusion, Truth};

/// What the node names that the position lacks, if anything.
pub(super) fn missing(position: &Position, node: &Term) -> Option<String> {
    let solved = position.values().restricted_to(node.cells);
    if let Some(value) = solved.entries().find(|value| node.digits.all.contains(value.digit)) {
        return Some(format!("{} is already {}", value.cell, value.digit));
    }
    let clauses = node.clauses(position);
    let absent = node.digits.all - node.candidates(position).digits();
    if absent.is_empty() && clauses.iter().all(|clause| !clause.is_empty()) {
        return None;
    }
    Some(match node.cells.single().and_then(|cell| position.value(cell)) {
        Some(value) => format!("{} is already {value}", node.cells),
        None if absent.is_empty() => format!("a cell of {} has none of {{{}}}", node.cells, node.digits.all),
        None => format!("{} has no candidate {absent}", node.cells),
    })
}

/// Why the nodes are not weakly linked, where `chosen` makes both true.
pub(super) fn not_weak([from, to]: [&Term; 2], chosen: &[Candidate]) -> String {
    match *chosen {
        [both] => format!("{} makes both sides true", Conclusion::Place(both)),
        [b, a] if a.digit == b.digit => {
            let [a, b] = if from.cells.contains(a.cell) { [a, b] } else { [b, a] };
            format!("{} does not see {}, so both can be {}", a.cell, b.cell, a.digit)
        }
        [_, _] if !from.digits.all.intersects(to.digits.all) => {
            format!("{} can both be true: they differ in cell and in digit", listed(chosen, " and "))
        }
        _ => format!("both sides are true with {}", listed(chosen, " ")),
    }
}

/// Why the nodes are not strongly linked. Each attempt is a basis, and a way to meet it with both false.
pub(super) fn not_strong(
    position: &Position,
    nodes: [&Term; 2],
    attempts: &[(Vec<Truth>, Vec<Candidate>)],
) -> String {
    let [from, to] = nodes;
    let named = from.candidates(position) | to.candidates(position);
    let fewest_others = |(truths, _): &&(Vec<Truth>, _)| {
        let [truth] = truths[..] else { return (true, usize::MAX) };
        let all = candidates_of(position, truth);
        (!named.is_subset(&all), (all - named).len())
    };
    let Some((truths, chosen)) = attempts.iter().min_by_key(fewest_others) else {
        return format!("{} and {} share no house", from.cells, to.cells);
    };
    if let [truth] = truths[..]
        && !(candidates_of(position, truth) - named).is_empty()
    {
        return others(position, truth, named);
    }
    let cells = from.cells | to.cells;
    let (digits, chosen) = (position.candidates_in(cells), listed(chosen, " "));
    format!("{cells} has the digits {{{digits}}}, and both sides are false with {chosen}")
}

/// Names the candidates of `truth` that are not among the `named`.
pub(super) fn others(position: &Position, truth: Truth, named: Candidates) -> String {
    let all = candidates_of(position, truth);
    let others = all - named;
    let (one, several) = match truth {
        Truth::Cell(_) => ("candidate", "candidates"),
        Truth::House(..) => ("place", "places"),
    };
    let count = match (others.len(), all.len()) {
        (1, 3) => format!("a third {one}"),
        (1, _) => format!("another {one}"),
        _ => format!("other {several}"),
    };
    match truth {
        Truth::Cell(cell) => format!("{cell} has {count}, {}", others.digits()),
        Truth::House(digit, house) => {
            format!("{digit} has {count} in {}, {}", house.in_words(), others.cells())
        }
    }
}

/// The candidates as placements, in the order of their cells.
pub(super) fn listed(candidates: &[Candidate], separator: &str) -> String {
    let mut candidates = candidates.to_vec();
    candidates.sort_unstable();
    candidates.into_iter().map(|it| Conclusion::Place(it).to_string()).collect::<Vec<_>>().join(separator)
}
