//! Words for the digits and cells of a case.

use crate::board::House;
use crate::certificate::counting::formula::{Formula, Type};
use crate::certificate::counting::problem::{Form, Group, Problem};
use crate::rule::{Kind, Rule, Sort, Vars, set_bits};

/// Puts the counting proof of one case into words.
pub(super) struct Narrator<'a> {
    pub(super) rule: &'a Rule,
    pub(super) problem: &'a Problem<'a>,
}

/// The index that a number of the certificate stands for. Those count from 1.
pub(super) fn index(number: &str) -> usize {
    number.parse::<usize>().map_or(0, |number| number - 1)
}

/// `a`, `a and b`, or `a, b and c`.
pub(super) fn listed(items: impl IntoIterator<Item = String>, word: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {word} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Words for a name in a certificate, such as `*`, `@r1c1`, `@b2` or `A`.
pub(super) fn place(name: &str) -> String {
    match name.strip_prefix('@') {
        Some(real) => real.parse::<House>().map_or(real.to_owned(), House::in_words),
        None if name == "*" => "the target".to_owned(),
        None if name.starts_with('#') => "the cells of a `peers` or `places`".to_owned(),
        None => name.to_owned(),
    }
}

impl Narrator<'_> {
    pub(super) fn names(&self, vars: Vars) -> impl Iterator<Item = String> + '_ {
        vars.iter().map(|var| self.problem.case.shape.variables[var].name.clone())
    }

    /// Words for one digit of a class.
    pub(super) fn digit(&self, class: usize) -> String {
        let case = self.problem.case;
        let vars = case.classes.iter().nth(class).map_or(Vars::EMPTY, |(_, vars)| vars);
        let (is_single, number) = (class < case.classes.singles.len(), class + 1);
        match self.names(vars & case.shape.vars_where(|kind| kind == Kind::Digit)).next() {
            Some(name) => name,
            None if case.wrong_digit == Some(class) => "that digit".to_owned(),
            None if is_single && vars.is_empty() => format!("another digit ({number})"),
            None if is_single => format!("a digit of {} ({number})", listed(self.names(vars), "and")),
            None if vars.is_empty() => "each other digit that the rule does not name".to_owned(),
            None => format!("each other digit of just {}", listed(self.names(vars), "and")),
        }
    }

    /// Words for the digits of some classes, one bit for each. It names whole digit sets where it can.
    pub(super) fn digits(&self, classes: u128) -> String {
        let case = self.problem.case;
        if case.classes.iter().all(|(class, _)| classes >> class & 1 == 1) {
            return "each digit".to_owned();
        }
        let (mut left, mut sets) = (classes, Vec::new());
        let wrong_digit = case.wrong_digit.map_or(0, |class| 1 << class);
        for set in case.shape.vars_where(|kind| kind == Kind::DigitSet).iter() {
            let (own, name) = (case.classes.of(Vars::of(set)), &case.shape.variables[set].name);
            if own & left & !wrong_digit != 0 && own & !classes & !wrong_digit == 0 {
                sets.push(format!("each {}digit of {name}", if own & !classes == 0 { "" } else { "other " }));
                left &= !own;
            }
        }
        listed(set_bits(left).map(|class| self.digit(class)).chain(sets), "and")
    }

    /// Words for the cells on one side of a `sees` that hold a digit of `class`.
    pub(super) fn side(&self, cells: &Formula, class: usize) -> String {
        let cells = cells.holding(class);
        let types: Vec<&Type> = self.problem.types.iter().filter(|it| cells.holds(it)).collect();
        let groups = |form: fn(Form) -> bool| self.problem.groups.iter().filter(move |it| form(it.form));
        let named = || groups(|form| form == Form::Cell).chain(groups(|form| form == Form::Set));
        let holds_all = |group: &&Group| types.iter().all(|it| group.cells.holds(it));
        let lies_within = |group: &&Group| {
            let mut own =
                self.problem.types.iter().filter(|it| it.class == class && group.cells.holds(it)).peekable();
            own.peek().is_some() && own.all(|it| cells.holds(it))
        };
        let inside: Vec<String> = named().filter(lies_within).map(|it| place(&it.name)).collect();
        match named().find(holds_all) {
            Some(group) if !types.is_empty() => place(&group.name),
            _ if inside.is_empty() => "the cells on one side".to_owned(),
            _ => listed(inside, "and"),
        }
    }

    /// The digit variables that share a digit in this case, as a clause to end a sentence.
    pub(super) fn coincidences(&self) -> String {
        let case = self.problem.case;
        let of_class = |vars: &Vars| {
            let singles = *vars & case.shape.vars_where(|kind| kind == Kind::Digit);
            let sets = *vars & case.shape.vars_where(|kind| kind.is_set() && kind.sort() == Sort::Digits);
            let equal = self.names(singles).collect::<Vec<_>>().join(" = ");
            match (singles.len(), sets.is_empty()) {
                (0, _) | (1, true) => None,
                (_, true) => Some(equal),
                (_, false) => Some(format!("{equal} is in {}", listed(self.names(sets), "and"))),
            }
        };
        let clauses = listed(case.classes.singles.iter().filter_map(of_class), "and");
        if clauses.is_empty() { clauses } else { format!(", where {clauses}") }
    }
}
