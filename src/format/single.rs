//! A whole puzzle on one line, with whatever stands around it.

use super::cells::{self, is_cell};
use super::error::{Cause, quoted};
use super::grid::margin::is_heading;
use super::item::Item;
use super::regions::{MISPLACED_MAP, is_jigsaw_map, with_map};
use super::variant::{codes, sized};
use super::words::{count_digits, is_rounded_number};
use super::{groups, hodoku, link, packed, unread};
use crate::board::Digits;

/// A run of cells this long is meant as a puzzle, and is no id, date or rating.
const SHORTEST_PUZZLE: usize = 20;
/// Behind a puzzle, a run of cells up to this long is taken for an id.
const MAX_ID_LENGTH: usize = 64;

/// A quick twin of [`read`] for the lines of large collections: 81 digits and dots, with a short tail
/// or a solution behind them.
#[inline]
pub(super) fn read_plain(line: &[u8]) -> Option<Item> {
    let (cells, tail) = line.split_first_chunk()?;
    let item = Item::classic(cells::plain_grid(cells)?);
    if tail.is_empty() { Some(item) } else { with_tail(item, tail) }
}

fn with_tail(mut item: Item, tail: &[u8]) -> Option<Item> {
    let remark = match tail.split_last_chunk::<81>() {
        Some((remark, last)) if last.iter().fold(true, |all, byte| all & matches!(byte, b'1'..=b'9')) => {
            // A first row with each digit once is no map of a jigsaw's regions.
            let is_row = last[..9].iter().fold(0_u16, |seen, byte| seen | 1 << (byte & 15)) == 0x3fe;
            item.claim(&cells::plain_grid(last)?);
            let is_apart = ends_cells(*remark.last()?) && !remark.contains(&b'#');
            (is_row && is_apart).then_some(remark)?
        }
        _ => tail,
    };
    let is_struck = remark[0] == b':' && remark.contains(&b' ');
    let has_placement = || remark.windows(2).any(|pair| pair[1] == b'=' && !pair[0].is_ascii_alphabetic());
    // A full grid with anything beside it takes the slow way, since that may be its puzzle.
    if !ends_cells(remark[0]) || is_struck || remark.len() >= SHORTEST_PUZZLE || item.is_full() {
        return None;
    }
    if has_letters(remark) {
        item.add_label(before_comment(str::from_utf8(remark).ok().filter(|_| !has_placement())?));
    }
    Some(item)
}

/// Whether `text` has a letter that no number, hash or `ED=` rating has.
#[inline]
fn has_letters(text: &[u8]) -> bool {
    text.iter().any(|&byte| byte | 0x20 > b'f')
}

/// As [`read_plain`], for a line that starts with a short id and a space.
pub(super) fn read_plain_after_id(line: &[u8]) -> Option<Item> {
    let id = line.iter().take(SHORTEST_PUZZLE - 1).take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let mut item = read_plain(line[id..].strip_prefix(b" ")?).filter(|item| !item.is_full())?;
    if has_letters(&line[..id]) {
        item.add_label(str::from_utf8(&line[..id]).ok()?);
    }
    Some(item)
}

/// What follows the cells of a line, up to its comment.
fn before_comment(tail: &str) -> &str {
    let tail = tail.split(['#', ';']).next().unwrap_or_default();
    tail.split_once(" //").map_or(tail, |it| it.0)
}

const fn ends_cells(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b':' | b'#')
}

/// The puzzle in a tidy line, or its fault. None if the line is not meant to hold one.
pub(super) fn read(line: &str) -> Option<Result<Item, Cause>> {
    let uncommented = line.split(" #").next().unwrap_or(line);
    if let Some((code, reading)) =
        codes::read(line).filter(|it| uncommented.contains(it.0) || !has_puzzle(uncommented))
    {
        return Some(reading.and_then(|item| with_rest(item, &uncommented.replacen(code, "", 1))));
    }
    let Some(map) = map_in(line) else { return read_without_map(line) };
    let rest = line.replacen(map, "", 1);
    let reading = read_without_map(&rest).filter(|_| map_in(&rest).is_none());
    Some(reading.unwrap_or(Err(MISPLACED_MAP.to_owned())).and_then(|item| with_map(item, map.as_bytes())))
}

fn has_puzzle(text: &str) -> bool {
    read_cells(text).is_some_and(|reading| reading.is_ok())
}

/// The map of regions that is a word of `line` outside its comment, or the second half of one.
fn map_in(line: &str) -> Option<&str> {
    let (cells_at, _) = words(line).find(|(_, word)| word.len() >= 16)?;
    let text = line[cells_at..].split('#').next()?;
    let mut parts = words(text).flat_map(|(_, word)| [word, word.get(word.len() / 2..).unwrap_or_default()]);
    parts.find(|part| part.bytes().all(|byte| byte.is_ascii_alphanumeric()) && is_jigsaw_map(part.as_bytes()))
}

