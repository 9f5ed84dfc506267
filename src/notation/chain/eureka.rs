//! Eureka notation: `(1=2)r1c1 - r1c5 = (2-3)r4c5 = (3)b6p12`.

use super::parts;
use super::syntax::{Alternating, DigitList, LinkKind, Term, WrittenLink};
use crate::board::Cells;
use crate::notation::cursor::Cursor;
use crate::notation::token::{Kind, Span};
use crate::step::Truth;

/// Reads a chain, or a lone node, to the end of the tokens.
pub(super) fn read(cursor: &mut Cursor<'_>) -> Option<Alternating> {
    let leading = cursor.attempt(|it| {
        let digits = it.between("()", parts::digits).or_else(|| parts::digits(it))?;
        it.sign(":").map(|_| digits)
    });
    let mut chain = Alternating::default();
    let mut joint = None;
    loop {
        let inherited = chain.nodes.last().map(|node| node.digits.last.into()).or(leading);
        let start = cursor.offset();
        let (nodes, links) = cursor.attempt(|it| segment(it, inherited))?;
        let span = cursor.since(start);
        for (kind, (digits, cells)) in std::iter::once(joint).chain(links.into_iter().map(Some)).zip(nodes) {
            if let Some((kind, last)) = kind.zip(chain.nodes.last()) {
                chain.links.push(WrittenLink { kind, span: last.span.start..span.end });
            }
            chain.nodes.push(Term { digits, cells, span: span.clone() });
        }
        joint = link(cursor);
        let is_loop = cursor.attempt(loop_word).is_some();
        let listed =
            cursor.attempt(|it| it.between("[]", truths).filter(|_| joint.is_none() && it.is_at_end()));
        chain.listed_truths = listed.unwrap_or_default();
        if is_loop || (joint.is_some() && cursor.is_at_end()) {
            chain.close(joint, cursor.since(start));
        }
        if cursor.is_at_end() {
            return Some(chain);
        }
        joint.filter(|_| !is_loop)?;
    }
}

fn truths(cursor: &mut Cursor<'_>) -> Option<Vec<Truth>> {
    Some(std::iter::from_fn(|| cursor.attempt(parts::truth)).collect())
}

fn loop_word(cursor: &mut Cursor<'_>) -> Option<()> {
    cursor.sign(",");
    let word = |it: &mut Cursor<'_>| {
        it.word("continuous");
        it.word("loop ring cycle").then_some(())
    };
    cursor.between("()", word).or_else(|| word(cursor))
}

impl Alternating {
    /// Links the last node to the first, unless the chain already ends where it starts.
    fn close(&mut self, written: Option<LinkKind>, span: Span) {
        if let [first, .., last] = &self.nodes[..]
            && !first.says_the_same_as(last)
        {
            let ends_weak = self.links.last().is_some_and(|link| link.kind == LinkKind::Weak);
            let kind = written.unwrap_or(if ends_weak { LinkKind::Strong } else { LinkKind::Weak });
            self.nodes.push(first.clone());
            self.links.push(WrittenLink { kind, span });
        }
    }
}

fn link(cursor: &mut Cursor<'_>) -> Option<LinkKind> {
    if cursor.sign("-=")? == '-' {
        return Some(LinkKind::Weak);
    }
    let set = cursor.attempt(|it| it.between("[]", parts::cells).zip(it.sign("=")));
    if let Some((cells, _)) = set {
        return Some(LinkKind::StrongInSet(cells));
    }
    let name = |it: &mut Cursor<'_>| {
        it.eat(Kind::Word).then_some(())?;
        while it.take(|token| (!token.is_sign("[]")).then_some(())).is_some() {}
        Some(())
    };
    let derived = cursor.attempt(|it| {
        let _ = it.between("[]", name).is_some() || it.word("UR DP BUG");
        it.sign("=")
    });
    Some(if derived.is_some() { LinkKind::Derived } else { LinkKind::Strong })
}

/// Items, and the links between them.
type Linked<T> = (Vec<T>, Vec<LinkKind>);

fn linked<'a, T>(cursor: &mut Cursor<'a>, item: impl Fn(&mut Cursor<'a>) -> Option<T>) -> Option<Linked<T>> {
    let (mut items, mut links) = (vec![item(cursor)?], Vec::new());
    while let Some(kind) = link(cursor) {
        links.push(kind);
        items.push(item(cursor)?);
    }
    Some((items, links))
}

/// `(1=2)r1c1`, `r1c1(1=2)`, `1r1c1`, `(1)(r1c1=r1c5)`, or cells that keep the digit before them.
fn segment(cursor: &mut Cursor<'_>, inherited: Option<DigitList>) -> Option<Linked<(DigitList, Cells)>> {
    let bracketed = |it: &mut Cursor<'_>| it.between("()", |it| linked(it, digit_list));
    let before = bracketed(cursor).or_else(|| Some((vec![parts::digits(cursor)?], Vec::new())));
    if let Some(([digits], _)) = before.as_ref().map(|(digits, links)| (&digits[..], links))
        && let Some((cells, links)) =
            ["()", "[]"].into_iter().find_map(|pair| cursor.between(pair, |it| linked(it, parts::cells)))
    {
        return Some((cells.into_iter().map(|cells| (*digits, cells)).collect(), links));
    }
    let cells = parts::cells(cursor)?;
    let (digits, links) =
        before.or_else(|| bracketed(cursor)).or_else(|| Some((vec![inherited?], Vec::new())))?;
    Some((digits.into_iter().map(|digits| (digits, cells)).collect(), links))
}

/// `123`, `1,23`, `1&2` or `1|2`.
fn digit_list(cursor: &mut Cursor<'_>) -> Option<DigitList> {
    let mut list = parts::digits(cursor)?;
    let mut is_plain = list.all.len() > 1;
    while let Some(sign) = cursor.sign(",&'|") {
        let more = parts::digits(cursor)?;
        is_plain |= sign != '|' || more.all.len() > 1;
        (list.all, list.last) = (list.all | more.all, more.last);
        list.is_choice |= sign == '|';
    }
    // `12|3` is a choice between sets, which has no reading here.
    (!(list.is_choice && is_plain)).then_some(list)
}
