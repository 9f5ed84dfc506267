//! Renaming a rule's variables, and exchanging its rows and columns, as a witness may do.

use super::region::{HouseRef, Region};
use super::syntax::{Action, Conclusion, Kind, Options, Premise, Shape, Size, Unit};
use super::vars::{Var, Vars};
use crate::board::HouseKind;

impl Shape {
    /// This with each variable replaced by its image in the premises and the conclusion.
    pub(crate) fn renamed(&self, image: impl Fn(Var) -> Var) -> Self {
        Rewrite { image: &image, transposes: false }.shape(self)
    }

    /// This with rows and columns exchanged.
    pub(crate) fn transposed(&self) -> Self {
        let across = |kind| match kind {
            HouseKind::Row => HouseKind::Col,
            HouseKind::Col => HouseKind::Row,
            HouseKind::Block => HouseKind::Block,
        };
        let mut shape = Rewrite { image: &|var| var, transposes: true }.shape(self);
        for variable in &mut shape.variables {
            variable.kind = match variable.kind {
                Kind::House(kind) => Kind::House(kind.map(across)),
                Kind::HouseSet(kind) => Kind::HouseSet(across(kind)),
                other => other,
            };
        }
        shape
    }
}

pub(crate) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_unstable();
    items.dedup();
    items
}

struct Rewrite<'a> {
    image: &'a dyn Fn(Var) -> Var,
    transposes: bool,
}

impl Rewrite<'_> {
    fn shape(&self, shape: &Shape) -> Shape {
        let mut shape = shape.clone();
        shape.premises.iter_mut().for_each(|stated| self.premise(&mut stated.premise));
        match &mut shape.conclusion {
            Conclusion::Actions(actions) => actions.iter_mut().for_each(|action| self.action(action)),
            Conclusion::Impossible => {}
            Conclusion::OneOf(options) => self.options(options),
            Conclusion::SameDigits(first, second) => {
                (*first, *second) = (self.region(first), self.region(second))
            }
        }
        shape
    }

    fn premise(&self, premise: &mut Premise) {
        match premise {
            Premise::Same(unit, cells) | Premise::Different(unit, cells) => {
                (*unit, *cells) = (self.unit(*unit), self.vars(*cells))
            }
            Premise::Sees(first, second) | Premise::In(first, second) => {
                (*first, *second) = (self.region(first), self.region(second))
            }
            Premise::Open(cells) => *cells = self.region(cells),
            Premise::Holds { cells, digits, .. }
            | Premise::Lacks { cells, digits }
            | Premise::SolvedOnly { digits, region: cells } => {
                (*cells, *digits) = (self.region(cells), self.vars(*digits));
            }
            Premise::Only { digits, house, region } => {
                (*digits, *house, *region) = (self.vars(*digits), self.house(*house), self.region(region))
            }
            Premise::Sizes(sizes) => {
                for (_, size) in &mut sizes.terms {
                    match size {
                        Size::Members(set) => *set = (self.image)(*set),
                        Size::Cells(region) => *region = self.region(region),
                    }
                }
                sizes.terms.sort_by(|one, other| one.1.cmp(&other.1));
            }
            Premise::Known(options) => self.options(options),
        }
    }

    fn options(&self, options: &mut Options) {
        *options = sorted(options.iter().map(|(digits, cells)| (self.vars(*digits), self.region(cells))));
    }

    fn action(&self, action: &mut Action) {
        match action {
            Action::Remove(digits, region) => (*digits, *region) = (self.vars(*digits), self.region(region)),
            Action::Place { digit, cell } => (*digit, *cell) = ((self.image)(*digit), (self.image)(*cell)),
        }
    }

    fn region(&self, region: &Region) -> Region {
        let boxed = |inner| Box::new(self.region(inner));
        match region {
            Region::Grid => Region::Grid,
            Region::Cells(cells) => Region::Cells(self.vars(*cells)),
            Region::Houses(house) => Region::Houses(self.house(*house)),
            Region::Peers(inner) => Region::Peers(boxed(inner)),
            Region::Places(digits, inner) => Region::Places(self.vars(*digits), boxed(inner)),
            Region::Union(all) => Region::union(all.iter().map(|inner| self.region(inner))),
            Region::Intersection(all) => Region::intersection(all.iter().map(|inner| self.region(inner))),
            Region::Except(kept, taken) => Region::Except(boxed(kept), boxed(taken)),
        }
    }

    fn house(&self, house: HouseRef) -> HouseRef {
        let var = (self.image)(house.var());
        match (house, self.transposes) {
            (HouseRef::Named(_), _) => HouseRef::Named(var),
            (HouseRef::RowOf(_), false) | (HouseRef::ColOf(_), true) => HouseRef::RowOf(var),
            (HouseRef::ColOf(_), false) | (HouseRef::RowOf(_), true) => HouseRef::ColOf(var),
            (HouseRef::BlockOf(_), _) => HouseRef::BlockOf(var),
        }
    }

    const fn unit(&self, unit: Unit) -> Unit {
        match (unit, self.transposes) {
            (Unit::Row, true) => Unit::Col,
            (Unit::Col, true) => Unit::Row,
            (Unit::Band, true) => Unit::Stack,
            (Unit::Stack, true) => Unit::Band,
            _ => unit,
        }
    }

    fn vars(&self, vars: Vars) -> Vars {
        vars.iter().map(self.image).collect()
    }
}
