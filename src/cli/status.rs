//! Exit codes, and failures that end a command.

use soundoku::api::RequestError;
pub(super) use soundoku::api::Status;
use std::io::{self, Write};

/// Why a command could not go on.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// Bad usage, or a file that cannot be read or written. The message names the place and cause.
    #[error("{0}")]
    Message(String),
    #[error(transparent)]
    Request(#[from] RequestError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    /// Tells the user, unless the reader of our output has merely gone.
    pub(super) fn report(&self) -> u8 {
        /// What a shell shows for any program that a closed pipe ends. 0 would be a verdict.
        const CLOSED_PIPE: u8 = 141;
        if matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return CLOSED_PIPE;
        }
        let _ = writeln!(io::stderr(), "error: {self}");
        Status::BadInput.exit_code()
    }
}
