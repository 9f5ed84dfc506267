//! Labels: titles and fields of free text. The names of variants are the only words in them that mean anything.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

/// A title or a field of free text that names a variant. The puzzles below a title share it.
pub(super) type Label = Arc<str>;

/// The names of variants, in lower case, without spaces or hyphens, and in the singular.
const VARIANT_NAMES: &str = "\
    antiknight knight antiking kingsmove kingmove kingsudoku antiqueen queensudoku chesssudoku touchless notouch \
    diagonal diagonale antidiagonal sudokux xsudoku argyle asterisk centerdot centredot girandola windoku hyper nrc \
    disjoint sudokudg coloursudoku colorsudoku offsetsudoku extraregion extrahouse latin toroidal \
    jigsaw irregular squiggly nonomino chaosconstruction samurai gattai twodoku sohei kazaguruma \
    killer cage sumdoku sumocue kakuro kenken kendoku calcudoku mathdoku mathrax str8ts futoshiki \
    arrow thermo thermometer whisper renban nabner palindrome zipper betweenline lockout regionsum modular entropic \
    entropy parity oddeven evenodd oddsudoku evensudoku kropki whitedot blackdot xv consecutive nonconsecutive \
    anticonsecutive greaterthan inequality comparison battenburg battenberg quadruplesudoku indexing \
    sandwich xsum skyscrapersudoku skyscraperssudoku numberedroom framesudoku rossini \
    clonesudoku fortress magicsquare miracle countingcircle doubler negator schrodinger fogofwar yinyang";

/// No name is longer, so a longer word is data.
const LONGEST_NAME: usize = 30;

/// Whether `name`, in any letter case and with any spaces or hyphens, is that of a variant.
pub(super) fn is_variant_name(name: &str) -> bool {
    name.len() <= LONGEST_NAME && is_listed(&name.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase())
}

/// Whether `name` is in the table, perhaps in the plural or joined to "sudoku".
fn is_listed(name: &str) -> bool {
    static NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| VARIANT_NAMES.split(' ').collect());
    let has =
        |name: &str| NAMES.contains(name) || name.strip_suffix('s').is_some_and(|it| NAMES.contains(it));
    let short = || name.strip_prefix("sudoku").or_else(|| name.trim_end_matches('s').strip_suffix("sudoku"));
    has(name) || short().is_some_and(has)
}

/// `text` as a label, if it names a variant. No other label can change an answer, so none is kept.
pub(crate) fn label(text: &str) -> Option<Label> {
    let runs = text.split(|c: char| !c.is_alphanumeric()).filter(|run| run.len() <= LONGEST_NAME);
    // A name has up to three words. `starts` has the places of the last three in `joined`.
    let (mut joined, mut starts) = (String::new(), [0; 3]);
    let has_name = runs.flat_map(words).any(|word| {
        starts = [starts[1], starts[2], joined.len()];
        joined.extend(word.chars().map(|c| c.to_ascii_lowercase()));
        starts.chunk_by(|a, b| a == b).any(|start| is_listed(&joined[start[0]..]))
    });
    // An X names the diagonal variant only as a whole value, as in `Type: X`.
    let is_x = |field: &str| matches!(field.rsplit([':', '=']).next().map(str::trim), Some("x" | "X"));
    (has_name || text.split(['&', ',']).any(is_x)).then(|| text.trim().into())
}

/// The words of a run such as `isDiagonal` or `Jigsaw01`.
fn words(run: &str) -> impl Iterator<Item = &str> {
    let mut rest =
        Some(run.trim_matches(|c: char| c.is_ascii_digit())).filter(|it| !it.is_empty()).unwrap_or(run);
    std::iter::from_fn(move || {
        let hump = rest
            .as_bytes()
            .windows(2)
            .position(|it| it[0].is_ascii_lowercase() && it[1].is_ascii_uppercase());
        let word;
        (word, rest) = rest.split_at(hump.map_or(rest.len(), |at| at + 1));
        (!word.is_empty()).then_some(word)
    })
}
