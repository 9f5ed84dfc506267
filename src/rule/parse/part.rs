//! Reading the statements of a rule, or of one of its parts.

use super::scope::{NEWER_STATEMENTS, STATEMENTS, Scope};
use super::tokens::{Token, Tokens};
use super::{picture, sizes};
use crate::board::HouseKind;
use crate::rule::diagnostic::{Diagnostic, Place, nearest};
use crate::rule::{Action, Conclusion, Holding, Kind, Premise, Region, Shape, Stated, Unit, Var, Vars};

const DECLARATIONS: [(&str, Kind); 11] = [
    ("digits", Kind::Digit),
    ("cells", Kind::Cell),
    ("rows", Kind::House(Some(HouseKind::Row))),
    ("cols", Kind::House(Some(HouseKind::Col))),
    ("boxes", Kind::House(Some(HouseKind::Block))),
    ("houses", Kind::House(None)),
    ("digitsets", Kind::DigitSet),
    ("cellsets", Kind::CellSet),
    ("rowsets", Kind::HouseSet(HouseKind::Row)),
    ("colsets", Kind::HouseSet(HouseKind::Col)),
    ("boxsets", Kind::HouseSet(HouseKind::Block)),
];

pub(crate) const HOLDINGS: [(&str, Holding); 6] = [
    ("=", Holding::Exactly),
    ("has", Holding::AtLeast),
    ("within", Holding::AtMost),
    ("placed", Holding::Placed),
    ("given", Holding::Given),
    ("solved", Holding::Solved),
];

pub(crate) const UNITS: [(&str, Unit); 5] = [
    ("row", Unit::Row),
    ("col", Unit::Col),
    ("box", Unit::Block),
    ("band", Unit::Band),
    ("stack", Unit::Stack),
];

pub(super) struct Part<'a> {
    /// The name of the part, or of the rule if it has no parts.
    name: Token<'a>,
    /// Whether it began with `part`.
    pub(super) is_named: bool,
    pub(super) scope: Scope,
    pub(super) first_statement: Option<Place>,
    pub(super) first_known: Option<Place>,
    premises: Vec<Stated>,
    conclusion: Option<Conclusion>,
    /// The cell of each `place`.
    placements: Vec<(Var, Place)>,
}

impl<'a> Part<'a> {
    pub(super) fn new(name: Token<'a>, is_named: bool) -> Self {
        let (scope, first_statement, first_known, premises, conclusion, placements) = Default::default();
        Self { name, is_named, scope, first_statement, first_known, premises, conclusion, placements }
    }

    pub(super) fn statement(
        &mut self,
        tokens: &mut Tokens<'a>,
        later_lines: &mut impl Iterator<Item = Tokens<'a>>,
    ) -> Result<(), Diagnostic> {
        let first = tokens.peek();
        self.first_statement.get_or_insert(first.place);
        let keyword = if self.scope.is_keyword(first.text) { first.text } else { "" };
        if let Some(&(_, kind)) = DECLARATIONS.iter().find(|(word, _)| *word == keyword) {
            tokens.take();
            return self.declare(tokens, kind);
        }
        let premise = match keyword {
            "may" => return self.scope.allow_overlap(tokens),
            "picture" => {
                tokens.take();
                tokens.expect_end()?;
                self.premises.extend(picture::read(&mut self.scope, first.place, later_lines)?);
                return Ok(());
            }
            "remove" | "place" | "impossible" | "one" => return self.conclude(tokens),
            "same" if tokens.peek_second().text == "digits" => return self.conclude(tokens),
            "same" | "different" => self.compare(tokens)?,
            "known" => {
                self.first_known.get_or_insert(tokens.take().place);
                Premise::Known(self.scope.options(tokens)?)
            }
            "{" => self.about_digits(tokens)?,
            _ if sizes::begins(tokens) => Premise::Sizes(sizes::read(&mut self.scope, tokens)?),
            _ => self.about_cells(tokens)?,
        };
        self.premises.push(Stated { line: Some(tokens.line()), premise });
        Ok(())
    }

    fn declare(&mut self, tokens: &mut Tokens, kind: Kind) -> Result<(), Diagnostic> {
        loop {
            self.scope.declare(tokens.take(), kind)?;
            if tokens.is_empty() {
                return Ok(());
            }
        }
    }

    /// `same UNIT CELLS` or `different UNIT CELLS`.
    fn compare(&mut self, tokens: &mut Tokens) -> Result<Premise, Diagnostic> {
        let is_same = tokens.take().text == "same";
        let is_digits = is_same && nearest(tokens.peek().text, ["digits"]).is_some();
        let unit = tokens
            .choose(&UNITS)
            .map_err(|error| if is_digits { error.suggesting(Some("digits")) } else { error })?;
        let cells = self.scope.cells(tokens)?;
        if cells.len() < 2 {
            return Err(tokens.peek().is_not("a second cell"));
        }
        Ok(if is_same { Premise::Same(unit, cells) } else { Premise::Different(unit, cells) })
    }

