//! The spellings of one removal or placement.

use super::conclusions::Conclusions;
use super::cursor::Cursor;
use super::token::{Kind, Token};
use crate::board::{Candidates, Cells, Digits};
use std::ops::{BitOr, Range};

/// How the words for removing start.
const REMOVE: [&str; 4] = ["remov", "eliminat", "delet", "exclu"];
const PLACE: &str = "place places placed placing put puts set sets enter entered assign assigned";
pub(super) const CANNOT: &str = "cannot can't can’t";
/// Words that may stand before digits or cells.
const NOUNS: &str = "the a an candidate candidates digit digits value values number numbers cell cells";

/// Tokens that say that some candidates are false, or that they are true.
pub(super) struct Phrase {
    pub(super) tokens: Range<usize>,
    pub(super) is_placement: bool,
    pub(super) digits: Digits,
    /// Empty if their name cannot be read.
    pub(super) cells: Cells,
}

impl Phrase {
    pub(super) fn conclusions(&self) -> Conclusions {
        let (named, none) = (Candidates::new(self.digits, self.cells), Candidates::EMPTY);
        let (removed, placed) = if self.is_placement { (none, named) } else { (named, none) };
        Conclusions { removed, placed }
    }
}

/// Whether `token` is such as `remove`, `deleted` or `eliminations`.
pub(super) fn is_removing(token: &Token) -> bool {
    REMOVE.iter().any(|stem| token.text.get(..stem.len()).is_some_and(|it| it.eq_ignore_ascii_case(stem)))
}

/// Whether it places, and which digits in which cells.
type Meaning = (bool, Digits, Cells);

/// The phrases among `tokens`, from left to right.
pub(super) fn phrases(tokens: &[Token]) -> Vec<Phrase> {
    let first_arrow = tokens.iter().position(Token::is_arrow).unwrap_or(tokens.len());
    let (mut cursor, mut found) = (Cursor::new(tokens), Vec::new());
    while !cursor.is_at_end() {
        let start = cursor.at;
        if cursor.attempt(case).is_some() {
            continue;
        }
        let meaning = (cursor.attempt(|it| relation(it, first_arrow)))
            .or_else(|| cursor.attempt(command))
            .or_else(|| cursor.attempt(|it| digit_list(it).and_then(|digits| passive(it, digits))))
            .or_else(|| cursor.attempt(|it| signed(it, first_arrow)));
        if let Some((is_placement, digits, cells)) = meaning {
            found.push(Phrase { tokens: start..cursor.at, is_placement, digits, cells });
        } else {
            // Only the last item of a list can still open a phrase. Going there keeps a long line linear.
            let _ = cursor.attempt(cell_list).is_some() || list(&mut cursor, Cursor::digits).is_some();
            cursor.at = (start + 1).max(cursor.at.saturating_sub(1));
        }
    }
    found
}

/// `r1c2 or r3c4 is 5`, `one of r1c23 is 5` and `the fin r1c2 is 5` name cases, and conclude nothing.
fn case(cursor: &mut Cursor) -> Option<Digits> {
    let is_case = match cursor.behind() {
        [.., noun, of] if of.is_word("of") => noun.is_word("one fin"),
        behind => behind.last()?.is_word("or nor fin"),
    };
    is_case.then(|| cell_list(cursor))??;
    cursor.word("is").then(|| cursor.word("not"))?;
    cursor.digits()
}

/// `r1c2<>3`, `r1c2 = 3`, `r1c2 cannot be 3`, or Sudoku Explainer's `r1c2.3 off`.
fn relation(cursor: &mut Cursor, first_arrow: usize) -> Option<Meaning> {
    let follows_link = cursor.behind().last().is_some_and(|it| it.touches && it.is_sign("-="));
    let cells = cell_list(cursor)?;
    if cursor.sign(".").is_some() {
        let digits = cursor.digits()?;
        if cursor.word("on") {
            return placement(digits, cells);
        }
        return cursor.word("off").then_some((false, digits, cells));
    }
    let sign = cursor.peek()?;
    if !copula(cursor)? {
        return Some((false, digits_after_cells(cursor)?, cells));
    }
    let (number, digits) = (cursor.peek()?, cursor.digits()?);
    // In `7r1c7=7r2c7`, in `r1c7 =7= r2c7` and at the end of the loop `=9= r1c7 =7 =>`, the sign is a strong link.
    let goes_on = cursor.peek().is_some_and(|next| next.touches && (next.is_sign("=") || next.is_cells()));
    let ends_loop = follows_link && !sign.touches && number.touches && cursor.at == first_arrow;
    placement(digits, cells).filter(|_| !(sign.is_sign("=") && (goes_on || ends_loop)))
}

