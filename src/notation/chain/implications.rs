//! Branches written as statements: HoDoKu's `r1c3<>3 r2c3=3 r2c8<>3`, or the nets of `solve`,
//! `r4c9=3 -> r4c7=2 [r4c7] -> nothing left [5c2]`.

use super::nice_loop::node;
use super::parts;
use super::syntax::{Implication, Literal, Term};
use crate::notation::cursor::Cursor;
use crate::notation::token::Kind;

/// Reads to the end of the tokens. A line that begins with `->` assumes nothing of its own.
pub(super) fn read(cursor: &mut Cursor<'_>) -> Option<Vec<Implication>> {
    let mut line = Vec::new();
    while !cursor.is_at_end() {
        let follows = cursor.eat(Kind::Then) || !line.is_empty();
        let start = cursor.offset();
        if follows && cursor.attempt(|it| (it.word("nothing") && it.word("left")).then_some(())).is_some() {
            let truth = cursor.between("[]", parts::truth)?;
            line.push(Implication::Empty(truth, cursor.since(start)));
            return cursor.is_at_end().then_some(line);
        }
        let literal = cursor.attempt(literal)?;
        let truth = if literal.is_true { cursor.between("[]", parts::truth) } else { None };
        line.push(if follows { Implication::Derive(literal, truth) } else { Implication::Assume(literal) });
    }
    Some(line)
}

fn literal(cursor: &mut Cursor<'_>) -> Option<Literal> {
    let start = cursor.offset();
    let cells = node(cursor)?;
    let is_true = cursor.sign("=").is_some();
    (is_true || cursor.eat(Kind::IsNot)).then_some(())?;
    let digits = cursor.digit()?.into();
    Some(Literal { term: Term { digits, cells, span: cursor.since(start) }, is_true })
}
