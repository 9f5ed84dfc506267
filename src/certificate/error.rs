//! Why a certificate does not hold.

/// The most lines in a certificate's text.
pub(crate) const MAX_LINES: usize = 2_500_000;

/// Why a certificate does not hold. Cases, and the trades and lemmas of a case, count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what the fields are")]
pub enum CertificateError {
    #[error("line {line} of the certificate is malformed: expected {expected}")]
    Malformed { line: usize, expected: &'static str },
    #[error("the certificate has format version {version}, and this program reads versions 1 and 2")]
    UnknownVersion { version: usize },
    #[error("the certificate is cut short: it has no `end`")]
    CutShort,
    #[error("the certificate belongs to another rule, {name:?}")]
    OtherRule { name: String },
    #[error("the certificate belongs to another rule of the same name: the statements have changed")]
    ChangedRule,
    #[error("the certificate lacks case {case}")]
    MissingCase { case: usize },
    #[error("the certificate has a case {case}, and the rule does not")]
    SurplusCase { case: usize },
    #[error("case {case} holds a trade, but the rule does not assume a unique solution")]
    TradeNotAllowed { case: usize },
    #[error("trade {trade} of case {case} is empty")]
    EmptyTrade { case: usize, trade: usize },
    #[error("trade {trade} of case {case} is false: {cause}")]
    FalseTrade { case: usize, trade: usize, cause: String },
    #[error("lemma {lemma} of case {case} does not follow")]
    FalseLemma { case: usize, lemma: usize },
    #[error("the proof of case {case} reaches no contradiction")]
    Unfinished { case: usize },
    #[error("the witness does not show that the rule ever applies: {cause}")]
    FalseWitness { cause: &'static str },
    /// The check was stopped, so the certificate may yet hold.
    #[error("time ran out before the check was done")]
    Stopped,
    /// The check would take too much memory, so the certificate may yet hold.
    #[error("the proof is beyond the limit of {limit}")]
    Limit { limit: &'static str },
    #[error("a version 1 certificate cannot speak of sets, overlaps, givens or parts")]
    NeedsVersion2,
    #[error("the certificate has methods for {parts} parts, and the rule has another number")]
    OtherParts { parts: usize },
    #[error("step {step} of case {case} is false: {cause}")]
    FalseStep { case: usize, step: usize, cause: String },
}

impl CertificateError {
    pub(crate) const TOO_LONG: Self = Self::Limit { limit: "64 MiB or 2,500,000 lines in a certificate" };
}