/// A variant with the `rest` of its line, which may hold its solution and its label.
fn with_rest(mut item: Item, rest: &str) -> Result<Item, Cause> {
    let sized = words(rest).find_map(|(_, word)| Some((word, Ok(sized::read_word(word)?))));
    let other = codes::read(rest).or(sized).map(|it| it.1).or_else(|| read_cells(rest));
    item.add_label(rest);
    other.map_or(Ok(item.clone()), |other| item.beside(other?))
}

/// A grid of another size, as a word of `line`. One of up to 25 cells could be an id, and must come first.
fn read_sized(line: &str) -> Option<Result<Item, Cause>> {
    let line = line.split(" #").next()?;
    let mut words = words(line).map(|it| it.1).filter(|word| !word.is_empty()).enumerate();
    let (word, item) = words.find_map(|(at, word)| {
        Some((word, sized::read_word(word).filter(|_| at == 0 || word.len() > 25)?))
    })?;
    Some(with_rest(item, &line.replacen(word, "", 1)))
}

fn read_without_map(line: &str) -> Option<Result<Item, Cause>> {
    let mut item = match read_cells(line) {
        Some(Ok(item)) if item.variant().is_some() => {
            // The variant's own text is no label. It is the word that reads as one, or else the longest.
            let line = line.split(" #").next().unwrap_or(line);
            let is_variant =
                |part: &str| read_cells(part).is_some_and(|it| it.is_ok_and(|it| it.variant().is_some()));
            let rank = |part: &&str| (part.len() == line.len() || is_variant(part), part.len());
            let own = line.split([' ', '\t']).max_by_key(rank).unwrap_or(line);
            return Some(with_rest(item, &line.replacen(own, "", 1)));
        }
        Some(Ok(item)) => item,
        fault => return read_sized(line).or(fault),
    };
    // A `#` or `;` before the cells starts no comment, as in `Puzzle #3`.
    let cells_at = words(line).find(|(_, word)| word.len() >= SHORTEST_PUZZLE);
    let cells_at = cells_at.map_or(line.ceil_char_boundary(81.min(line.len())), |(at, _)| at);
    let text = &line[..cells_at + before_comment(&line[cells_at..]).len()];
    // A code has any letters, so only a link with plain cells has words.
    let is_words = |part: &&str| part.len() < 81 || part.len() > 81 && words(part).any(|it| it.1.len() == 81);
    let label: Vec<&str> = text.split([' ', '\t', ',']).filter(is_words).collect();
    item.add_label(&label.join(" "));
    Some(Ok(item))
}

fn read_cells(line: &str) -> Option<Result<Item, Cause>> {
    let bare = line.trim().trim_matches('"');
    if hodoku::is_line(bare) {
        return Some(hodoku::read(bare));
    }
    if cells::has_odd_blank(bare.chars(), 81) && !bare.contains([',', ';', '|', '\t']) {
        return Some(cells::grid(bare, Some(0)).map(Item::classic));
    }
    if is_pencil_row(line) {
        return None;
    }
    if let Some(whole) = groups::with_spaces(line).map(Ok).or_else(|| groups::alone(bare)) {
        return Some(whole);
    }
    let found = match (link::read_encoded(line), among_words(line)) {
        (Some(Ok(encoded)), Some(Ok(plain))) if encoded.variant().is_none() => {
            return Some(encoded.beside(plain));
        }
        (Some(encoded), _) => return Some(encoded),
        (None, Some(Ok(item))) if !item.is_full() => return Some(Ok(item)),
        (None, Some(Ok(full))) => {
            let other = with_odd_blanks(line).map(Err).or_else(|| groups::among_words(line));
            other.map_or(Ok(full.clone()), |other| full.beside(other?))
        }
        (None, Some(Err(cause))) => groups::among_words(line).and_then(Result::ok).ok_or(cause),
        (None, None) => link::unread(line)
            .or_else(|| with_odd_blanks(line))
            .map(Err)
            .or_else(|| groups::with_padded_spaces(line))
            .or_else(|| groups::among_words(line))?,
    };
    Some(found.and_then(|item| unless_beside_puzzle(item, line)))
}

/// `item`, unless it is a full grid and the rest of its `line` could be a puzzle.
fn unless_beside_puzzle(item: Item, line: &str) -> Result<Item, Cause> {
    if !item.is_full() {
        return Ok(item);
    }
    let line = line.split(" # ").next().unwrap_or(line);
    let read = |word| read_word(word, "", "")?.ok();
    let rest = match words(line).find(|&(_, word)| read(word).is_some_and(|it| it.values() == item.values()))
    {
        Some((_, word)) => unread::weight(&line.replace(word, " ")),
        None => count_digits(line).saturating_sub(81),
    };
    let has_link = link::to_puzzles(line).any(|link| count_digits(link) < 81);
    if has_link || unread::could_be_puzzle(rest) { Err(unread::BESIDE.to_owned()) } else { Ok(item) }
}

