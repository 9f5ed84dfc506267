//! Reading houses, regions and the options of `one of`.

use super::places;
use super::scope::Scope;
use super::tokens::Tokens;
use crate::rule::diagnostic::Diagnostic;
use crate::rule::{HouseRef, Options, Region, Sort};

/// How deep brackets may lie inside each other.
const MAX_DEPTH: usize = 8;

const FUNCTIONS: [&str; 5] = ["row", "col", "box", "peers", "places"];

impl Scope {
    pub(super) fn house(&mut self, tokens: &mut Tokens) -> Result<HouseRef, Diagnostic> {
        let name = tokens.take();
        if !tokens.skip("(") {
            return self.resolve(name, "a house", |kind| kind.sort() == Sort::Houses).map(HouseRef::Named);
        }
        let house_of = match name.text {
            "row" => HouseRef::RowOf,
            "col" => HouseRef::ColOf,
            "box" => HouseRef::BlockOf,
            _ => return Err(name.is_none_of(&FUNCTIONS[..3])),
        };
        let cell = self.cell(tokens.take())?;
        tokens.expect(")").map(|()| house_of(cell))
    }

    /// `one of {a} at REGION, {b} at REGION`.
    pub(super) fn options(&mut self, tokens: &mut Tokens) -> Result<Options, Diagnostic> {
        tokens.expect("one")?;
        tokens.expect("of")?;
        let mut options = Vec::new();
        loop {
            let digits = self.digits(tokens)?;
            tokens.expect("at")?;
            options.push((digits, self.region(tokens)?));
            if tokens.is_empty() {
                options.sort_unstable();
                return Ok(options);
            }
            tokens.expect(",")?;
        }
    }

    pub(super) fn begins_region(&self, tokens: &Tokens) -> bool {
        let first = tokens.peek().text;
        self.find(first).is_some()
            || places::block(first).is_some()
            || ["grid", "("].contains(&first)
            || tokens.peek_second().text == "("
    }

    /// Listing binds tightest, then `and`, then `except`.
    pub(super) fn region(&mut self, tokens: &mut Tokens) -> Result<Region, Diagnostic> {
        self.region_at(tokens, 0)
    }

    fn region_at(&mut self, tokens: &mut Tokens, depth: usize) -> Result<Region, Diagnostic> {
        if depth > MAX_DEPTH {
            return Err(tokens.peek().place.says(format!("brackets lie more than {MAX_DEPTH} deep")));
        }
        let (kept, mut taken) = (self.intersection(tokens, depth)?, Vec::new());
        while tokens.skip("except") {
            taken.push(self.intersection(tokens, depth)?);
        }
        Ok(if taken.is_empty() { kept } else { Region::Except(kept.into(), Region::union(taken).into()) })
    }

    fn intersection(&mut self, tokens: &mut Tokens, depth: usize) -> Result<Region, Diagnostic> {
        let mut all = vec![self.listing(tokens, depth)?];
        while tokens.skip("and") {
            all.push(self.listing(tokens, depth)?);
        }
        Ok(Region::intersection(all))
    }

    fn listing(&mut self, tokens: &mut Tokens, depth: usize) -> Result<Region, Diagnostic> {
        let mut terms = vec![self.term(tokens, depth)?];
        loop {
            let next = tokens.peek();
            if next.text != "(" && (!next.is_word() || self.is_link(next.text)) {
                return Ok(Region::union(terms));
            }
            let term = self.term(tokens, depth).map_err(|error| self.or_misspelled_link(next, error))?;
            if terms.contains(&term) {
                self.repeated_terms.push(next.place);
            } else {
                terms.push(term);
            }
        }
    }

    fn term(&mut self, tokens: &mut Tokens, depth: usize) -> Result<Region, Diagnostic> {
        let name = tokens.peek();
        let bracketed = |scope: &mut Self, tokens: &mut Tokens| {
            let inner = scope.region_at(tokens, depth + 1)?;
            tokens.expect(")").map(|()| inner)
        };
        if tokens.skip("(") {
            return bracketed(self, tokens);
        }
        let is_called = tokens.peek_second().text == "(";
        if is_called && FUNCTIONS[..3].contains(&name.text) {
            return self.house(tokens).map(Region::Houses);
        }
        tokens.take();
        if is_called && name.text == "peers" {
            tokens.take();
            return Ok(Region::Peers(bracketed(self, tokens)?.into()));
        }
        if is_called && name.text == "places" {
            tokens.take();
            return Ok(Region::Places(self.digits(tokens)?, bracketed(self, tokens)?.into()));
        }
        if self.is_keyword(name.text) {
            match places::block(name.text) {
                Some(block) if name.text.len() > "r1c1".len() => return self.block(block, name.place),
                None if name.text == "grid" => return Ok(Region::Grid),
                None if is_called && name.is_word() => return Err(name.is_none_of(&FUNCTIONS)),
                _ => {}
            }
        }
        let var = self.resolve(name, "a cell or a house", |kind| kind.sort() != Sort::Digits)?;
        let is_cell = self.kind(var).sort() == Sort::Cells;
        Ok(if is_cell { Region::cell(var) } else { Region::Houses(HouseRef::Named(var)) })
    }
}
