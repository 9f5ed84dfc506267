//! Renaming a rule's variables, and exchanging its rows and columns, as a witness may do.

use super::region::{HouseRef, Region};
use super::syntax::{Action, Conclusion, Kind, Options, Premise, Shape, Size, Sizes, Unit};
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
        shape.premises.iter_mut().for_each(|stated| stated.premise = self.premise(&stated.premise));
        shape.conclusion = match &shape.conclusion {
            Conclusion::Actions(actions) => {
                Conclusion::Actions(actions.iter().map(|it| self.action(it)).collect())
            }
            Conclusion::Impossible => Conclusion::Impossible,
            Conclusion::OneOf(options) => Conclusion::OneOf(self.options(options)),
            Conclusion::SameDigits(first, second) => {
                Conclusion::SameDigits(self.region(first), self.region(second))
            }
        };
        shape
    }

    fn premise(&self, premise: &Premise) -> Premise {
        let (vars, region) = (|vars: &Vars| self.vars(*vars), |region| self.region(region));
        match premise {
            Premise::Same(unit, cells) => Premise::Same(self.unit(*unit), vars(cells)),
            Premise::Different(unit, cells) => Premise::Different(self.unit(*unit), vars(cells)),
            Premise::Sees(first, second) => Premise::Sees(region(first), region(second)),
            Premise::In(inner, outer) => Premise::In(region(inner), region(outer)),
            Premise::Holds { cells, how, digits } => {
                Premise::Holds { cells: region(cells), how: *how, digits: vars(digits) }
            }
            Premise::Open(cells) => Premise::Open(region(cells)),
            Premise::Lacks { cells, digits } => Premise::Lacks { cells: region(cells), digits: vars(digits) },
            Premise::Only { digits, house, region: cells } => {
                Premise::Only { digits: vars(digits), house: self.house(*house), region: region(cells) }
            }
            Premise::SolvedOnly { digits, region: cells } => {
                Premise::SolvedOnly { digits: vars(digits), region: region(cells) }
            }
            Premise::Sizes(sizes) => {
                let mut terms: Vec<_> =
                    sizes.terms.iter().map(|(factor, size)| (*factor, self.size(size))).collect();
                terms.sort_by(|one, other| one.1.cmp(&other.1));
                Premise::Sizes(Sizes { terms, ..*sizes })
            }
            Premise::Known(options) => Premise::Known(self.options(options)),
        }
    }

    fn size(&self, size: &Size) -> Size {
        match size {
            Size::Members(set) => Size::Members((self.image)(*set)),
            Size::Cells(region) => Size::Cells(self.region(region)),
        }
    }

    fn options(&self, options: &Options) -> Options {
        sorted(options.iter().map(|(digits, cells)| (self.vars(*digits), self.region(cells))))
    }

    fn action(&self, action: &Action) -> Action {
        match *action {
            Action::Remove(digits, ref region) => Action::Remove(self.vars(digits), self.region(region)),
            Action::Place { digit, cell } => {
                Action::Place { digit: (self.image)(digit), cell: (self.image)(cell) }
            }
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
