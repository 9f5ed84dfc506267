//! Claims about the number of solutions, with which a solve may close.

use super::template::fits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Closing {
    NoSolution,
    Unique,
    Multiple,
    Counted(u64),
}

impl Closing {
    /// Reads a line that is one of the spellings and nothing else, but for its punctuation.
    pub(super) fn read(line: &str) -> Option<Self> {
        let text = line.trim().trim_end_matches(['.', '!']);
        let spellings = [
            ("no solutions?", Self::NoSolution),
            ("unique solution", Self::Unique),
            ("not unique", Self::Multiple),
            ("multiple solutions", Self::Multiple),
        ];
        let counted = || {
            let (count, _) = crate::notation::number(text).filter(|_| fits("$ solutions?", text))?;
            Some(Self::Counted(count.parse().unwrap_or(u64::MAX)))
        };
        spellings.into_iter().find(|(spelling, _)| fits(spelling, text)).map(|it| it.1).or_else(counted)
    }
}
