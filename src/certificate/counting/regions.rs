//! A rule's regions as formulas.

use super::cases::Case;
use super::formula::Formula;
use crate::board::{Candidates, Cells, HouseKind};
use crate::rule::{HouseRef, Kind, Premise, Region, Unit, Var, Vars};

/// A formula can tell the cells of `peers` and `places` only in part, so it errs to one side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    /// Each cell of the formula lies in the region.
    Inner,
    /// Each cell of the region lies in the formula.
    Outer,
}

/// What an atom stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Atom<'a> {
    /// The cell whose true digit is removed.
    Target,
    Variable(Var),
    /// The house of a cell variable, and of the others that `same` puts there.
    HouseOf(HouseKind, Var),
    /// A `peers` or `places` term, if its outer side is asked for. If not, it stands for no cell.
    Term(&'a Region),
}

pub(super) const ANY_DIGIT: u128 = u128::MAX;

/// The atoms of a case, and what is known of them.
pub(super) struct Regions<'a> {
    pub(super) case: Case<'a>,
    pub(super) atoms: Vec<Atom<'a>>,
    /// The terms whose atoms hold just their cells.
    pub(super) exact_terms: Vec<&'a Region>,
    /// Formulas that hold of no cell.
    pub(super) forbidden: Vec<Formula>,
    /// Each cell of one side sees each cell of the other.
    pub(super) sights: Vec<[Formula; 2]>,
}

pub(super) const UNITS: [(HouseKind, Unit); 3] =
    [(HouseKind::Row, Unit::Row), (HouseKind::Col, Unit::Col), (HouseKind::Block, Unit::Block)];

fn has_peers(region: &Region) -> bool {
    let mut has_peers = false;
    region.walk(&mut |term| has_peers |= matches!(term, Region::Peers(_)));
    has_peers
}

impl<'a> Regions<'a> {
    pub(super) fn atom(&mut self, atom: Atom<'a>) -> Formula {
        Formula::Atom(self.atoms.iter().position(|&other| other == atom).unwrap_or_else(|| {
            self.atoms.push(atom);
            self.atoms.len() - 1
        }))
    }

    pub(super) fn classes(&self, digits: Vars) -> Formula {
        Formula::Classes(self.case.classes.of(digits))
    }

    /// The cells of a region, if the layout settles them.
    fn fixed(&self, region: &Region) -> Option<Formula> {
        let layout =
            self.case.layout.filter(|it| region.vars().is_subset(it.bound()) && !region.has_places())?;
        Some(Formula::Among(layout.region(region, &Candidates::EMPTY)))
    }

    /// The cells of some cell variables and cell sets.
    pub(super) fn cells(&mut self, vars: Vars) -> Formula {
        let mut of = |var| self.fixed(&Region::cell(var)).unwrap_or_else(|| self.atom(Atom::Variable(var)));
        Formula::Any(vars.iter().map(&mut of).collect())
    }

    pub(super) fn houses(&mut self, house: HouseRef) -> Formula {
        self.fixed(&Region::Houses(house)).unwrap_or_else(|| match house.taken() {
            Some(kind) => self.atom(self.house_of(kind, house.var())),
            None => self.atom(Atom::Variable(house.var())),
        })
    }

