//! The types of a case, and the linear facts that every counterexample satisfies.

use super::cases::Case;
use super::formula::{Fact, Formula, Name, Quantity, Type};
use super::premises::Reading;
use super::regions::{Atom, UNITS};
use crate::board::{Cell, Cells, HouseKind, Houses};
use crate::certificate::CertificateError;
use crate::rule::{Kind, Var};

const MAX_TYPES: usize = 100_000;

pub(crate) struct Problem<'a> {
    pub(crate) case: Case<'a>,
    pub(crate) types: Vec<Type>,
    pub(crate) facts: Vec<Fact>,
    /// What a certificate can name: the atoms, and with a layout each real cell and house.
    pub(crate) groups: Vec<Group>,
    /// Each cell of one side sees each cell of the other.
    pub(crate) sights: Vec<[Formula; 2]>,
    pub(crate) not_given: Formula,
}

/// Cells with a name.
pub(crate) struct Group {
    pub(crate) name: String,
    pub(crate) cells: Formula,
    pub(crate) form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Cell,
    /// One house, of this kind if that is known.
    House(Option<HouseKind>),
    Houses(HouseKind, Var),
    /// Any cells.
    Set,
    /// A `peers` or `places` term.
    Term,
}

impl Form {
    pub(crate) const fn house_kind(self) -> Option<HouseKind> {
        match self {
            Self::House(kind) => kind,
            Self::Houses(kind, _) => Some(kind),
            _ => None,
        }
    }
}

impl Group {
    /// Whether it is a cell or house of the grid, and no atom.
    pub(crate) const fn is_real(&self) -> bool {
        matches!(self.cells, Formula::Among(_))
    }
}

impl<'a> Problem<'a> {
    pub(crate) fn new(case: Case<'a>, should_stop: &dyn Fn() -> bool) -> Result<Self, CertificateError> {
        let mut reading = Reading::new(case);
        let (types, groups) = (types(&reading, should_stop)?, groups(&reading));
        let units = groups.iter().filter(|it| matches!(it.form, Form::Cell | Form::House(_)));
        let mut cliques: Vec<_> = units.map(|it| it.cells.clone()).collect();
        // Cells that `same` puts in one house hold each digit at most once.
        for cell in case.shape.vars_where(|kind| kind == Kind::Cell && case.layout.is_none()).iter() {
            for (kind, _) in UNITS {
                let mates = reading.regions.mates(kind, cell);
                if mates.len() > 1 && mates.iter().next() == Some(cell) {
                    let cells = reading.regions.cells(mates);
                    reading.facts.extend(at_most_once(case, "same", &house_name(case, kind, cell), &cells));
                    cliques.push(cells);
                }
            }
        }
        let Reading { regions, facts, open, placed, .. } = reading;
        let not_given = Formula::Any([open, placed].concat());
        let mut problem = Self { case, types, facts, groups, sights: regions.sights, not_given };
        problem.add_facts_of_groups();
        problem.add_facts_of_sights(&cliques, should_stop)?;
        Ok(problem)
    }

    fn add_facts_of_groups(&mut self) {
        let classes = self.case.classes;
        let all_digits = [classes.total(u128::MAX, 1), vec![(-9, Quantity::One)]].concat();
        let mut facts = vec![Name::new("digits", 9, None).equals_zero(all_digits)];
        facts.extend(self.facts_of_houses(("grid", "9"), &Formula::GRID, None, 9));
        for Group { name, cells, form } in &self.groups {
            let count = |cells: Formula| (1, Quantity::Cells(cells));
            match *form {
                Form::Cell => {
                    let sum = vec![count(cells.clone()), (-1, Quantity::One)];
                    facts.push(Name::new("cell", name, None).equals_zero(sum));
                }
                Form::House(kind) => facts.extend(self.facts_of_houses(("house", name), cells, kind, 1)),
                Form::Houses(kind, var) => {
                    let times = |factor: i64, cells| vec![count(cells), (-factor, Quantity::Houses(var))];
                    facts.push(Name::new("houses", name, None).equals_zero(times(9, cells.clone())));
                    for class in 0..classes.singles.len() {
                        let sum = times(1, cells.holding(class));
                        facts.push(Name::new("houses", name, Some(class)).equals_zero(sum));
                    }
                    // The set holds a cell just if it holds the first cell of that house.
                    let at = |cell: Cells| Quantity::Cells(Formula::Among(cell) & cells.clone());
                    for cell in Cells::ALL.iter().filter(|_| self.case.layout.is_some()) {
                        let first = cell.house(kind).cells().first().filter(|&first| first != cell);
                        let name = Name::new("whole", format!("{name}:{cell}"), None);
                        let sum = first.map(|first| vec![(1, at(cell.into())), (-1, at(first.into()))]);
                        facts.extend(sum.map(|sum| name.equals_zero(sum)));
                    }
                }
                Form::Set | Form::Term => {}
            }
        }
        self.facts.extend(facts);
    }

