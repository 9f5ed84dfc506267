//! The proofs of a certificate, by the numbers of their cases.

use super::error::CertificateError;
use std::collections::BTreeMap;

/// The proof of each case by its number, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cases<P>(pub(crate) BTreeMap<usize, Entry<P>>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry<P> {
    Own(P),
    /// The proof of the case with this number serves here too.
    As(usize),
}

impl<P> Cases<P> {
    pub(crate) fn proof(&self, case: usize) -> Result<&P, CertificateError> {
        let own = |case| match self.0.get(&case) {
            Some(Entry::Own(proof)) => Ok(proof),
            _ => Err(CertificateError::MissingCase { case }),
        };
        if let Some(&Entry::As(other)) = self.0.get(&case) { own(other) } else { own(case) }
    }

    /// Checks that there is no case after `last`.
    pub(super) fn check_last(&self, last: usize) -> Result<(), CertificateError> {
        let surplus = self.0.range(last + 1..).next();
        surplus.map_or(Ok(()), |(&case, _)| Err(CertificateError::SurplusCase { case }))
    }
}