    pub(super) fn house_of(&self, kind: HouseKind, cell: Var) -> Atom<'a> {
        Atom::HouseOf(kind, self.mates(kind, cell).iter().next().unwrap_or(cell))
    }

    /// The cell variable, and those that `same` premises put in its house of this kind.
    pub(super) fn mates(&self, kind: HouseKind, cell: Var) -> Vars {
        let cells = self.case.shape.vars_where(|kind| kind == Kind::Cell);
        let joined = |units: &[Unit]| {
            let mut mates = Vars::of(cell);
            loop {
                let with = |premise: &Premise| match *premise {
                    Premise::Same(unit, vars) if units.contains(&unit) && !(vars & mates).is_empty() => {
                        vars & cells
                    }
                    _ => Vars::EMPTY,
                };
                let more = mates | self.case.shape.premises().map(with).collect();
                if more == mates {
                    return mates;
                }
                mates = more;
            }
        };
        match kind {
            HouseKind::Row => joined(&[Unit::Row]),
            HouseKind::Col => joined(&[Unit::Col]),
            HouseKind::Block => {
                joined(&[Unit::Block, Unit::Band, Unit::Row]) & joined(&[Unit::Block, Unit::Stack, Unit::Col])
            }
        }
    }

    pub(super) fn add_sight(&mut self, first: Formula, second: Formula) {
        self.forbidden.push(first.clone() & second.clone());
        self.sights.push([first, second]);
    }

    /// One side of the cells of `region` whose digit is among `digits`.
    pub(super) fn holding(&mut self, digits: Vars, region: &'a Region, side: Side) -> Formula {
        self.classes(digits) & self.bound(region, side, self.case.classes.of(digits))
    }

    /// One side of `region`. It is right only for the cells whose digit is in one of `classes`.
    pub(super) fn bound(&mut self, region: &'a Region, side: Side, classes: u128) -> Formula {
        if let Some(cells) = self.fixed(region) {
            return cells;
        }
        let other_side = if side == Side::Inner { Side::Outer } else { Side::Inner };
        match region {
            Region::Grid => Formula::Among(Cells::ALL),
            Region::Cells(vars) => self.cells(*vars),
            Region::Houses(house) => self.houses(*house),
            Region::Union(all) => Formula::Any(all.iter().map(|it| self.bound(it, side, classes)).collect()),
            Region::Intersection(all) => {
                Formula::All(all.iter().map(|it| self.bound(it, side, classes)).collect())
            }
            Region::Except(kept, taken) => {
                self.bound(kept, side, classes) & !self.bound(taken, other_side, classes)
            }
            // A cell has or holds its own digit.
            Region::Places(digits, inner) if classes & !self.case.classes.of(*digits) == 0 => {
                self.bound(inner, side, classes)
            }
            Region::Places(digits, inner) if side == Side::Inner => {
                self.sure_places(*digits, inner) | self.atom(Atom::Term(region))
            }
            Region::Peers(inner) if side == Side::Inner => {
                self.sure_peers(inner) | self.atom(Atom::Term(region))
            }
            Region::Peers(_) | Region::Places(..) => self.exact_term(region),
        }
    }

    /// The cells of `region` that hold one of `digits` in the solution, or have one by a premise.
    fn sure_places(&mut self, digits: Vars, region: &'a Region) -> Formula {
        let singles = digits & self.case.shape.vars_where(|kind| kind == Kind::Digit);
        let having = |premise: &Premise| match premise {
            Premise::Holds { cells, how, digits } if how.requires() && !(*digits & singles).is_empty() => {
                cells.listed()
            }
            _ => Vars::EMPTY,
        };
        let having = self.cells(self.case.shape.premises().map(having).collect());
        (self.classes(digits) | having) & self.bound(region, Side::Inner, ANY_DIGIT)
    }

    /// The cells that see each member of `region` by a premise, or by sharing a house with it.
    fn sure_peers(&mut self, region: &'a Region) -> Formula {
        let others = region.terms().iter().filter(|term| !matches!(term, Region::Cells(_)));
        let mut of_members = Vec::new();
        for member in region.listed().iter().map(Region::cell).chain(others.cloned()) {
            let is_in = |all: &Region| match member {
                Region::Cells(vars) => vars.is_subset(all.listed()),
                _ => all.terms().contains(&member),
            };
            let mut seeing = Vec::from_iter(self.fixed(&Region::Peers(Box::new(member.clone()))));
            for premise in self.case.shape.premises() {
                match premise {
                    Premise::Sees(first, second) => {
                        // A side with `peers` of its own could lead back here.
                        let sides = [(first, second), (second, first)].into_iter();
                        let sides = sides.filter(|&(seer, seen)| is_in(seen) && !has_peers(seer));
                        seeing.extend(sides.map(|(seer, _)| self.bound(seer, Side::Inner, ANY_DIGIT)));
                    }
                    Premise::In(inner, Region::Houses(house))
                        if is_in(inner) && !self.case.shape.kind(house.var()).is_set() =>
                    {
                        let Region::Cells(vars) = member else { continue };
                        seeing.push(self.houses(*house) & !self.cells(vars));
                    }
                    _ => {}
                }
            }
            // A bound from inside may leave cells out, and a rule could give thousands of reasons.
            seeing.truncate(64);
            seeing.shrink_to_fit();
            of_members.push(Formula::Any(seeing));
        }
        Formula::All(of_members)
    }

    fn exact_term(&mut self, term: &'a Region) -> Formula {
        if self.exact_terms.contains(&term) {
            return self.atom(Atom::Term(term));
        }
        self.exact_terms.push(term);
        let atom = self.atom(Atom::Term(term));
        if let Region::Places(digits, inner) = term {
            let (least, most) = (self.sure_places(*digits, inner), self.bound(inner, Side::Outer, ANY_DIGIT));
            self.forbidden.extend([least & !atom.clone(), atom.clone() & !most]);
        } else if let Region::Peers(inner) = term {
            let seen = self.bound(inner, Side::Inner, ANY_DIGIT);
            let least = self.sure_peers(inner);
            self.forbidden.push(least & !atom.clone());
            self.add_sight(atom.clone(), seen);
        }
        atom
    }
}