/// The fault of a long word of digits in which one unknown sign, or a dot among letters, is frequent.
fn with_odd_blanks(line: &str) -> Option<Cause> {
    const SHORTEST: usize = 41;
    let words = line.split([' ', '\t', ',', ';', ':', '"', '|']).filter(|word| word.len() >= SHORTEST);
    let words = words.filter(|word| read_word(word, "", "").is_none_or(|reading| reading.is_err()));
    let has_givens = |word: &&str| unread::could_be_puzzle(word.matches(char::is_alphanumeric).count());
    let is_cells = |word: &&str| word.len() == 81 || unread::could_be_puzzle(count_digits(word));
    words.filter(has_givens).filter(is_cells).find_map(|word| {
        let signs = || word.chars().filter(|c| !c.is_ascii_digit());
        let is_frequent = |sign: char| signs().filter(|&c| c == sign).count() * 5 >= word.chars().count();
        let offset = || line.find(word).map(|at| line[..at].chars().count());
        signs().take(4).chain(['.']).any(is_frequent).then(|| cells::grid(word, offset()).err())?
    })
}

/// Whether the line is nine groups of rising digits that leave none out. It may be 81 characters long.
fn is_pencil_row(line: &str) -> bool {
    let groups = line.split([' ', '\t', '|', ',', ';']).filter(|group| !group.is_empty());
    let rising = |group: &str| cells::digits(group).filter(|_| group.as_bytes().is_sorted());
    groups.clone().map(rising).collect::<Option<Digits>>() == Some(Digits::ALL) && groups.count() == 9
}

/// The one word of the line that is a puzzle. Its solution may stand before it or after it.
fn among_words(line: &str) -> Option<Result<Item, Cause>> {
    let mut puzzles = words(line)
        .filter_map(|(at, word)| Some((at, word, read_word(word, &line[..at], &line[at + word.len()..])?)));
    let (first_at, _, first) = puzzles.next()?;
    Some(first.and_then(|first| {
        // A semicolon starts a comment too, except between a puzzle and its solution.
        let is_full = first.is_full();
        let [hash, semicolon] =
            ['#', ';'].map(|sign| line[first_at..].find(sign).map_or(line.len(), |at| first_at + at));
        puzzles
            .take_while(|&(at, ..)| at < hash)
            .filter(|(at, _, other)| is_full || *at < semicolon || other.as_ref().is_ok_and(Item::is_full))
            .filter(|(_, word, _)| is_full || word.len() > MAX_ID_LENGTH)
            .try_fold(first, |chosen, (.., other)| chosen.beside(other?))
    }))
}

/// Each word, and where it starts.
fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    const SEPARATORS: &str = " \t,;:|\"'=&?/#()[]{}<>`";
    line.split(|c: char| !c.is_ascii_alphanumeric() && SEPARATORS.contains(c)).scan(0, |at, word| {
        let start = std::mem::replace(at, *at + word.len() + 1);
        Some((start, word))
    })
}

/// Reads a word that is meant as a puzzle. The rest of its line is `before` and `after` it.
fn read_word(word: &str, before: &str, after: &str) -> Option<Result<Item, Cause>> {
    if is_rounded_number(word) {
        let advice = "keep its column as text, or use . for blanks";
        return Some(Err(format!("a spreadsheet has rounded the puzzle to {}; {advice}", quoted(word))));
    }
    if word.len() < SHORTEST_PUZZLE || !word.contains(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    if let Some(packed) = packed::read(word) {
        return Some(packed);
    }
    let cells = word.chars().filter(|&c| is_cell(c) || matches!(c, '+' | 'O' | 'o')).count();
    let is_frame = word.contains("--") && !word.contains(|c: char| c.is_ascii_digit());
    let is_other_size = word.len() == 256 && word.contains(['.', '0']);
    let is_text = cells * 20 < word.chars().count() * 17 && !is_other_size;
    if is_frame || is_text || word.len() < 81 && is_heading(word) {
        return None;
    }
    // Counting the columns of each word would take too long in a line of very many.
    let offset = (before.len() < 2000).then(|| before.chars().count());
    Some(match (cells, hodoku::struck_in(after, word)) {
        (700..760, _) => cells::sukaku(word, offset).map(Item::from_marks),
        (_, Some(struck)) => hodoku::read_fields(word, struck),
        (82.., _) if word.contains('+') => hodoku::read_fields(word, ""),
        _ => cells::grid(word, offset).map(Item::classic),
    })
}
