//! What a rule says, apart from its text.

use super::diagnostic::Place;
use super::region::{HouseRef, Region};
use super::vars::{Var, Vars};
use crate::board::{Cell, HouseKind};

/// The variables, premises and conclusion of a rule, or of one of its parts.
#[derive(Clone, Debug)]
pub(crate) struct Shape {
    /// The name after `part`. A rule without parts has one shape, with no name.
    pub(crate) part: Option<String>,
    /// The line of `part`, or else of `rule`.
    pub(crate) line: usize,
    pub(crate) variables: Vec<Variable>,
    pub(crate) premises: Vec<Stated>,
    pub(crate) conclusion: Conclusion,
}

#[derive(Clone, Debug)]
pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) kind: Kind,
    /// The variables with which it may share a member. Each of them lists this one too.
    pub(crate) overlaps: Vars,
    pub(crate) declared_at: Place,
    /// Whether it is a place such as `r1c2`, or a line of a block, and so has no declaration of its own.
    pub(crate) is_place: bool,
}

/// What a variable stands for. A set may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Digit,
    Cell,
    /// A house of this kind, or of any. Each row and column of a block such as `r12c789` is one too.
    House(Option<HouseKind>),
    DigitSet,
    CellSet,
    HouseSet(HouseKind),
}

/// What a variable's members are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Digits,
    Cells,
    Houses,
}

impl Kind {
    pub(crate) const fn sort(self) -> Sort {
        match self {
            Self::Digit | Self::DigitSet => Sort::Digits,
            Self::Cell | Self::CellSet => Sort::Cells,
            Self::House(_) | Self::HouseSet(_) => Sort::Houses,
        }
    }

    pub(crate) const fn is_set(self) -> bool {
        matches!(self, Self::DigitSet | Self::CellSet | Self::HouseSet(_))
    }

    /// The kind of its houses, if the declaration fixes that.
    pub(crate) const fn house_kind(self) -> Option<HouseKind> {
        match self {
            Self::House(kind) => kind,
            Self::HouseSet(kind) => Some(kind),
            _ => None,
        }
    }
}

/// A premise and its line. The layout of places has no line of its own.
#[derive(Clone, Debug)]
pub(crate) struct Stated {
    pub(crate) line: Option<usize>,
    pub(crate) premise: Premise,
}

/// In each premise and conclusion, `digits` is the union of some digit variables and digit sets.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Premise {
    /// Of single cells, and of the rows (by row or band) and columns (by column or stack) of blocks.
    Same(Unit, Vars),
    /// Of the same, of which no two share the unit.
    Different(Unit, Vars),
    /// Each cell of one sees each cell of the other.
    Sees(Region, Region),
    /// The first lies in the second.
    In(Region, Region),
    /// Of each of the cells. A filled holding has one single digit, and a [`Region::Cells`].
    Holds { cells: Region, how: Holding, digits: Vars },
    /// No cell is filled.
    Open(Region),
    /// No cell has or holds one of the digits.
    Lacks { cells: Region, digits: Vars },
    /// For each digit and each house: it is not yet there, and its candidates lie in the region.
    Only { digits: Vars, house: HouseRef, region: Region },
    /// No cell outside the region is filled with one of the digits.
    SolvedOnly { digits: Vars, region: Region },
    /// An equation or an inequality between sizes.
    Sizes(Sizes),
    /// The rule's own parts have derived just this set of options.
    Known(Options),
}

/// Digits, each set of them with its cells. It stands for every such pair of cell and digit.
pub(crate) type Options = Vec<(Vars, Region)>;

/// The sum of `constant` and each term is 0, or is at most 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sizes {
    /// Each size with its factor.
    pub(crate) terms: Vec<(i32, Size)>,
    pub(crate) constant: i32,
    pub(crate) is_equation: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Size {
    /// The number of members of a set variable.
    Members(Var),
    /// The number of cells of any other region.
    Cells(Region),
}

/// How a cell holds some digits. With the first three it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Holding {
    Exactly,
    AtLeast,
    AtMost,
    Placed,
    Given,
    /// Placed or given.
    Solved,
}

impl Holding {
    pub(crate) const fn is_filled(self) -> bool {
        matches!(self, Self::Placed | Self::Given | Self::Solved)
    }

    /// Whether each of the digits is a candidate.
    pub(crate) const fn requires(self) -> bool {
        matches!(self, Self::Exactly | Self::AtLeast)
    }

    /// Whether no other digit is a candidate.
    pub(crate) const fn confines(self) -> bool {
        matches!(self, Self::Exactly | Self::AtMost)
    }
}

/// A way to divide the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unit {
    Row,
    Col,
    Block,
    Band,
    Stack,
}

impl Unit {
    /// The number of the part that holds `cell`.
    pub(crate) const fn of(self, cell: Cell) -> usize {
        match self {
            Self::Row => cell.row().number(),
            Self::Col => cell.col().number(),
            Self::Block => cell.block().number(),
            Self::Band => cell.band(),
            Self::Stack => cell.stack(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Conclusion {
    Actions(Vec<Action>),
    Impossible,
    OneOf(Options),
    /// The two hold each digit equally often.
    SameDigits(Region, Region),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Action {
    /// These digits leave the region's cells.
    Remove(Vars, Region),
    /// Both are single variables.
    Place { digit: Var, cell: Var },
}