    /// `{a b} in HOUSE only REGION` or `{a b} solved only REGION`.
    fn about_digits(&mut self, tokens: &mut Tokens) -> Result<Premise, Diagnostic> {
        let digits = self.scope.digits(tokens)?;
        let has_house = tokens.choose(&[("in", true), ("solved", false)])?;
        let house = if has_house { Some(self.scope.house(tokens)?) } else { None };
        tokens.expect("only")?;
        let region = self.scope.region(tokens)?;
        Ok(match house {
            Some(house) => Premise::Only { digits, house, region },
            None => Premise::SolvedOnly { digits, region },
        })
    }

    /// A premise that begins with a region.
    fn about_cells(&mut self, tokens: &mut Tokens) -> Result<Premise, Diagnostic> {
        const LINKS: [&str; 10] =
            ["=", "has", "within", "lacks", "open", "placed", "given", "solved", "sees", "in"];
        let first = tokens.peek();
        if !self.scope.begins_region(tokens) {
            let known = self.scope.region_names().chain(STATEMENTS).chain(NEWER_STATEMENTS);
            let error = first.place.says(format!("{first} is neither a statement nor a declared cell"));
            return Err(error.suggesting(nearest(first.text, known).filter(|_| first.is_word())));
        }
        let cells = self.scope.region(tokens)?;
        let link = tokens.take();
        let how = match link.text {
            "sees" => {
                let others = self.scope.region(tokens)?;
                if (cells.listed() & others.listed()).iter().any(|var| self.scope.kind(var) == Kind::Cell) {
                    return Err(link.place.says("no cell sees itself"));
                }
                return Ok(Premise::Sees(cells, others));
            }
            "in" => return Ok(Premise::In(cells, self.scope.region(tokens)?)),
            "open" => return Ok(Premise::Open(cells)),
            "lacks" => return Ok(Premise::Lacks { cells, digits: self.scope.digits(tokens)? }),
            word => HOLDINGS.iter().find(|it| it.0 == word).ok_or_else(|| link.is_none_of(&LINKS))?.1,
        };
        if !how.is_filled() {
            return Ok(Premise::Holds { cells, how, digits: self.scope.digits(tokens)? });
        }
        if !matches!(cells, Region::Cells(_)) {
            return Err(link.place.says(format!("{link} takes only cells and sets of cells before it")));
        }
        Ok(Premise::Holds { cells, how, digits: Vars::of(self.scope.one_digit(tokens)?) })
    }

    fn conclude(&mut self, tokens: &mut Tokens) -> Result<(), Diagnostic> {
        let place = tokens.peek().place;
        let conclusion = self.conclusion(tokens)?;
        let not_alone = "`impossible`, `one of` or `same digits` must be a rule's only conclusion";
        match (&mut self.conclusion, conclusion) {
            (None, conclusion) => self.conclusion = Some(conclusion),
            (Some(Conclusion::Actions(actions)), Conclusion::Actions(more)) => actions.extend(more),
            _ => return Err(place.says(not_alone)),
        }
        Ok(())
    }

    fn conclusion(&mut self, tokens: &mut Tokens) -> Result<Conclusion, Diagnostic> {
        if tokens.peek().text == "one" {
            return self.scope.options(tokens).map(Conclusion::OneOf);
        }
        let action = match tokens.take().text {
            "impossible" => return Ok(Conclusion::Impossible),
            "same" => {
                tokens.expect("digits")?;
                let first = self.scope.region(tokens)?;
                tokens.expect(",")?;
                return Ok(Conclusion::SameDigits(first, self.scope.region(tokens)?));
            }
            "remove" => {
                let digits = self.scope.digits(tokens)?;
                tokens.expect("from")?;
                Action::Remove(digits, self.scope.region(tokens)?)
            }
            _ => {
                let digit = self.scope.one_digit(tokens)?;
                tokens.expect("at")?;
                let name = tokens.take();
                let cell = self.scope.cell(name)?;
                self.placements.push((cell, name.place));
                Action::Place { digit, cell }
            }
        };
        Ok(Conclusion::Actions(vec![action]))
    }

    pub(super) fn finish(mut self) -> Result<Shape, Diagnostic> {
        let conclusion = self.conclusion.take().ok_or_else(|| {
            let what = if self.is_named { "part" } else { "rule" };
            let advice = "add `remove`, `place`, `impossible`, `one of` or `same digits`";
            self.name.place.says(format!("the {what} has no conclusion: {advice}"))
        })?;
        let layout = self.scope.finish_layout().into_iter().map(|premise| Stated { line: None, premise });
        self.premises.extend(layout);
        let (part, line) = (self.is_named.then(|| self.name.text.to_owned()), self.name.place.line);
        let shape =
            Shape { part, line, variables: self.scope.variables, premises: self.premises, conclusion };
        let filled = shape.cells_that(Holding::is_filled);
        if let Some((_, place)) = self.placements.iter().find(|(cell, _)| filled.contains(*cell)) {
            let message = "this cell is `placed`, `given` or `solved`, so nothing can be placed in it";
            return Err(place.says(message));
        }
        Ok(shape)
    }
}
