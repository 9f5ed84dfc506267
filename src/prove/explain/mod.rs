//! Why a proved rule holds, in a player's words.
//!
//! The words come from counting proofs, which argue from truths and links as players do. A rule that
//! was proved by clauses gets such a proof for the purpose.

mod figures;
mod names;
mod steps;
mod sums;

pub(crate) use figures::{Figures, figures};

use super::counting::{self, Halt, prove_case};
use super::effort::Effort;
use super::layouts;
use crate::board::{Cell, House};
use crate::certificate::counting::Method;
use crate::certificate::counting::cases::{Case, Listing};
use crate::certificate::counting::problem::Problem;
use crate::certificate::{Body, Certificate};
use crate::rule::{Bindings, Kind, Rule, Shape};
use names::Narrator;

/// The most cases of a part that are proved again for the argument.
const CASES_TRIED: usize = 24;
/// The most cases of a part that the argument shows.
const CASES_TOLD: usize = 4;

/// The lines of the argument.
pub(crate) fn argument(rule: &Rule, proof: &Certificate, should_stop: &dyn Fn() -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    for (part, shape) in rule.parts().iter().enumerate() {
        let listing = |method| Listing { shape, assumes_unique: rule.assumes_unique(), method, should_stop };
        let method = match &proof.body {
            Body::Counting(proof) => proof.methods[part],
            _ if counting::is_proved(listing(Method::Types), None, Effort::FIRST.work) => Method::Types,
            _ => Method::Layouts,
        };
        let told = tell(rule, listing(method));
        match &shape.part {
            Some(name) => lines.extend(steps::under(format!("Part {name}:"), told)),
            None => lines.extend(told),
        }
    }
    if rule.parts().iter().any(Shape::uses_facts) {
        let induction = "Each part leads from true facts to true ones, so the rule holds at every length.";
        lines.push(induction.to_owned());
    }
    lines
}

/// The argument for one part. Cases that read alike are shown once.
fn tell(rule: &Rule, listing: Listing) -> Vec<String> {
    let (mut stories, mut work) = (Vec::<(bool, Vec<String>)>::new(), Effort::FIRST.quadrupled().work);
    let mut tried = 0;
    let mut visit = |case: Case| {
        tried += 1;
        if tried > CASES_TRIED {
            return Err(Halt::OutOfWork);
        }
        let problem = Problem::new(case, listing.should_stop)?;
        let steps = prove_case(&problem, &mut work, listing.should_stop)?;
        let story = Narrator { rule, problem: &problem }.story(&steps);
        if !stories.iter().any(|(_, told)| *told == story) {
            stories.push((steps.iter().any(|step| steps::is_trade(step)), story));
        }
        Ok(())
    };
    let is_whole = match drawn_layout(listing.shape).filter(|_| listing.method != Method::Types) {
        Some(layout) => listing.each_in(Some(&layout), &mut visit).is_ok(),
        None => listing.each(&mut visit).is_ok(),
    };
    if stories.is_empty() {
        let cause = match (listing.should_stop)() {
            true => "Time ran out before the argument was put into words.",
            false => "No short count shows this.",
        };
        return vec![format!(
            "{cause} The certificate tries each way to fill the cells, and each ends in a clash or a second solution."
        )];
    }
    // The cases that need a second solution are the heart of a uniqueness argument.
    stories.sort_by_key(|(has_trade, _)| !has_trade);
    let rest = (!is_whole || stories.len() > CASES_TOLD)
        .then(|| "The certificate settles the other cases.".to_owned());
    stories.into_iter().take(CASES_TOLD).flat_map(|(_, story)| story).chain(rest).collect()
}

/// The layout as the rule's picture shows it, if every single cell and house is a place such as `r1c2`.
fn drawn_layout(shape: &Shape) -> Option<Bindings> {
    let mut layout = Bindings::NONE;
    for (var, kind) in shape.kinds() {
        let name = &shape.variables[var].name;
        let index = match kind {
            Kind::Cell => name.parse::<Cell>().ok()?.index(),
            Kind::House(_) => {
                name.strip_suffix("c*").or(name.strip_prefix("r*"))?.parse::<House>().ok()?.index()
            }
            _ => continue,
        };
        layout = Some(layout.with(var, index)).filter(|layout| shape.layout_allows(var, layout))?;
    }
    (layouts::count_up_to(shape, 1) == Some(1)).then_some(layout)
}
