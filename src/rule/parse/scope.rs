//! The declared variables, and lists of their names.

use super::tokens::{Token, Tokens};
use crate::board::{Cell, House};
use crate::rule::diagnostic::{Diagnostic, Place, nearest};
use crate::rule::syntax::Variable;
use crate::rule::vars::MAX_VARS;
use crate::rule::{Kind, Sort, Var, Vars};

/// The words that begin a statement, and cannot be names.
pub(super) const STATEMENTS: [&str; 15] = [
    "rule",
    "assume",
    "digits",
    "cells",
    "rows",
    "cols",
    "boxes",
    "houses",
    "same",
    "different",
    "remove",
    "place",
    "impossible",
    "one",
    "picture",
];

/// The words that end a list of names, and cannot be names.
const LINKS: [&str; 7] = ["sees", "in", "has", "within", "placed", "only", "except"];

/// These begin a statement or end a region too, unless a cell or a house has been given that name.
pub(super) const NEWER_STATEMENTS: [&str; 8] =
    ["digitsets", "cellsets", "rowsets", "colsets", "boxsets", "may", "part", "known"];
const NEWER_LINKS: [&str; 5] = ["and", "lacks", "open", "given", "solved"];

/// Where a variable is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placed {
    Cell(Cell),
    /// A row or a column of a block.
    Line(House),
}

#[derive(Default)]
pub(super) struct Scope {
    pub(super) variables: Vec<Variable>,
    /// The variables that stand for places, with where each is drawn.
    pub(super) placed: Vec<(Var, Placed)>,
    pub(super) has_picture: bool,
    pub(super) repeated_terms: Vec<Place>,
}

pub(super) const fn described(kind: Kind) -> &'static str {
    match kind {
        Kind::Digit => "a digit",
        Kind::Cell => "a cell",
        Kind::House(_) => "a house",
        Kind::DigitSet => "a set of digits",
        Kind::CellSet => "a set of cells",
        Kind::HouseSet(_) => "a set of houses",
    }
}

impl Scope {
    pub(super) fn find(&self, name: &str) -> Option<Var> {
        self.variables.iter().position(|variable| variable.name == name)
    }

    pub(super) fn kind(&self, var: Var) -> Kind {
        self.variables[var].kind
    }

    /// Whether `word` keeps whatever meaning the language gives it, since no cell or house has that name.
    pub(super) fn is_keyword(&self, word: &str) -> bool {
        self.find(word).is_none_or(|var| self.kind(var).sort() == Sort::Digits)
    }

    /// Whether `word` ends a list of regions.
    pub(super) fn is_link(&self, word: &str) -> bool {
        LINKS.contains(&word) || (NEWER_LINKS.contains(&word) && self.is_keyword(word))
    }

    pub(super) fn declare(&mut self, name: Token, kind: Kind) -> Result<Var, Diagnostic> {
        if !name.is_word() {
            return Err(name.is_not("a name"));
        }
        if STATEMENTS.contains(&name.text) || LINKS.contains(&name.text) {
            return Err(name.place.says(format!("{name} is a word of the language, and cannot be a name")));
        }
        if let Some(earlier) = self.find(name.text) {
            let line = self.variables[earlier].declared_at.line;
            return Err(name.place.says(format!("{name} is already declared on line {line}")));
        }
        if self.variables.len() == MAX_VARS {
            return Err(name.place.says(format!("{name} is over the limit of {MAX_VARS} variables")));
        }
        let (name, declared_at) = (name.text.to_owned(), name.place);
        self.variables.push(Variable { name, kind, overlaps: Vars::EMPTY, declared_at, is_place: false });
        Ok(self.variables.len() - 1)
    }

    /// The variable for a single place.
    pub(super) fn draw(&mut self, cell: Cell, place: Place) -> Result<Var, Diagnostic> {
        self.variable_at(Placed::Cell(cell), Token { text: &cell.to_string(), place }, Kind::Cell)
    }

    /// The variable for a place or a line, which its first use declares.
    pub(super) fn variable_at(&mut self, at: Placed, name: Token, kind: Kind) -> Result<Var, Diagnostic> {
        if let Some(&(var, _)) = self.placed.iter().find(|(_, other)| *other == at) {
            return Ok(var);
        }
        let var = self.declare(name, kind)?;
        self.variables[var].is_place = true;
        self.placed.push((var, at));
        Ok(var)
    }

    /// `may overlap u v w`.
    pub(super) fn allow_overlap(&mut self, tokens: &mut Tokens) -> Result<(), Diagnostic> {
        tokens.expect("may")?;
        tokens.expect("overlap")?;
        let first = self.resolve(tokens.take(), "a variable", |_| true)?;
        let sort = self.kind(first).sort();
        let what = match sort {
            Sort::Digits => "a digit or a set of digits",
            Sort::Cells => "a cell or a set of cells",
            Sort::Houses => "a house or a set of houses",
        };
        let start = tokens.peek();
        let others =
            self.list(tokens, |scope, name| scope.resolve(name, what, |kind| kind.sort() == sort))?;
        if others.contains(first) {
            return Err(start.place.says(format!("`{}` is listed twice", self.variables[first].name)));
        }
        others.with(first).iter().for_each(|var| self.overlap(var, others.with(first)));
        Ok(())
    }

