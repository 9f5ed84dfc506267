//! The values of a rule's variables, and the cells that its regions then stand for.

use super::region::{HouseRef, Region};
use super::syntax::Options;
use super::vars::{MAX_VARS, Var, Vars};
use crate::board::{Candidates, Cell, Cells, Digit, Digits, Houses, Position};

/// The members of some of a shape's variables: one bit for the index of each digit, cell or house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bindings {
    members: [u128; MAX_VARS],
    bound: Vars,
}

/// The digits that each cell has as a candidate or holds. `places` terms are read from this.
pub(crate) fn possible_in(position: &Position) -> Candidates {
    *position.all_candidates() | position.values().by_digit()
}

impl Bindings {
    pub(crate) const NONE: Self = Self { members: [0; MAX_VARS], bound: Vars::EMPTY };

    /// With the one member that has this index.
    pub(crate) const fn with(mut self, var: Var, index: usize) -> Self {
        self.bind(var, 1 << index);
        self
    }

    pub(crate) const fn bind(&mut self, var: Var, members: u128) {
        self.members[var] = members;
        self.bound = self.bound.with(var);
    }

    pub(crate) const fn bound(&self) -> Vars {
        self.bound
    }

    /// An unbound variable has none.
    pub(crate) const fn members(&self, var: Var) -> u128 {
        self.members[var]
    }

    /// The index of a single variable's value.
    pub(crate) const fn index(&self, var: Var) -> usize {
        self.members[var].trailing_zeros() as usize
    }

    pub(crate) const fn digit(&self, var: Var) -> Digit {
        Digit::from_index(self.index(var))
    }

    pub(crate) const fn cell(&self, var: Var) -> Cell {
        Cell::from_index(self.index(var))
    }

    fn union(&self, vars: Vars) -> u128 {
        vars.iter().fold(0, |members, var| members | self.members[var])
    }

    pub(crate) fn digits(&self, vars: Vars) -> Digits {
        Digits::from_bits(self.union(vars) as _)
    }

    pub(crate) fn cells(&self, vars: Vars) -> Cells {
        Cells::from_bits(self.union(vars))
    }

    pub(crate) fn houses(&self, house: HouseRef) -> Houses {
        match house.taken() {
            Some(kind) => self.cell(house.var()).house(kind).into(),
            None => Houses::from_bits(self.members[house.var()] as _),
        }
    }

    /// The cells of a region whose variables are bound. Only its `places` terms read `possible`.
    pub(crate) fn region(&self, region: &Region, possible: &Candidates) -> Cells {
        let cells = |inner| self.region(inner, possible);
        match region {
            Region::Grid => Cells::ALL,
            Region::Cells(vars) => self.cells(*vars),
            Region::Houses(house) => self.houses(*house).cells(),
            Region::Peers(inner) => cells(inner).common_peers(),
            Region::Places(digits, inner) => {
                cells(inner) & self.digits(*digits).iter().map(|digit| possible[digit]).collect::<Cells>()
            }
            Region::Union(all) => all.iter().map(cells).collect(),
            Region::Intersection(all) => all.iter().fold(Cells::ALL, |common, inner| common & cells(inner)),
            Region::Except(kept, taken) => cells(kept) - cells(taken),
        }
    }

    /// Every pair of cell and digit that `options` write, also those that are filled or absent.
    pub(crate) fn options(&self, options: &Options, possible: &Candidates) -> Candidates {
        options.iter().fold(Candidates::EMPTY, |all, (digits, cells)| {
            all | Candidates::new(self.digits(*digits), self.region(cells, possible))
        })
    }
}
