//! Links to solvers, and the codes that their sites export.

use super::error::{Cause, quoted};
use super::prose::has;
use super::{Item, cell_list, cells, compressed, packed, variant};
use percent_encoding::percent_decode_str;

/// Sites whose links stand for a puzzle, and link shorteners.
const PUZZLE_SITES: [&str; 12] = [
    "sudokupad.",
    "f-puzzles.com",
    "sudoku.coach",
    "crackingthecryptic.com",
    "cracking-the-cryptic.",
    "sudokuexchange.com",
    "sudokumaker.app",
    "penpa-edit",
    "puzz.link",
    "interactive-sudoku-solver",
    "tinyurl.com",
    "bit.ly",
];

/// Whether `word` is a link, with or without its scheme.
pub(super) fn is_link(word: &str) -> bool {
    let has_host = |(host, _): (&str, &str)| {
        host.rsplit_once('.').is_some_and(|(name, domain)| {
            name.ends_with(|c: char| c.is_ascii_alphabetic())
                && ["com", "org", "net", "app", "io", "coach", "link", "ly", "de", "uk"]
                    .iter()
                    .any(|it| domain.eq_ignore_ascii_case(it))
        })
    };
    word.split_once('/').is_some_and(|parts| word.contains("://") || has_host(parts))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']', '`', ',', ';', '|'])
        .filter(|it| !it.is_empty())
}

/// The variant that a link in `line` names in its address.
pub(super) fn variant(line: &str) -> Option<String> {
    let parts =
        words(line).filter(|word| is_link(word)).flat_map(|link| link.split(['/', '?', '&', '#', '.']));
    parts.map(|part| percent_decode_str(part).decode_utf8_lossy()).find_map(|part| {
        let in_parameter = part.split_once('=').and_then(|(key, value)| variant::in_named_field(key, value));
        variant::named(&part).map(str::to_owned).or(in_parameter)
    })
}

/// Reads the link or code in `line` that holds a puzzle in a site's own encoding.
pub(super) fn read_encoded(line: &str) -> Option<Result<Item, Cause>> {
    let mut readings = words(line).filter_map(read_word);
    let first = readings.next()?;
    Some(if readings.next().is_some() { Err(super::single::TWO_PUZZLES.to_owned()) } else { first })
}

fn read_word(word: &str) -> Option<Result<Item, Cause>> {
    let word = percent_decode_str(word).decode_utf8_lossy();
    let is_exchange = word.to_ascii_lowercase().contains("sudokuexchange.com");
    let exchanged = parameter(&word, "s").filter(|_| is_exchange).and_then(read_exchange);
    exchanged
        .or_else(|| compressed::read(&word))
        .or_else(|| packed::read_variant(parameter(&word, "bd").unwrap_or(&word)))
        .or_else(|| cell_list::read(parameter(&word, "q").unwrap_or(&word)))
}

fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['?', '&', '#']).skip(1).find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
}

/// Sudoku Exchange's short form. A character is a number below 60: a cell in its units, and further blanks in its tens.
fn read_exchange(code: &str) -> Option<Result<Item, Cause>> {
    const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let expand = |c| ALPHABET.find(c).map(|number| format!("{}{}", number % 10, "0".repeat(number / 10)));
    let cells: String = code.chars().map(expand).collect::<Option<_>>()?;
    (cells.len() == 81).then(|| cells::grid(&cells, None).map(Item::classic))
}

/// What follows the host of `link`.
fn path(link: &str) -> &str {
    link.split_once("://").map_or(link, |it| it.1).split_once('/').unwrap_or_default().1
}

/// Whether `link` leads to a site, an article or a forum thread, and has nothing that could be a puzzle's id.
fn is_credit(link: &str) -> bool {
    let path = path(link);
    let is_of_articles = ["forum", "github.com/", "wikipedia.org/"].iter().any(|it| link.contains(it));
    let has_id = path.contains(|c: char| c.is_ascii_digit() || "?#=".contains(c))
        || path.chars().filter(char::is_ascii_uppercase).count() > 1;
    is_of_articles || !has_id
}

/// The links in `line` that stand for a puzzle.
pub(super) fn to_puzzles(line: &str) -> impl Iterator<Item = &str> {
    words(line).filter(|word| is_link(word)).filter(|link| {
        let link = link.to_ascii_lowercase();
        let is_page = path(&link).split('/').any(|part| !has(" en de home play solver learn", part));
        link.contains("bd=") || (is_page && PUZZLE_SITES.iter().any(|site| link.contains(site)))
    })
}

/// Why `line` gives no puzzle, if it is a link alone, or has one that stands for a puzzle.
pub(super) fn unread(line: &str) -> Option<Cause> {
    if let Some(link) = to_puzzles(line).next() {
        let cause = "is shortened, cut off or in an unknown encoding; use one that holds all 81 cells";
        return Some(
            variant(line)
                .map_or_else(|| format!("the link {} {cause}", quoted(link)), |name| variant::refusal(&name)),
        );
    }
    let link =
        words(line).find(|word| is_link(word)).filter(|link| words(line).count() == 1 && !is_credit(link))?;
    Some(format!("the link {} holds no puzzle; if it is a comment, start it with #", quoted(link)))
}
