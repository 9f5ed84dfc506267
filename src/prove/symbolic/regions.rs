//! The variables and regions of one match, as literals.

use super::board::{Board, entries};
use super::circuit::{Circuit, Lit};
use crate::board::{Candidate, Cell, Cells, Digit, Digits, HouseKind, Houses};
use crate::rule::{Bindings, HouseRef, Options, Region, Shape, Sort, Unit, Var, Vars};
use std::collections::BTreeMap;

/// Encodes one match of a part as clauses.
pub(super) struct Encoder<'a, 'c> {
    pub(super) circuit: &'a mut Circuit<'c>,
    pub(super) board: &'a Board,
    pub(super) shape: &'a Shape,
    /// Whether this match is used. Every clause of the match holds if it is false.
    pub(super) active: Lit,
    /// For each variable, a literal for each digit, cell or house, which is true if that is a member.
    pub(super) members: Vec<Vec<Lit>>,
    /// The most members of a set, if they are limited.
    pub(super) most_members: Option<usize>,
    /// The regions that are encoded already.
    regions: BTreeMap<Region, Vec<Lit>>,
}

impl<'a, 'c> Encoder<'a, 'c> {
    /// The variables that `fixed` binds have those values.
    pub(super) fn new(
        circuit: &'a mut Circuit<'c>,
        board: &'a Board,
        shape: &'a Shape,
        active: Lit,
        fixed: &Bindings,
        most_members: Option<usize>,
    ) -> Self {
        let mut members: Vec<Vec<Lit>> = Vec::new();
        for (var, kind) in shape.kinds() {
            let member = |index: usize| match fixed.bound().contains(var) {
                false if kind.universe() >> index & 1 == 1 => circuit.fresh(),
                _ => circuit.constant(fixed.members(var) >> index & 1 == 1),
            };
            let own: Vec<Lit> = (0..128 - kind.universe().leading_zeros() as usize).map(member).collect();
            if !kind.is_set() {
                circuit.add(own.iter().copied().chain([!active]));
                let count = circuit.count(&own, 2);
                circuit.add([!circuit.at_least(&count, 2)]);
            }
            for rival in shape.rivals(var).iter().filter(|&rival| rival < var) {
                let pairs = own.iter().zip(&members[rival]);
                pairs.for_each(|(&ours, &theirs)| circuit.add([!active, !ours, !theirs]));
            }
            members.push(own);
        }
        Self { circuit, board, shape, active, members, most_members, regions: BTreeMap::new() }
    }

    /// Adds a clause that must hold if the match is active.
    pub(super) fn require(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.circuit.add(clause.into_iter().chain([!self.active]));
    }

    fn union(&mut self, vars: Vars, count: usize) -> Vec<Lit> {
        (0..count).map(|index| self.circuit.any(vars.iter().map(|var| self.members[var][index]))).collect()
    }

    pub(super) fn digits(&mut self, vars: Vars) -> Vec<Lit> {
        self.union(vars, 9)
    }

    /// For each row, band or the like, whether the cell or line of `var` lies there.
    pub(super) fn parts(&mut self, unit: Unit, var: Var) -> Vec<Lit> {
        let first_cells: Vec<Cell> = match self.shape.kind(var).sort() {
            Sort::Houses => Houses::ALL.iter().filter_map(|house| house.cells().first()).collect(),
            _ => Cells::ALL.iter().collect(),
        };
        let members = || self.members[var].iter().copied().zip(&first_cells);
        let inside = |part| members().filter(move |(_, cell)| unit.of(**cell) == part).map(|it| it.0);
        (0..9).map(|part| self.circuit.any(inside(part))).collect()
    }

    /// For each cell, whether it lies in the region.
    pub(super) fn region(&mut self, region: &Region) -> Vec<Lit> {
        if self.circuit.is_abandoned() {
            return vec![self.circuit.yes; 81];
        }
        if let Some(cells) = self.regions.get(region) {
            return cells.clone();
        }
        let cells = match region {
            Region::Grid => vec![self.circuit.yes; 81],
            Region::Cells(vars) => self.union(*vars, 81),
            Region::Houses(house) => self.houses(*house),
            Region::Peers(inner) => {
                let inner = self.region(inner);
                let unseen = |cell: Cell| (!cell.peers()).iter().map(|other| !inner[other.index()]);
                Cells::ALL.iter().map(|cell| self.circuit.all(unseen(cell))).collect()
            }
            Region::Places(digits, inner) => {
                let (digits, inner) = (self.digits(*digits), self.region(inner));
                let is_place = |cell: Cell| {
                    let possible = |digit| self.board.possible(Candidate::new(cell, digit));
                    let has = |digit: Digit| self.circuit.all([digits[digit.index()], possible(digit)]);
                    let has: Vec<Lit> = Digits::ALL.iter().map(has).collect();
                    let has = self.circuit.any(has);
                    self.circuit.all([inner[cell.index()], has])
                };
                Cells::ALL.iter().map(is_place).collect()
            }
            Region::Union(all) | Region::Intersection(all) => {
                let all: Vec<Vec<Lit>> = all.iter().map(|inner| self.region(inner)).collect();
                let at = |cell: usize| all.iter().map(move |inner| inner[cell]);
                let gate = if matches!(region, Region::Union(_)) { Circuit::any } else { Circuit::all };
                (0..81).map(|cell| gate(self.circuit, at(cell))).collect()
            }
            Region::Except(kept, taken) => {
                let (kept, taken) = (self.region(kept), self.region(taken));
                kept.into_iter().zip(taken).map(|(kept, taken)| self.circuit.all([kept, !taken])).collect()
            }
        };
        self.regions.insert(region.clone(), cells.clone());
        cells
    }

    fn houses(&mut self, house: HouseRef) -> Vec<Lit> {
        let Some(kind) = house.taken() else {
            let members = &self.members[house.var()];
            let holding =
                |cell: Cell| cell.houses().iter().filter_map(|house| members.get(house.index()).copied());
            return Cells::ALL.iter().map(|cell| self.circuit.any(holding(cell))).collect();
        };
        let unit = match kind {
            HouseKind::Row => Unit::Row,
            HouseKind::Col => Unit::Col,
            HouseKind::Block => Unit::Block,
        };
        let parts = self.parts(unit, house.var());
        Cells::ALL.iter().map(|cell| parts[unit.of(cell)]).collect()
    }

    /// For each candidate, whether it is one of `options`.
    pub(super) fn options(&mut self, options: &Options) -> Vec<Lit> {
        let options: Vec<_> =
            options.iter().map(|(digits, cells)| (self.digits(*digits), self.region(cells))).collect();
        let is_written = |entry: Candidate| {
            let by = |(digits, cells): &(Vec<Lit>, Vec<Lit>)| {
                self.circuit.all([digits[entry.digit.index()], cells[entry.cell.index()]])
            };
            let by: Vec<Lit> = options.iter().map(by).collect();
            self.circuit.any(by)
        };
        entries().map(is_written).collect()
    }
}
