//! The counting searches for one part of a rule.

use super::counting::{CountingProver, Halt};
use super::effort::Effort;
use super::undecided::Undecided;
use crate::certificate::CertificateError;
use crate::certificate::counting::Method;
use crate::rule::{Bindings, Kind, Premise, Shape, Size, Sizes, Stated};

/// The progress on one part of a rule.
pub(super) struct Part<'a> {
    pub(super) shape: &'a Shape,
    assumes_unique: bool,
    should_stop: &'a dyn Fn() -> bool,
    /// The provers that may still succeed. Once the part is proved, only the one that did.
    pub(super) provers: Vec<CountingProver<'a>>,
    pub(super) state: State,
    /// The layouts in which counting got stuck, which are searched first for a counterexample.
    pub(super) stuck_layouts: Vec<Bindings>,
    /// The checker's limit that ended a method, if any did.
    pub(super) limit: Option<CertificateError>,
    /// The part is proved for sets with fewer members than this.
    pub(super) first_open_size: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Open,
    /// The SAT solver finds no counterexample, which is no proof.
    Unrefuted,
    Proved,
    /// The part can be wrong even where its `known` facts are true.
    Fails,
}

impl<'a> Part<'a> {
    pub(super) fn new(shape: &'a Shape, assumes_unique: bool, should_stop: &'a dyn Fn() -> bool) -> Self {
        let provers = [Method::Types, Method::Layouts]
            .map(|it| CountingProver::new(shape, assumes_unique, it, should_stop))
            .into();
        let (state, stuck_layouts) = (State::Open, Vec::new());
        Self {
            shape,
            assumes_unique,
            should_stop,
            provers,
            state,
            stuck_layouts,
            limit: None,
            first_open_size: 1,
        }
    }

    /// Whether it is neither proved nor known to fail.
    pub(super) const fn is_open(&self) -> bool {
        matches!(self.state, State::Open | State::Unrefuted)
    }

    /// Tries ever larger bounds on the sizes of the sets, so that `unknown` can say which sizes hold.
    pub(super) fn count_small_sets(&mut self, effort: Effort) {
        let sets = self.shape.vars_where(Kind::is_set);
        while self.is_open() && !sets.is_empty() && self.first_open_size <= 9 {
            let at_most = |set| Sizes {
                terms: vec![(1, Size::Members(set))],
                constant: -self.first_open_size,
                is_equation: false,
            };
            let mut bounded = self.shape.clone();
            bounded
                .premises
                .extend(sets.iter().map(|set| Stated { line: None, premise: Premise::Sizes(at_most(set)) }));
            let is_proved = |method| {
                CountingProver::new(&bounded, self.assumes_unique, method, self.should_stop)
                    .advance(effort.work / 16)
                    .is_ok()
            };
            if ![Method::Types, Method::Layouts].into_iter().any(is_proved) {
                return;
            }
            self.first_open_size += 1;
        }
    }

    /// Gives the prover of `method` a turn. If `Layouts` gets stuck, `Digits` takes its place.
    pub(super) fn count(&mut self, method: Method, effort: Effort) -> Result<(), Undecided> {
        let Some(index) = self.provers.iter().position(|it| self.is_open() && it.listing.method == method)
        else {
            return Ok(());
        };
        match self.provers[index].advance(effort.work) {
            Ok(()) => (self.state, self.provers) = (State::Proved, vec![self.provers.swap_remove(index)]),
            Err(Halt::OutOfWork) => {}
            Err(Halt::Stuck(layout)) => {
                self.provers.remove(index);
                self.stuck_layouts.extend(layout.map(|layout| *layout));
                if method == Method::Layouts {
                    self.provers.push(CountingProver::new(
                        self.shape,
                        self.assumes_unique,
                        Method::Digits,
                        self.should_stop,
                    ));
                }
            }
            Err(Halt::Checker(limit @ CertificateError::Limit { .. })) => {
                self.provers.remove(index);
                self.limit = Some(limit);
            }
            Err(Halt::Checker(error)) => return Err(error.into()),
        }
        Ok(())
    }
}
