//! A rule's text as its author sees it: warnings, ambiguous drawings, and the layout of a picture.
//!
//! The parser gives each text one meaning. This module finds the texts that a person may read in
//! another way. It can only withhold a verdict, so no proof trusts it.

mod ambiguity;
mod drawing;
mod picture;
mod render;

pub use drawing::{Drawing, DrawnCell, DrawnConclusion, DrawnRow, drawing};
pub(crate) use picture::pictures;

use crate::rule::{Diagnostic, Kind, Premise, Rule, Shape, Variable, Vars};

/// The most warnings that are kept. Each holds a copy of its line.
const MAX_WARNINGS: usize = 100;

impl Rule {
    /// The [ambiguities](Self::ambiguities), and the harmless slips such as an unused variable.
    pub fn warnings(&self) -> &[Diagnostic] {
        self.warnings.get_or_init(|| {
            let repeats = self.repeated_terms.iter().map(|place| place.says("this is listed twice"));
            let slips = self.parts().iter().flat_map(idle_variables).chain(repeats);
            in_order(self, self.ambiguities().into_iter().chain(slips).collect())
        })
    }

    /// The places that forums read otherwise than the language does, each with the two ways to write it.
    ///
    /// A verdict on such a rule might not be about what its author meant, so it is `unknown`.
    pub fn ambiguities(&self) -> Vec<Diagnostic> {
        in_order(self, ambiguity::find(self))
    }
}

/// The first [`MAX_WARNINGS`] by their places, each with its line of the rule.
fn in_order(rule: &Rule, mut warnings: Vec<Diagnostic>) -> Vec<Diagnostic> {
    warnings.sort_by_key(|warning| (warning.line(), warning.column()));
    warnings.into_iter().take(MAX_WARNINGS).map(|warning| warning.quoting(rule.source())).collect()
}

/// Warnings about unused variables, and about a tenth digit.
fn idle_variables(shape: &Shape) -> Vec<Diagnostic> {
    let used = shape.premises().map(Premise::vars).collect::<Vars>() | shape.conclusion.vars();
    let variables = |vars: Vars| vars.iter().map(|var| &shape.variables[var]);
    let unused = |it: &Variable| format!("`{}` is never used, but a match must still bind it", it.name);
    let unused = variables(shape.vars_where(|_| true) - used).map(|it| it.declared_at.says(unused(it)));
    let digits = variables(shape.vars_where(|kind| kind == Kind::Digit)).filter(|it| it.overlaps.is_empty());
    let tenth = digits.map(|it| it.declared_at.says("there are only nine digits, so nothing matches")).nth(9);
    unused.chain(tenth).collect()
}