/// Reads `=`, `<>`, `is not`, `must be` and their like, and tells whether it affirms.
fn copula(cursor: &mut Cursor) -> Option<bool> {
    if cursor.attempt(|it| it.sign(":=").and(it.sign("="))).or_else(|| cursor.sign("=")).is_some() {
        return Some(true);
    }
    let has = cursor.word("has");
    let affirms =
        if cursor.eat(Kind::IsNot) || cursor.word("loses lose isn't isn’t") || has && cursor.word("no") {
            false
        } else {
            let is_stated = if has { cursor.word("to") } else { cursor.word("is are must becomes") };
            cursor.word("can");
            let is_denied = cursor.word("not") || cursor.word(CANNOT);
            cursor.word(if is_denied { "be hold contain take" } else { "be" });
            (is_stated || is_denied).then_some(!is_denied)?
        };
    cursor.word("a an");
    Some(affirms)
}

/// `remove 3 from r1c2`, `eliminates 3r1c2`, `place 3 at r1c2` or `set r1c2 to 3`.
fn command(cursor: &mut Cursor) -> Option<Meaning> {
    let is_placement = cursor.word(PLACE);
    (is_placement || cursor.take(|it| is_removing(it).then_some(())).is_some()).then(|| cursor.sign(":"))?;
    while cursor.word(NOUNS) {}
    if is_placement && let Some(cells) = cursor.attempt(cell_list) {
        return placement(cursor.word("to").then(|| cursor.digits())??, cells);
    }
    let digits = digit_list(cursor)?;
    if cursor.peek()?.touches && cursor.peek()?.is_cells() {
        return in_cells(cursor, is_placement, digits);
    }
    after_preposition(cursor, is_placement, digits)
}

/// What follows the digits of `3 can be removed from r1c2`, `3 cannot go in r1c2` or `3 must go in r1c2`.
fn passive(cursor: &mut Cursor, digits: Digits) -> Option<Meaning> {
    if cursor.word(CANNOT) {
        cursor.word("go be").then(|| cursor.word("placed"))?;
        return after_preposition(cursor, false, digits);
    }
    let must = cursor.word("must");
    while cursor.word("can may be is are was were") {}
    let is_placement = cursor.word("placed goes") || must && cursor.word("go");
    (is_placement || cursor.word("removed eliminated excluded impossible")).then_some(())?;
    after_preposition(cursor, is_placement, digits)
}

/// Eureka notation's `-3r1c2`, `-(35)r1c2` and `+3r1c2`. Directly after `=>`, a placement needs no sign.
fn signed(cursor: &mut Cursor, first_arrow: usize) -> Option<Meaning> {
    let (before, sign) = (cursor.behind().last(), cursor.peek()?);
    if cursor.sign("+-").is_none() {
        let digits = (before?.kind == Kind::Therefore).then(|| digit_list(cursor))??;
        return in_cells(cursor, true, digits).filter(|_| !is_followed_by_relation(*cursor));
    }
    let is_spaced = !cursor.peek()?.touches;
    let digits = digit_list(cursor)?;
    let meaning = in_cells(cursor, sign.is_sign("+"), digits)?;
    // A weak link stands between two nodes of a chain: `r1c2 - 3r1c5`, or `r1c2-3r1c5=…`.
    let goes_on = cursor.peek().is_some_and(|next| next.is_sign("="));
    let follows_node = before.is_some_and(|it| it.is_cells() || it.is_sign(")"));
    // A dash between spaces also parts the fields of a line: `Step 2 - 6 r1c2`.
    let is_loose = !sign.touches && before.is_some_and(|it| !it.is_sign(":,"));
    let is_link = cursor.at <= first_arrow
        && if is_spaced { is_loose } else { follows_node && sign.touches && goes_on };
    let is_bullet = before.is_none() && is_spaced && is_followed_by_relation(*cursor);
    (!is_link && !is_bullet).then_some(meaning)
}

