//! The cases of a counting proof: a layout or none, a way to be wrong, and the classes of digits.

use super::formula::{Quantity, Sum};
use crate::certificate::{CertificateError, cases};
use crate::rule::{Action, Bindings, Conclusion, Kind, Options, Region, Shape, Var, Vars};
use std::ops::ControlFlow::{self, Break, Continue};

/// With nine single digits, the classes then fit in 128 bits.
const MAX_SET_CLASSES: usize = 119;

/// How a part is divided into cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// With no layout.
    Types,
    /// By the layouts of its single cells and houses.
    Layouts,
    /// By those, and with each digit in a class of its own.
    Digits,
}

impl Method {
    pub(crate) const ALL: [Self; 3] = [Self::Types, Self::Layouts, Self::Digits];

    pub(crate) const fn as_str(self) -> &'static str {
        match self {
            Self::Types => "types",
            Self::Layouts => "layouts",
            Self::Digits => "digits",
        }
    }
}

/// One supposed counterexample, which a tree of steps must rule out.
#[derive(Clone, Copy)]
pub(crate) struct Case<'a> {
    pub(crate) shape: &'a Shape,
    pub(crate) assumes_unique: bool,
    /// The places of the single cells and houses, if the case fixes them.
    pub(crate) layout: Option<&'a Bindings>,
    pub(crate) denial: Denial<'a>,
    pub(crate) classes: &'a Classes,
    /// The single class of the digit that the denial speaks of, if it speaks of one.
    pub(crate) wrong_digit: Option<usize>,
}

/// One way in which a conclusion could be false.
#[derive(Clone, Copy)]
pub(crate) enum Denial<'a> {
    /// An open cell of the region, the target, holds one of these digits.
    Removes(Vars, &'a Region),
    /// The cell does not hold the digit.
    Misplaces { digit: Var, cell: Var },
    /// No option is true.
    NoneOf(&'a Options),
    /// The first region holds some digit more often than the second.
    Exceeds(&'a Region, &'a Region),
}

/// A division of the digits. Each class is written as the digit variables and sets that hold its digits.
#[derive(Clone, Debug, Default)]
pub(crate) struct Classes {
    /// Each of these has just one digit. They are numbered first.
    pub(crate) singles: Vec<Vars>,
    /// The other digits, by the sets that hold them. Each class has any number.
    pub(crate) others: Vec<Vars>,
}

impl Classes {
    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, Vars)> + '_ {
        self.singles.iter().chain(&self.others).copied().enumerate()
    }

    /// One bit for each class whose digits are among `digits`.
    pub(crate) fn of(&self, digits: Vars) -> u128 {
        self.iter().filter(|(_, vars)| !(*vars & digits).is_empty()).map(|(class, _)| 1 << class).sum()
    }

    pub(crate) fn size(&self, class: usize) -> Quantity {
        if class < self.singles.len() { Quantity::One } else { Quantity::Digits(class) }
    }

    /// The number of digits in some classes.
    pub(super) fn total(&self, classes: u128, factor: i64) -> Sum {
        let chosen = self.iter().filter(|(class, _)| classes >> class & 1 == 1);
        chosen.map(|(class, _)| (factor, self.size(class))).collect()
    }

    fn with_single(&self, vars: Vars) -> Option<Self> {
        (self.singles.len() < 9)
            .then(|| Self { singles: [&self.singles[..], &[vars]].concat(), ..self.clone() })
    }
}

pub(crate) fn denials(shape: &Shape) -> Vec<Denial<'_>> {
    static NO_OPTIONS: Options = Vec::new();
    fn of_action(action: &Action) -> Denial<'_> {
        match *action {
            Action::Remove(digits, ref region) => Denial::Removes(digits, region),
            Action::Place { digit, cell } => Denial::Misplaces { digit, cell },
        }
    }
    match &shape.conclusion {
        Conclusion::Actions(actions) => actions.iter().map(of_action).collect(),
        Conclusion::Impossible => vec![Denial::NoneOf(&NO_OPTIONS)],
        Conclusion::OneOf(options) => vec![Denial::NoneOf(options)],
        Conclusion::SameDigits(first, second) => {
            vec![Denial::Exceeds(first, second), Denial::Exceeds(second, first)]
        }
    }
}

/// The cases of one part.
#[derive(Clone, Copy)]
pub(crate) struct Listing<'a> {
    pub(crate) shape: &'a Shape,
    pub(crate) assumes_unique: bool,
    pub(crate) method: Method,
    pub(crate) should_stop: &'a dyn Fn() -> bool,
}

