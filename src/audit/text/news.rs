//! Lines that tell how a solve is going, and claims about the number of solutions.

use super::template;
use super::token::{Kind, Token};
use super::wording::CROSSES;
use super::{Reading, Sentence, Supposing};
use std::ops::Range;

/// What a log says of the number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::audit) enum Closing {
    NoSolution,
    Unique,
    Multiple,
    /// The number that the solver counted.
    Counted(u64),
}

/// The first phrase that fits counts. Those without a [`Closing`] give a count.
const PHRASES: &[(&str, Option<Closing>)] = &[
    ("no solutions?", Some(Closing::NoSolution)),
    ("no valid solutions?", Some(Closing::NoSolution)),
    ("not solvable", Some(Closing::NoSolution)),
    ("unsolvable", Some(Closing::NoSolution)),
    ("not unique", Some(Closing::Multiple)),
    ("no unique solution", Some(Closing::Multiple)),
    ("multiple solutions", Some(Closing::Multiple)),
    ("several solutions", Some(Closing::Multiple)),
    ("more than one solution", Some(Closing::Multiple)),
    ("unique solution", Some(Closing::Unique)),
    ("solution is unique", Some(Closing::Unique)),
    ("puzzle is unique", Some(Closing::Unique)),
    ("exactly one solution", Some(Closing::Unique)),
    ("only one solution", Some(Closing::Unique)),
    ("single solution", Some(Closing::Unique)),
    ("two solutions", Some(Closing::Counted(2))),
    ("one solution", Some(Closing::Counted(1))),
    ("$ solutions?", None),
    ("solutions :?=? $", None),
    ("solutions found :? $", None),
];
/// Each phrase holds one of these.
const OF_SOLUTIONS: &str = "solution solutions solvable unsolvable unique";

/// A number after one of these is no move.
const LABELS: &str = "\
    candidates clues code difficulty givens grid iteration iterations level moves of pass passes puzzle \
    puzzles rating round rounds score seed solver step steps sudoku time total v version";
/// Nor is a number before one of these.
const UNITS: &str = "\
    candidate candidates clue clues given givens iterations milliseconds moves ms ns passes puzzle puzzles \
    rounds s sec seconds secs step steps us µs μs";
const NEGATIONS: &str = "no not don't failed false unable";
/// The other words of news.
const NEWS: &str = "\
    a after all an and another are be complete completed could done easy elapsed end exists extreme final \
    finished found further give giving hard has how in initial input is it know left log medium more ok \
    proceed progress remain remaining result solution solvable solve solved solving start started starting \
    state status stopped stuck success the there thinking this to took true unfair unsolved up valid was \
    with yes";

/// Beside one of these, a claim may count other puzzles, or say only that the solver gave up.
const QUALIFYING: &str = "found after stuck give giving left remain remaining puzzles steps iterations total";

/// Whether `token` is one of the words of news that deny nothing.
pub(super) fn is_news(token: &Token) -> bool {
    [NEWS, LABELS, UNITS].iter().any(|list| token.is_in(list))
}

/// Each claim about the number of solutions, with its tokens.
pub(super) fn closings(tokens: &[Token]) -> Vec<(Closing, Range<usize>)> {
    let (mut found, mut at) = (Vec::new(), 0);
    if !tokens.iter().any(|token| token.is_in(OF_SOLUTIONS)) {
        return found;
    }
    while at < tokens.len() {
        let (closing, length) = phrase(&tokens[at..]).unzip();
        found.extend(closing.zip(length).map(|(closing, length)| (closing, at..at + length)));
        at += length.unwrap_or(1);
    }
    found
}

/// The phrase that opens `tokens`, and how many it takes.
fn phrase(tokens: &[Token]) -> Option<(Closing, usize)> {
    PHRASES.iter().find_map(|&(phrase, closing)| {
        let rest =
            template::after(phrase, tokens[0].rest).filter(|it| !it.starts_with(char::is_alphabetic))?;
        let length = tokens.iter().take_while(|token| token.rest.len() > rest.len()).count();
        let count = tokens[..length].iter().find_map(|token| match token.kind {
            Kind::Number(number) => Some(Closing::Counted(number.parse().unwrap_or(u64::MAX))),
            _ => None,
        });
        Some((closing.or(count)?, length))
    })
}

impl Sentence<'_> {
    /// What the line says, if it is only news such as `Solved in 3 ms` or `No solution`.
    pub(in crate::audit) fn as_news(&self) -> Option<Reading> {
        let tokens = self.tokens.as_slice();
        let mut is_in_closing = vec![false; tokens.len()];
        let mut stated = Vec::new();
        for (closing, range) in closings(tokens) {
            is_in_closing[range].fill(true);
            stated.push(closing);
        }
        let others = || tokens.iter().enumerate().filter(|&(at, _)| !is_in_closing[at]);
        let has = |words| others().any(|(_, token)| token.is_in(words));
        if has("unique") {
            stated.push(Closing::Unique);
        }
        let is_known = |(at, token): (usize, &Token)| match token.kind {
            Kind::Word(_) => is_news(token) || token.is_in(NEGATIONS) || token.is_in("unique"),
            Kind::Number(_) => is_quantity(tokens, at),
            Kind::Cells(_) | Kind::UnreadCell | Kind::IsNot => false,
            Kind::Arrow => at == 0,
            Kind::Is | Kind::Sign(_) => !token.is_number(),
        };
        let is_bad_news = stated.iter().any(|it| matches!(it, Closing::NoSolution | Closing::Multiple));
        let may_turn = |(at, token): (usize, &Token)| {
            let next = tokens.get(at + 1);
            token.is_in(NEGATIONS)
                || token.is_in("another more further")
                || token.is_sign(CROSSES) && !is_bad_news
                || token.is_sign("<>≥≤") && next.is_some_and(Token::is_number)
                || token.is_sign("!~¬") && next.is_some_and(|next| next.touches && next.is_word())
        };
        let may_be_turned = (!stated.is_empty() || has("solution solvable valid")) && others().any(may_turn);
        let is_qualified = has(QUALIFYING) || others().any(|(_, token)| token.is_sign("?"));
        let supposing = if is_qualified { Supposing::Conclusions } else { Supposing::Nothing };
        (others().all(is_known) && !may_be_turned).then(|| Reading {
            closings: stated,
            supposing,
            ..Reading::default()
        })
    }
}

/// Whether the number at `at` has a label or a unit. It may be a part of `12.5` or `0:01:30`.
fn is_quantity(tokens: &[Token], at: usize) -> bool {
    const LONGEST_NUMBER: usize = 7;
    let is_in_number = |token: &&Token| token.touches && (token.is_number() || token.is_sign(".:"));
    let end = at + 1 + tokens[at + 1..].iter().take(LONGEST_NUMBER).take_while(is_in_number).count();
    let joins = |pair: &&[Token]| pair[1].touches && (pair[0].is_number() || pair[0].is_sign(".:"));
    let start = at - tokens[..=at].windows(2).rev().take(LONGEST_NUMBER).take_while(joins).count();
    let label =
        tokens[..start].iter().rev().take(3).find(|token| !token.is_sign(":#") && token.kind != Kind::Is);
    label.is_some_and(|label| label.is_in(LABELS)) || tokens.get(end).is_some_and(|unit| unit.is_in(UNITS))
}