fn after_preposition(cursor: &mut Cursor, is_placement: bool, digits: Digits) -> Option<Meaning> {
    cursor.word(if is_placement { "in at into to on" } else { "from in at" }).then_some(())?;
    while cursor.word(NOUNS) {}
    in_cells(cursor, is_placement, digits)
}

/// The cells that end a phrase. Their list stops before one that opens the next phrase or cannot share a placement.
fn in_cells(cursor: &mut Cursor, is_placement: bool, digits: Digits) -> Option<Meaning> {
    let mut all = cells(cursor)?;
    let more = |it: &mut Cursor, all: Cells| {
        let more = if separator(it) { cells(it) } else { it.name_of_cells() }?;
        (!(is_followed_by_relation(*it) || is_placement && more.intersects(all.peers()))).then_some(more)
    };
    while let Some(more) = cursor.attempt(|it| more(it, all)) {
        all |= more;
    }
    if is_placement { placement(digits, all) } else { Some((false, digits, all)) }
}

fn is_followed_by_relation(mut cursor: Cursor) -> bool {
    copula(&mut cursor).is_some() && cursor.peek().is_some_and(|it| it.is_number() || it.is_sign("{[("))
}

/// `r1c456=5` and `r1c4=56` leave a choice, so they place nothing.
fn placement(digits: Digits, cells: Cells) -> Option<Meaning> {
    (digits.len() == 1 && !cells.intersects(cells.peers())).then_some((true, digits, cells))
}

/// `r1c23`, `[r1c23]` or `(r1c23)`.
fn cells(cursor: &mut Cursor) -> Option<Cells> {
    let bare = cursor.name_of_cells();
    bare.or_else(|| ["[]", "()"].iter().find_map(|it| cursor.between(it, Cursor::name_of_cells)))
}

fn cell_list(cursor: &mut Cursor) -> Option<Cells> {
    list(cursor, cells)
}

/// `35`, `3,5`, `3/5` or `{3 5}`.
fn digit_list(cursor: &mut Cursor) -> Option<Digits> {
    let spaced = |it: &mut Cursor| std::iter::from_fn(|| list(it, Cursor::digits)).reduce(BitOr::bitor);
    let bracketed = ["{}", "()", "[]"].into_iter().find_map(|brackets| cursor.between(brackets, spaced));
    bracketed.or_else(|| list(cursor, Cursor::digits))
}

/// As [`digit_list`], but it stops before a number that opens the next phrase or a node, as in `r1c2<>3, 4r5c6`.
fn digits_after_cells(cursor: &mut Cursor) -> Option<Digits> {
    let Some(mut all) = cursor.digits() else { return digit_list(cursor) };
    let more = |it: &mut Cursor| {
        let more = (separator(it) || it.word("or nor")).then(|| it.digits())??;
        let mut rest = *it;
        let is_node = rest.peek().is_some_and(|it| it.touches)
            && cell_list(&mut rest).is_some()
            && !is_followed_by_relation(rest);
        (!is_node && passive(&mut { *it }, more).is_none()).then_some(more)
    };
    while let Some(more) = cursor.attempt(more) {
        all |= more;
    }
    Some(all)
}

/// The union of items with separators between them.
fn list<'a, S: BitOr<Output = S>>(
    cursor: &mut Cursor<'a>,
    item: fn(&mut Cursor<'a>) -> Option<S>,
) -> Option<S> {
    let first = item(cursor)?;
    Some(std::iter::from_fn(|| cursor.attempt(|it| separator(it).then(|| item(it))?)).fold(first, S::bitor))
}

fn separator(cursor: &mut Cursor) -> bool {
    cursor.sign(",/&|").is_some() | cursor.word("and")
}
