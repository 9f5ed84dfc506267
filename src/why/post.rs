//! A forum post: grids, each with the claims below it.

use crate::board::Position;
use crate::chain::{Claim, Grouper, may_be_claim};
use crate::format::{self, LineKind, Lines, ReadError};

/// A position, and each claim about it with the number of its first line.
pub(crate) struct Posted {
    pub(crate) position: Position,
    pub(crate) line: u64,
    pub(crate) claims: Vec<(u64, Claim)>,
}

/// The claims of a text that holds nothing else. A line that is no claim makes the whole unreadable.
pub(crate) fn claims_in(text: &str) -> Vec<Claim> {
    let mut grouper = Grouper::default();
    (1..).zip(text.lines()).for_each(|(number, line)| grouper.push(number, line));
    let claims: Vec<Claim> = grouper.finish().map(|(_, claim)| claim).collect();
    let is_read = |line: &str| {
        !line.contains(char::is_alphanumeric) || claims.iter().any(|it| it.text.contains(line.trim()))
    };
    if claims.is_empty() || !text.lines().all(is_read) { vec![Claim::read(text.trim())] } else { claims }
}

/// The positions of `input`, and in their places the errors. A claim belongs to the last grid above it.
pub(crate) fn read_post(input: &[u8]) -> Vec<Result<Posted, ReadError>> {
    let (mut lines, mut grouper, mut grids) = (Lines::new(input), Grouper::default(), String::new());
    let mut open_objects = 0_usize;
    while let Some(line) = lines.next_line() {
        // The reader knows what to make of a line that is too long.
        let Ok((number, line)) = line else { return with_claims(format::Reader::new(input), Vec::new()) };
        let is_json = open_objects > 0 || opens_json(&line);
        if is_json {
            open_objects =
                (open_objects + line.matches('{').count()).saturating_sub(line.matches('}').count());
        }
        let (data, words) = line.split_at(if is_json { line.len() } else { start_of_words(&line) });
        let has_cells = data.contains(|c: char| c.is_ascii_digit());
        if has_cells {
            grouper.interrupt(words);
        }
        grouper.push(number, words);
        grids.push_str(if may_be_claim(words) || is_prose(words) { data } else { &line });
        grids.push('\n');
    }
    with_claims(format::read_str(&grids), grouper.finish().collect())
}

/// Whether `line` opens a JSON object, whose fields may name cells.
fn opens_json(line: &str) -> bool {
    let inside = line.trim_start_matches(['[', ',', ' ', '\t']).strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|it| it.is_empty() || it.starts_with('"'))
}

/// Whether words are a sentence of the post, and no piece of a puzzle or of a document that holds one.
fn is_prose(words: &str) -> bool {
    let cells = words.chars().filter(|&c| c.is_ascii_digit() || c == '.').count();
    cells < 9 && words.contains(char::is_alphabetic) && !words.trim_start().starts_with('<')
}

/// Where the part of `line` that belongs to a puzzle ends. Posts also write claims beside a grid.
fn start_of_words(line: &str) -> usize {
    let first_word_end =
        |text: &str| text.len() - text.trim_start().trim_start_matches(|c: char| !c.is_whitespace()).len();
    let is_frame = |c: char| matches!(c, '|' | '│' | '║' | '┃');
    match format::line_kind(line) {
        _ if line.trim_start().starts_with("<game") => line.len(),
        LineKind::Words if format::line_kind(&line[..first_word_end(line)]) != LineKind::Whole => 0,
        _ if !may_be_claim(line) => line.len(),
        LineKind::Whole | LineKind::Words if !may_be_claim(&line[..first_word_end(line)]) => {
            first_word_end(line)
        }
        _ => {
            let frames = line.match_indices(is_frame).map(|(at, frame)| at + frame.len());
            frames.take_while(|&end| !may_be_claim(&line[..end])).last().unwrap_or(0)
        }
    }
}

fn with_claims(
    items: impl Iterator<Item = Result<format::Item, ReadError>>,
    claims: Vec<(u64, Claim)>,
) -> Vec<Result<Posted, ReadError>> {
    let posted =
        |item: format::Item| Posted { position: item.position(), line: item.line(), claims: Vec::new() };
    let mut grids: Vec<_> = items.map(|item| item.map(posted)).collect();
    for (line, claim) in claims {
        let above =
            grids.partition_point(|grid| grid.as_ref().map_or_else(ReadError::line, |it| it.line) <= line);
        // A claim above every grid is about the first.
        if let Some(Ok(posted)) = grids.get_mut(above.saturating_sub(1)) {
            posted.claims.push((line, claim));
        }
    }
    grids
}
