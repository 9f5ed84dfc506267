//! Matches the fixed lines of programs.
//!
//! In a template `$` is a number, a space is any white space or none, `?` makes the character before it
//! optional, and one `…` stands for any text. Letter case does not count.

use crate::notation::number;

/// Whether all of `text` fits `template`.
pub(super) fn fits(template: &str, text: &str) -> bool {
    const LONGEST_LINE: usize = 2000;
    let (head, tail) = template.split_once('…').map_or((template, None), |(head, tail)| (head, Some(tail)));
    let Some(rest) = after(head, text.trim()) else { return false };
    let Some(tail) = tail else { return rest.is_empty() };
    let mut starts = rest.char_indices().map(|(at, _)| at).chain([rest.len()]);
    rest.len() <= LONGEST_LINE && starts.any(|at| after(tail, &rest[at..]) == Some(""))
}

/// What follows `template` at the start of `text`.
fn after<'a>(template: &str, mut text: &'a str) -> Option<&'a str> {
    let mut wanted = template.chars().peekable();
    while let Some(sign) = wanted.next() {
        let rest = match sign {
            ' ' => Some(text.trim_start()),
            '$' => after_number(text),
            _ => text.strip_prefix(|it: char| it.eq_ignore_ascii_case(&sign)),
        };
        text = if wanted.next_if_eq(&'?').is_some() { rest.unwrap_or(text) } else { rest? };
    }
    Some(text)
}

/// What follows a number, which may have a decimal point or comma.
fn after_number(text: &str) -> Option<&str> {
    let (_, rest) = number(text)?;
    Some(rest.strip_prefix(['.', ',']).and_then(number).map_or(rest, |(_, rest)| rest))
}