type Visit<'a, E> = &'a mut dyn FnMut(&Classes) -> Result<(), E>;

impl Listing<'_> {
    /// Calls `visit` with each case in the order that certificates number them, until it fails.
    pub(crate) fn each<E: From<CertificateError>>(
        &self,
        visit: &mut dyn FnMut(Case) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.method == Method::Types {
            return self.each_in(None, visit);
        }
        let in_layout =
            |layout: &Bindings| self.each_in(Some(layout), visit).err().map_or(Continue(()), Break);
        match cases::layouts(self.shape, &Bindings::NONE, self.should_stop, in_layout) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(error) => Err(error.unwrap_or(CertificateError::Stopped.into())),
        }
    }

    /// The cases with one layout, or with none.
    pub(crate) fn each_in<E: From<CertificateError>>(
        &self,
        layout: Option<&Bindings>,
        visit: &mut dyn FnMut(Case) -> Result<(), E>,
    ) -> Result<(), E> {
        let (shape, assumes_unique) = (self.shape, self.assumes_unique);
        let start = Classes { singles: Vec::new(), others: self.set_classes()? };
        let singles: Vec<Var> = shape.vars_where(|kind| kind == Kind::Digit).iter().collect();
        for denial in denials(shape) {
            let mut visit_with = |classes: &Classes, wrong_digit| {
                self.spell_out(classes, 0, &mut |classes| {
                    visit(Case { shape, assumes_unique, layout, denial, classes, wrong_digit })
                })
            };
            self.place(&singles, &start, &mut |classes| {
                let is_covered = |vars: Vars| match denial {
                    Denial::Removes(digits, _) => !(vars & digits).is_empty(),
                    _ => true,
                };
                if matches!(denial, Denial::Misplaces { .. } | Denial::NoneOf(_)) {
                    return visit_with(classes, None);
                }
                for (class, vars) in classes.iter().filter(|&(_, vars)| is_covered(vars)) {
                    if class < classes.singles.len() {
                        visit_with(classes, Some(class))?;
                    } else if let Some(more) = classes.with_single(vars) {
                        visit_with(&more, Some(classes.singles.len()))?;
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    fn may_join(&self, var: Var, class: Vars) -> bool {
        (self.shape.rivals(var) & class).is_empty()
    }

    /// Each choice of digit sets that may all share a digit. The first is the choice of none.
    fn set_classes(&self) -> Result<Vec<Vars>, CertificateError> {
        let mut classes = vec![Vars::EMPTY];
        for set in self.shape.vars_where(|kind| kind == Kind::DigitSet).iter() {
            let joined =
                classes.iter().filter(|&&class| self.may_join(set, class)).map(|class| class.with(set));
            classes.extend(joined.collect::<Vec<_>>());
            if classes.len() > MAX_SET_CLASSES {
                return Err(CertificateError::Limit { limit: "119 ways in which digit sets overlap" });
            }
        }
        Ok(classes)
    }

    /// Each way to make each digit variable an earlier one's digit, or a new digit of some class.
    fn place<E: From<CertificateError>>(
        &self,
        left: &[Var],
        classes: &Classes,
        visit: Visit<E>,
    ) -> Result<(), E> {
        if (self.should_stop)() {
            return Err(CertificateError::Stopped.into());
        }
        let Some((&var, later)) = left.split_first() else { return visit(classes) };
        for &vars in classes.others.iter().filter(|&&vars| self.may_join(var, vars)) {
            classes.with_single(vars.with(var)).map_or(Ok(()), |more| self.place(later, &more, visit))?;
        }
        for class in (0..classes.singles.len()).filter(|&class| self.may_join(var, classes.singles[class])) {
            let mut joined = classes.clone();
            joined.singles[class] = joined.singles[class].with(var);
            self.place(later, &joined, visit)?;
        }
        Ok(())
    }

    /// For [`Method::Digits`], each way to take the digits that are left from the classes from `first` on.
    fn spell_out<E>(&self, classes: &Classes, first: usize, visit: Visit<E>) -> Result<(), E> {
        if self.method != Method::Digits {
            return visit(classes);
        }
        if classes.singles.len() == 9 {
            return visit(&Classes { others: Vec::new(), ..classes.clone() });
        }
        (first..classes.others.len()).try_for_each(|next| {
            let more = classes.with_single(classes.others[next]);
            more.map_or(Ok(()), |more| self.spell_out(&more, next, visit))
        })
    }
}
