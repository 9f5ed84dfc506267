//! The phrases that stand for cells.

use super::vars::{Var, Vars};
use crate::board::HouseKind;

/// Some cells, filled or open.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Region {
    Grid,
    /// The union of some cell variables and cell sets.
    Cells(Vars),
    Houses(HouseRef),
    /// The cells that see every cell of the region. For an empty region that is the grid.
    Peers(Box<Self>),
    /// The cells of the region that have or hold one of the digits. No other depends on the position.
    Places(Vars, Box<Self>),
    /// Two or more, sorted. None is a union, and at most one is [`Self::Cells`].
    Union(Vec<Self>),
    /// Two or more, sorted. A block is the intersection of its rows and its columns.
    Intersection(Vec<Self>),
    Except(Box<Self>, Box<Self>),
}

/// A house variable or a set of houses, or a house of a single cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HouseRef {
    Named(Var),
    RowOf(Var),
    ColOf(Var),
    BlockOf(Var),
}

impl HouseRef {
    pub(crate) const fn var(self) -> Var {
        let (Self::Named(var) | Self::RowOf(var) | Self::ColOf(var) | Self::BlockOf(var)) = self;
        var
    }

    /// The kind of house that is taken of a cell. `None` for a house variable.
    pub(crate) const fn taken(self) -> Option<HouseKind> {
        match self {
            Self::Named(_) => None,
            Self::RowOf(_) => Some(HouseKind::Row),
            Self::ColOf(_) => Some(HouseKind::Col),
            Self::BlockOf(_) => Some(HouseKind::Block),
        }
    }
}

impl Region {
    pub(crate) const fn cell(var: Var) -> Self {
        Self::Cells(Vars::of(var))
    }

    pub(crate) fn union(regions: impl IntoIterator<Item = Self>) -> Self {
        let (mut cells, mut terms) = (Vars::EMPTY, Vec::new());
        for region in regions {
            for term in region.terms() {
                match term {
                    Self::Cells(vars) => cells = cells | *vars,
                    other => terms.push(other.clone()),
                }
            }
        }
        if !cells.is_empty() || terms.is_empty() {
            terms.push(Self::Cells(cells));
        }
        Self::joined(terms, Self::Union)
    }

    /// The cells in all of one or more regions.
    pub(crate) fn intersection(regions: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(regions.into_iter().collect(), Self::Intersection)
    }

    fn joined(mut regions: Vec<Self>, join: fn(Vec<Self>) -> Self) -> Self {
        regions.sort_unstable();
        regions.dedup();
        if regions.len() == 1 { regions.remove(0) } else { join(regions) }
    }

    /// The members of a union, or else this region alone.
    pub(crate) fn terms(&self) -> &[Self] {
        if let Self::Union(terms) = self { terms } else { std::slice::from_ref(self) }
    }

    /// The cell variables and cell sets that it lists outright.
    pub(crate) fn listed(&self) -> Vars {
        self.terms().iter().map(|it| if let Self::Cells(vars) = it { *vars } else { Vars::EMPTY }).collect()
    }

    /// Calls `visit` with this and each region inside it.
    pub(crate) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match self {
            Self::Grid | Self::Cells(_) | Self::Houses(_) => {}
            Self::Peers(inner) | Self::Places(_, inner) => inner.walk(visit),
            Self::Union(all) | Self::Intersection(all) => all.iter().for_each(|inner| inner.walk(visit)),
            Self::Except(kept, taken) => [kept, taken].into_iter().for_each(|inner| inner.walk(visit)),
        }
    }

    pub(crate) fn vars(&self) -> Vars {
        let mut vars = Vars::EMPTY;
        self.walk(&mut |region| match region {
            Self::Cells(named) | Self::Places(named, _) => vars = vars | *named,
            Self::Houses(house) => vars = vars.with(house.var()),
            _ => {}
        });
        vars
    }

    /// Whether it has a `places` term, and so depends on the position.
    pub(crate) fn has_places(&self) -> bool {
        let mut has_places = false;
        self.walk(&mut |region| has_places |= matches!(region, Self::Places(..)));
        has_places
    }
}
