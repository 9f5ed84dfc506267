//! The replies of programs: a solver's conclusions, which may stand under labels, and a counter's number.

use crate::step::{Conclusion, Step};
use std::str::FromStr;

const MAX_LABEL_LENGTH: usize = 100;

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

/// The conclusions of a solver in one position, under the labels of its techniques.
///
/// ```
/// use soundoku::trial::Reply;
///
/// let reply: Reply = "xy-wing: r1c2<>3, r4c5=6; swordfish:".parse()?;
/// let built = Reply::new().with("xy-wing", ["r1c2<>3".parse()?, "r4c5=6".parse()?]).with("swordfish", []);
/// assert_eq!(reply, built);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Reply {
    /// The conclusions of each label. Those without a label stand under the empty string.
    pub(super) groups: Vec<(String, Vec<Conclusion>)>,
}

impl Reply {
    /// The reply that concludes nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds conclusions under `label`, which may be empty. A label with no conclusions gets its
    /// row in the report, so that a technique that never fires is `untested`.
    pub fn with(mut self, label: &str, conclusions: impl IntoIterator<Item = Conclusion>) -> Self {
        match self.groups.iter_mut().find(|(known, _)| known == label) {
            Some((_, known)) => known.extend(conclusions),
            None => self.groups.push((label.to_owned(), conclusions.into_iter().collect())),
        }
        self
    }
}

/// Conclusions or steps. A step stands under the id of its technique, if it has one.
impl<I: IntoIterator<Item: Into<Step>>> From<I> for Reply {
    fn from(steps: I) -> Self {
        let add = |reply: Self, step: Step| reply.with(step.technique(), step.conclusions());
        steps.into_iter().map(Into::into).fold(Self::new(), add)
    }
}

impl FromStr for Reply {
    type Err = ProgramError;

    /// Reads groups with `;` between them. Each is an optional label with a colon, and conclusions
    /// with spaces or commas between them.
    fn from_str(line: &str) -> Result<Self, ProgramError> {
        line.split(';').try_fold(Self::new(), |reply, group| {
            let (label, conclusions) = group.rsplit_once(':').unwrap_or(("", group));
            let words = conclusions.split(|c: char| c.is_whitespace() || c == ',');
            let conclusions: Result<Vec<Conclusion>, _> =
                words.filter(|word| !word.is_empty()).map(str::parse).collect();
            Ok(reply.with(checked_label(label.trim())?, conclusions.map_err(ProgramError::nonsense)?))
        })
    }
}

/// Refuses a label that holds a conclusion, which would never be judged, or that is too long.
fn checked_label(label: &str) -> Result<&str, ProgramError> {
    let fault = if label.contains('=') || label.contains("<>") {
        "holds a conclusion; put \";\" before each label".to_owned()
    } else if label.chars().count() > MAX_LABEL_LENGTH {
        format!("is longer than {MAX_LABEL_LENGTH} characters")
    } else {
        return Ok(label);
    };
    Err(ProgramError::nonsense(format!("the label {} {fault}", excerpt(label))))
}

/// Reads the reply of a counter: a whole number, however large.
#[doc(hidden)]
pub fn read_count(line: &str) -> Result<u64, ProgramError> {
    let digits = line.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let cause = format!("{} is not a number of solutions, such as 0, 1 or 2", excerpt(digits));
        return Err(ProgramError::nonsense(cause));
    }
    Ok(digits.parse().unwrap_or(u64::MAX))
}

/// The start of `text` in quotes, for a message.
fn excerpt(text: &str) -> String {
    format!("{:?}", text.chars().take(60).collect::<String>())
}
