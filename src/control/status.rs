//! The exit status of a verdict.

/// The class of an item's verdict. Over many items the greatest decides the command's exit code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Unique, solved, passed, proved or sound.
    #[default]
    Good,
    /// Stuck, untested, vacuous or unknown.
    NoAnswer,
    /// Not unique, refuted, unjustified, unsound or invalid.
    Wrong,
    /// Bad input or usage.
    BadInput,
}

impl Status {
    /// The exit code that the command gives for it.
    pub const fn exit_code(self) -> u8 {
        match self {
            Self::Good => 0,
            Self::Wrong => 1,
            Self::BadInput => 2,
            Self::NoAnswer => 3,
        }
    }
}
