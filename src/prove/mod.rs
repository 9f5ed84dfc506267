//! Proving or refuting a rule for all grids.
//!
//! A rule of fixed shape becomes one SAT problem for each layout of its variables. Any rule can be
//! proved by counting, or refuted by one symbolic SAT problem. Nothing that a solver says is believed:
//! a proof must pass the certificate checker, and a counterexample must meet the rule's meaning and
//! pass dancing links.
//!
//! ```
//! use soundoku::api::{self, Control};
//!
//! let rule = "
//!     rule half-a-pair
//!       digits a b
//!       cells p q
//!       p sees q
//!       p = {a b}
//!       q has {a b}
//!       remove {a b} from peers(p q)"
//!     .parse()?;
//! let report = api::prove(&rule, &Default::default(), &Control::new());
//! let refutation = report.counterexample.expect("q may be neither a nor b");
//! assert!(!refutation.wrong().unwrap().is_true_of(refutation.solution()));
//! # Ok::<(), soundoku::rule::Diagnostic>(())
//! ```

mod clausal;
mod counting;
pub(crate) mod decide;
mod effort;
pub(crate) mod explain;
pub(crate) mod export;
pub(crate) mod layouts;
#[doc(hidden)]
pub mod library;
pub(crate) mod listing;
mod part;
mod refinement;
mod refutation;
pub(crate) mod repair;
mod rounds;
mod sat;
pub(crate) mod simplify;
mod source;
mod symbolic;
#[cfg(test)]
mod tests;
mod trim;
pub(crate) mod witness;

pub use refutation::Refutation;

use crate::certificate::Certificate;
use crate::rule::{Diagnostic, Rule};

/// What became of a rule.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum ProofVerdict {
    /// In no valid position of a classic puzzle is it wrong. The certificate has passed its check.
    Proved(Certificate),
    /// Here it is wrong.
    Refuted(Box<Refutation>),
    /// No valid position has a match that makes a step.
    Vacuous,
    /// There is no answer.
    Unknown(Undecided),
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Undecided {
    /// The search was told to stop.
    #[error("time ran out")]
    Stopped,
    /// An answer failed its independent check.
    #[error("an answer failed its check, which is a bug in soundoku: {0}")]
    Unconfirmed(String),
    /// Every method ended without an answer.
    #[error("neither a proof nor a counterexample was found")]
    Unsettled,
    /// A proof would take too much memory.
    #[error("a proof would be beyond the limit of {0}")]
    Limit(&'static str),
    /// Forums read this place of the rule's text otherwise than the language does.
    #[error("line {} can be read in two ways: {}", .0.line(), .0.message())]
    Ambiguous(Box<Diagnostic>),
}

impl ProofVerdict {
    /// `proved`, `refuted`, `vacuous` or `unknown`.
    pub const fn as_str(&self) -> &'static str {
        match self {
            Self::Proved(_) => "proved",
            Self::Refuted(_) => "refuted",
            Self::Vacuous => "vacuous",
            Self::Unknown(_) => "unknown",
        }
    }
}

/// Decides `rule`, unless `should_stop`, which it asks often, ends the search first.
pub(crate) fn prove(rule: &Rule, should_stop: &dyn Fn() -> bool) -> ProofVerdict {
    decide::Decider::new(rule, should_stop).verdict()
}
