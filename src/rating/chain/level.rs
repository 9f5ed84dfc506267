//! Sudoku Explainer's kinds of chain.

use super::best::Rank;
use super::simple::Mode;

/// A kind of chain. Sudoku Explainer tries them in this order. The number is the least difficulty, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::rating) enum Level {
    Simple = 65,
    Nishio = 75,
    Multiple = 80,
    Dynamic = 85,
    DynamicPlus = 90,
    NestedSimple = 95,
    NestedMultiple = 100,
    NestedDynamic = 105,
    NestedTwice = 110,
}

impl Level {
    /// The least difficulty, in tenths.
    pub(in crate::rating) const fn base(self) -> u8 {
        self as u8
    }

    /// The chains that a branch at rest tries, in order, once the patterns fail too.
    pub(super) const fn nested(self) -> &'static [Self] {
        match self {
            Self::NestedSimple => &[Self::Simple],
            Self::NestedMultiple => &[Self::Simple, Self::Multiple],
            Self::NestedDynamic => &[Self::Dynamic],
            Self::NestedTwice => &[Self::Dynamic, Self::NestedSimple],
            _ => &[],
        }
    }

    pub(super) fn uses_patterns(self) -> bool {
        self >= Self::DynamicPlus
    }

    /// Whether a branch uses cells, and not only the houses of one digit.
    pub(super) const fn crosses_digits(self) -> bool {
        !matches!(self, Self::Nishio)
    }

    /// Whether a branch remembers removals, so that a truth of any size can come down to one node.
    pub(super) const fn is_dynamic(self) -> bool {
        !matches!(self, Self::Multiple)
    }

    /// Whether the branches of `earlier` are the beginnings of this level's.
    pub(super) fn continues(self, earlier: Self) -> bool {
        self.uses_patterns() && earlier >= Self::Dynamic && self.nested().starts_with(earlier.nested())
    }

    pub(super) fn technique(self, rank: Rank) -> &'static str {
        match self {
            Self::Simple if rank.form == Mode::X as u8 => "x-chain",
            Self::Simple if rank.form == Mode::Y as u8 => "y-cycle",
            Self::Simple => "forcing-chain",
            Self::Nishio => "nishio",
            Self::Multiple => "multiple-forcing-chains",
            Self::Dynamic => "dynamic-forcing-chains",
            Self::DynamicPlus => "dynamic-forcing-chains-plus",
            Self::NestedSimple => "nested-forcing-chains",
            Self::NestedMultiple => "nested-multiple-forcing-chains",
            Self::NestedDynamic => "nested-dynamic-forcing-chains",
            Self::NestedTwice => "twice-nested-forcing-chains",
        }
    }
}