    pub(super) fn overlap(&mut self, var: Var, others: Vars) {
        for other in others.without(var).iter() {
            self.variables[var].overlaps = self.variables[var].overlaps.with(other);
            self.variables[other].overlaps = self.variables[other].overlaps.with(var);
        }
    }

    fn names(&self, fits: impl Fn(Kind) -> bool) -> impl Iterator<Item = &str> {
        self.variables.iter().filter(move |variable| fits(variable.kind)).map(|variable| &*variable.name)
    }

    /// The names that can stand in a region.
    pub(super) fn region_names(&self) -> impl Iterator<Item = &str> {
        self.names(|kind| kind.sort() != Sort::Digits).chain(["grid"])
    }

    /// The variable called `name`, which must be `what`. A place such as `r1c2` becomes one.
    pub(super) fn resolve(
        &mut self,
        name: Token,
        what: &str,
        fits: impl Fn(Kind) -> bool,
    ) -> Result<Var, Diagnostic> {
        if !name.is_word() || LINKS.contains(&name.text) {
            return Err(name.is_not(what));
        }
        let var = match (self.find(name.text), name.text.parse::<Cell>()) {
            (Some(var), _) => var,
            (None, Ok(it)) => self.find(&it.to_string()).map_or_else(|| self.draw(it, name.place), Ok)?,
            (None, Err(_)) => {
                let error = name.place.says(format!("{name} is not declared as {what}"));
                return Err(error.suggesting(nearest(name.text, self.names(fits))));
            }
        };
        let (kind, place) = (self.kind(var), name.place);
        let misfit = || place.says(format!("{name} is {}, but {what} belongs here", described(kind)));
        if fits(kind) { Ok(var) } else { Err(misfit()) }
    }

    pub(super) fn cell(&mut self, name: Token) -> Result<Var, Diagnostic> {
        self.resolve(name, "a cell", |kind| kind == Kind::Cell)
    }

    /// A digit or a set of digits.
    pub(super) fn digit(&mut self, name: Token) -> Result<Var, Diagnostic> {
        self.resolve(name, "a digit", |kind| kind.sort() == Sort::Digits).map_err(|error| {
            let letters: Vec<String> = name.text.chars().map(String::from).collect();
            let is_run_together =
                letters.len() > 1 && letters.iter().all(|letter| self.find(letter).is_some());
            if is_run_together { error.suggesting(Some(letters.join(" "))) } else { error }
        })
    }

    /// One or more single cells.
    pub(super) fn cells(&mut self, tokens: &mut Tokens) -> Result<Vars, Diagnostic> {
        self.list(tokens, Self::cell)
    }

    /// `{a b D}`.
    pub(super) fn digits(&mut self, tokens: &mut Tokens) -> Result<Vars, Diagnostic> {
        tokens.expect("{")?;
        let digits = self.list(tokens, Self::digit)?;
        tokens.expect("}").map(|()| digits)
    }

    /// `{a}`.
    pub(super) fn one_digit(&mut self, tokens: &mut Tokens) -> Result<Var, Diagnostic> {
        tokens.expect("{")?;
        let name = tokens.take();
        let digit = self.digit(name)?;
        if self.kind(digit).is_set() {
            return Err(name.place.says(format!("{name} is a set of digits, but a cell holds one digit")));
        }
        let close = tokens.take();
        if close.text == "}" { Ok(digit) } else { Err(close.is_not("`}`, since a cell holds one digit")) }
    }

    fn list(
        &mut self,
        tokens: &mut Tokens,
        member: impl Fn(&mut Self, Token) -> Result<Var, Diagnostic>,
    ) -> Result<Vars, Diagnostic> {
        let mut vars = Vars::of(member(self, tokens.take())?);
        while tokens.peek().is_word() && !LINKS.contains(&tokens.peek().text) {
            let name = tokens.take();
            let var = member(self, name)?;
            if vars.contains(var) {
                return Err(name.place.says(format!("{name} is listed twice")));
            }
            vars = vars.with(var);
        }
        Ok(vars)
    }

    /// An unknown word in a region may be a slip for the word that ends it.
    pub(super) fn or_misspelled_link(&self, name: Token, error: Diagnostic) -> Diagnostic {
        let is_explained = error.suggestion().is_some() || self.find(name.text).is_some();
        if is_explained || error.column() != name.place.column {
            return error;
        }
        error.suggesting(nearest(name.text, LINKS.into_iter().chain(NEWER_LINKS).chain(["grid"])))
    }
}
