//! How a program under test can fail to answer.

/// Why a [`Program`](super::Program) gave no answer. Each text goes after "the program failed:".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProgramError {
    /// The program ended or raised an error. Its position is shrunk while this text stays the same.
    #[error("{0}")]
    Crashed(String),
    /// The program took too long over one reply.
    #[error("{0}")]
    Slow(String),
    /// The output is not a valid reply, or there are more replies than questions.
    #[error("{0}")]
    Protocol(String),
    /// The trial was stopped while it waited for a reply.
    #[error("the test was stopped")]
    Stopped,
}

impl ProgramError {
    /// The error for a reply that cannot be parsed.
    pub(super) fn nonsense(cause: impl std::fmt::Display) -> Self {
        Self::Protocol(format!("its reply makes no sense: {cause}. Only replies may go to standard output"))
    }
}
