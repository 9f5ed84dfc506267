//! A branch of a net, as lines of text and as links for a picture.
//!
//! Each placement is followed, in brackets, by the truth in which it is the last candidate.

use super::truths::members;
use crate::step::Conclusion;
use crate::technique::prelude::*;
use std::fmt::Write;

/// An assumption, and those of its consequences that a proof needs.
#[derive(Clone)]
pub(crate) struct Branch {
    pub(super) assumed: Candidate,
    pub(super) deductions: Vec<Deduction>,
    /// The truth that is left with no candidate, if the branch ends in a contradiction.
    pub(super) emptied: Option<Truth>,
}

#[derive(Clone)]
pub(super) enum Deduction {
    /// The candidate is the last of the truth.
    Single(Candidate, Truth),
    /// An inner branch ends in a contradiction, so its assumption is false.
    Refuted(Branch),
}

impl Branch {
    /// The explanation of a branch that ends in a contradiction.
    pub(super) fn explain_contradiction(&self, position: &Position) -> Explanation {
        let Candidate { cell, digit } = self.assumed;
        let end = match self.emptied {
            Some(Truth::House(digit, house)) => {
                format!("{digit} would have no place in {}", house.in_words())
            }
            Some(Truth::Cell(cell)) => format!("{cell} would have no candidate"),
            None => "there would be a contradiction".to_owned(),
        };
        let mut explanation = Explanation::from(format!("If {cell} were {digit}, {end}."));
        self.write_lines(0, None, None, &mut explanation.branches);
        let gone = self.emptied.into_iter().flat_map(|truth| members(position, truth));
        self.draw(position, gone, &mut explanation.links);
        explanation
    }

    /// Adds to `explanation` a branch that excludes `target`, or fails. `split` is the truth whose
    /// candidates are the cases, if they are those of one.
    pub(crate) fn explain_exclusion(
        &self,
        position: &Position,
        split: Option<Truth>,
        target: Candidate,
        explanation: &mut Explanation,
    ) {
        self.write_lines(0, split, Some(target), &mut explanation.branches);
        match self.emptied {
            Some(truth) => self.draw(position, members(position, truth), &mut explanation.links),
            None => self.draw(position, std::iter::once(target), &mut explanation.links),
        }
    }

    /// What the assumption and its singles exclude of `candidates`. A branch that fails excludes all.
    pub(crate) fn excluded(&self, candidates: Candidates) -> Candidates {
        let singles = self.deductions.iter().filter_map(|deduction| match deduction {
            Deduction::Single(single, _) => Some(*single),
            Deduction::Refuted(_) => None,
        });
        let placed = singles.chain([self.assumed]).collect();
        if self.emptied.is_some() { candidates } else { candidates & rivals(&placed) }
    }

    /// Writes the branch as one line, broken where an inner branch stands on indented lines of its own.
    fn write_lines(
        &self,
        depth: usize,
        split: Option<Truth>,
        target: Option<Candidate>,
        lines: &mut Vec<String>,
    ) {
        let indent = "  ".repeat(depth);
        let mut line = format!("{indent}{}", Conclusion::Place(self.assumed));
        if let Some(split) = split {
            let _ = write!(line, " [{split}]");
        }
        for deduction in &self.deductions {
            match deduction {
                Deduction::Single(single, truth) => {
                    let _ = write!(line, " -> {} [{truth}]", Conclusion::Place(*single));
                }
                Deduction::Refuted(inner) => {
                    lines.push(std::mem::take(&mut line));
                    inner.write_lines(depth + 1, None, None, lines);
                    line = format!("{indent}-> {}", Conclusion::Remove(inner.assumed));
                }
            }
        }
        let _ = match (self.emptied, target) {
            (Some(truth), _) => write!(line, " -> nothing left [{truth}]"),
            (None, Some(target)) => write!(line, " -> {}", Conclusion::Remove(target)),
            (None, None) => Ok(()),
        };
        lines.push(line);
    }

    /// The links of the outermost branch, which ends by excluding the candidates that are `gone`.
    fn draw(&self, position: &Position, gone: impl Iterator<Item = Candidate>, links: &mut Vec<Link>) {
        let mut placed = vec![self.assumed];
        let excluding = |placed: &[Candidate], other: Candidate| {
            let rivals = rivals(&other.into());
            placed.iter().find(|&&one| rivals.contains(one)).map(|&one| Link::weak(one, other))
        };
        for deduction in &self.deductions {
            let &Deduction::Single(single, truth) = deduction else { continue };
            for other in members(position, truth).filter(|&member| member != single) {
                links.extend(excluding(&placed, other));
                links.push(Link::strong(other, single));
            }
            placed.push(single);
        }
        links.extend(gone.filter_map(|other| excluding(&placed, other)));
    }
}
