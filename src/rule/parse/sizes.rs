//! Reading premises such as `|A| + |B| = |D| + 1`.

use super::scope::{Scope, described};
use super::tokens::Tokens;
use crate::rule::diagnostic::Diagnostic;
use crate::rule::{Size, Sizes};
use std::collections::BTreeMap;

/// The highest number, and the most terms on a side.
const MAX_NUMBER: i32 = 99;

/// Whether the line begins with a size, or with a number and has a size later.
pub(super) fn begins(tokens: &Tokens) -> bool {
    let rest = tokens.text();
    rest.starts_with(|first: char| first == '|' || first.is_ascii_digit()) && rest.contains('|')
}

pub(super) fn read(scope: &mut Scope, tokens: &mut Tokens) -> Result<Sizes, Diagnostic> {
    let mut terms = side(scope, tokens)?;
    let relation = tokens.take_run(|sign| "<=>".contains(sign));
    let (sign, gap) = match relation.text {
        "=" | "<=" | "≤" => (1, 0),
        "<" => (1, 1),
        ">=" | "≥" => (-1, 0),
        ">" => (-1, 1),
        _ => return Err(relation.is_none_of(&["+", "-", "=", "<=", ">=", "<", ">"])),
    };
    terms.extend(side(scope, tokens)?.into_iter().map(|(factor, size)| (-factor, size)));
    let mut sums: BTreeMap<Option<Size>, i32> = BTreeMap::new();
    terms.into_iter().for_each(|(factor, size)| *sums.entry(size).or_default() += sign * factor);
    let constant = sums.remove(&None).unwrap_or_default() + gap;
    let terms = sums.into_iter().filter_map(|(size, factor)| Some((factor, size?))).filter(|it| it.0 != 0);
    Ok(Sizes { terms: terms.collect(), constant, is_equation: relation.text == "=" })
}

/// A sum, as factors of sizes and plain numbers.
fn side(scope: &mut Scope, tokens: &mut Tokens) -> Result<Vec<(i32, Option<Size>)>, Diagnostic> {
    let (mut terms, mut sign) = (Vec::new(), 1);
    loop {
        let mut ahead = *tokens;
        let first = ahead.take_run(|character| character.is_ascii_digit());
        let number = first.text.parse().ok().filter(|&number| number <= MAX_NUMBER);
        if number.is_some() {
            *tokens = ahead;
        } else if first.text != "|" {
            let expected = format!("a size such as `|A|`, or a number up to {MAX_NUMBER}");
            return Err(tokens.peek().is_not(&expected));
        }
        if terms.len() == MAX_NUMBER as usize {
            return Err(first.place.says(format!("a sum has at most {MAX_NUMBER} terms")));
        }
        let size = if tokens.skip("|") { Some(size(scope, tokens)?) } else { None };
        terms.push((sign * number.unwrap_or(1), size));
        sign = match tokens.text().chars().next() {
            Some('+') => 1,
            Some('-') => -1,
            _ => return Ok(terms),
        };
        tokens.take_run(|_| false);
    }
}

/// What stands after an opening bar, and the closing one.
fn size(scope: &mut Scope, tokens: &mut Tokens) -> Result<Size, Diagnostic> {
    let name = tokens.peek();
    let is_alone = tokens.peek_second().text == "|";
    let size = if is_alone && (scope.find(name.text).is_some() || !scope.begins_region(tokens)) {
        let var = scope.resolve(tokens.take(), "a set", |_| true)?;
        let kind = scope.kind(var);
        if !kind.is_set() {
            return Err(name.place.says(format!("{name} is {}, but a set belongs here", described(kind))));
        }
        Size::Members(var)
    } else {
        Size::Cells(scope.region(tokens)?)
    };
    tokens.expect("|").map(|()| size)
}