    /// `count` houses of one kind hold each digit `count` times, and so many cells of each crossing line.
    pub(super) fn facts_of_houses(
        &self,
        (label, name): (&'static str, &str),
        cells: &Formula,
        kind: Option<HouseKind>,
        count: i64,
    ) -> Vec<Fact> {
        let classes = self.case.classes;
        let times = |cells, each| vec![(1, Quantity::Cells(cells)), (-count, each)];
        let of_class = |(class, _)| {
            Name::new(label, name, Some(class)).equals_zero(times(cells.holding(class), classes.size(class)))
        };
        let mut facts: Vec<Fact> = classes.iter().map(of_class).collect();
        let is_crossing = |other: &&Group| !other.is_real() && crosses(kind, other.form.house_kind());
        for other in self.groups.iter().filter(is_crossing) {
            let lines =
                if let Form::Houses(_, var) = other.form { Quantity::Houses(var) } else { Quantity::One };
            let name = Name::new(label, format!("{name}:{}", other.name), None);
            facts.push(name.equals_zero(times(cells.clone() & other.cells.clone(), lines)));
        }
        facts
    }

    /// Two pieces that see each other, each within a cell or house, hold each digit at most once.
    fn add_facts_of_sights(
        &mut self,
        cliques: &[Formula],
        should_stop: &dyn Fn() -> bool,
    ) -> Result<(), CertificateError> {
        const MAX_FACTS: usize = 50_000;
        let is_clique = |cells: &Formula| {
            let members: Vec<&Type> = self.types.iter().filter(|it| cells.holds(it)).collect();
            !members.is_empty() && cliques.iter().any(|clique| members.iter().all(|it| clique.holds(it)))
        };
        let pieces = |side: &Formula| -> Vec<(&str, Formula)> {
            if is_clique(side) {
                return vec![("", side.clone())];
            }
            let atoms =
                self.groups.iter().filter(|it| !it.is_real() && matches!(it.form, Form::Cell | Form::Set));
            let pieces = atoms.map(|it| (&*it.name, it.cells.clone() & side.clone()));
            pieces.filter(|(_, piece)| is_clique(piece)).collect()
        };
        for (sight, sides) in (1..).zip(&self.sights) {
            let [ours, theirs] = sides.each_ref().map(pieces);
            for (one, first) in &ours {
                for (other, second) in &theirs {
                    let (subject, both) = (format!("{sight}:{one}:{other}"), first.clone() | second.clone());
                    self.facts.extend(at_most_once(self.case, "sees", &subject, &both));
                }
                if self.facts.len() > MAX_FACTS {
                    return Err(CertificateError::Limit { limit: "50,000 facts in a case" });
                }
            }
            if should_stop() {
                return Err(CertificateError::Stopped);
            }
        }
        Ok(())
    }
}

pub(crate) fn crosses(one: Option<HouseKind>, other: Option<HouseKind>) -> bool {
    matches!(one.zip(other), Some((HouseKind::Row, HouseKind::Col) | (HouseKind::Col, HouseKind::Row)))
}

fn at_most_once(case: Case, kind: &'static str, subject: &str, cells: &Formula) -> Vec<Fact> {
    let sum = |class| vec![(1, case.classes.size(class)), (-1, Quantity::Cells(cells.holding(class)))];
    let fact = |(class, _)| Name::new(kind, subject, Some(class)).at_least_zero(sum(class));
    case.classes.iter().map(fact).collect()
}

/// Each choice of a place, a class and some atoms that no forbidden formula holds of.
fn types(reading: &Reading, should_stop: &dyn Fn() -> bool) -> Result<Vec<Type>, CertificateError> {
    let (case, atoms) = (reading.regions.case, reading.regions.atoms.len());
    if atoms > 128 {
        return Err(CertificateError::Limit { limit: "128 variables and phrases in a case" });
    }
    let mut forbidden = vec![Vec::new(); atoms + 1];
    reading.regions.forbidden.iter().for_each(|formula| forbidden[formula.atoms_needed()].push(formula));
    let places = if case.layout.is_some() { Cells::ALL } else { Cell::at(0, 0).into() };
    let at = |cell| case.classes.iter().map(move |(class, _)| Type { cell, class, atoms: 0 });
    let mut types: Vec<Type> = places.iter().flat_map(at).collect();
    for (atom, forbidden) in forbidden.iter().enumerate() {
        for formula in forbidden {
            if should_stop() {
                return Err(CertificateError::Stopped);
            }
            types.retain(|it| !formula.holds(it));
        }
        if types.len() > MAX_TYPES {
            return Err(CertificateError::Limit { limit: "100,000 types of cell in a case" });
        }
        if atom < atoms {
            types = types.iter().flat_map(|&it| [it, Type { atoms: it.atoms | 1 << atom, ..it }]).collect();
        }
    }
    Ok(types)
}

fn house_name(case: Case, kind: HouseKind, cell: Var) -> String {
    format!("{}({})", ["row", "col", "box"][kind as usize], case.shape.variables[cell].name)
}

fn groups(reading: &Reading) -> Vec<Group> {
    let case = reading.regions.case;
    let of_atom = |(index, atom): (usize, &Atom)| {
        let (name, form) = match *atom {
            Atom::Target => ("*".to_owned(), Form::Cell),
            Atom::HouseOf(kind, cell) => (house_name(case, kind, cell), Form::House(Some(kind))),
            Atom::Term(_) => (format!("#{}", index + 1), Form::Term),
            Atom::Variable(var) => {
                let form = match case.shape.kind(var) {
                    Kind::Cell => Form::Cell,
                    Kind::House(kind) => Form::House(kind),
                    Kind::HouseSet(kind) => Form::Houses(kind, var),
                    _ => Form::Set,
                };
                (case.shape.variables[var].name.clone(), form)
            }
        };
        Group { name, cells: Formula::Atom(index), form }
    };
    let mut groups: Vec<Group> = reading.regions.atoms.iter().enumerate().map(of_atom).collect();
    if case.layout.is_some() {
        let real = |name, cells, form| Group { name, cells: Formula::Among(cells), form };
        groups.extend(Cells::ALL.iter().map(|it| real(format!("@{it}"), it.into(), Form::Cell)));
        groups.extend(
            Houses::ALL.iter().map(|it| real(format!("@{it}"), it.cells(), Form::House(Some(it.kind())))),
        );
    }
    groups
}
