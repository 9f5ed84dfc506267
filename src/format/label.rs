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
    killer killercage cage sumdoku sumocue kakuro kenken kendoku calcudoku mathdoku mathrax str8ts futoshiki \
    arrow thermo thermometer whisper renban nabner palindrome zipper betweenline lockout regionsum modular entropic \
    entropy parity oddeven evenodd oddsudoku evensudoku kropki whitedot blackdot xv consecutive nonconsecutive \
    anticonsecutive greaterthan inequality comparison battenburg battenberg quadruplesudoku indexing \
    sandwich xsum skyscrapersudoku skyscraperssudoku numberedroom framesudoku rossini \
    clonesudoku fortress magicsquare miracle countingcircle doubler negator schrodinger fogofwar yinyang";

/// No name is longer, so a longer word is data.
const LONGEST_NAME: usize = 20;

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
    let runs =
        text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric()).filter(|run| run.len() <= LONGEST_NAME);
    // A word also ends inside a run, as in `isDiagonal` and `Jigsaw01`.
    let is_one_word = |a: &u8, b: &u8| {
        a.is_ascii_digit() == b.is_ascii_digit() && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    };
    // A name has up to three words. `starts` has the places of the last three in `joined`.
    let (mut joined, mut starts) = (String::new(), [0; 3]);
    let has_name = runs.flat_map(|run| run.chunk_by(is_one_word)).any(|word| {
        starts = [starts[1], starts[2], joined.len()];
        joined.extend(word.iter().map(|byte| char::from(byte.to_ascii_lowercase())));
        starts.chunk_by(|a, b| a == b).any(|start| is_listed(&joined[start[0]..]))
    });
    // An X names the diagonal variant only as a whole value, as in `Type: X`.
    let is_x = |field: &str| matches!(field.rsplit([':', '=']).next().map(str::trim), Some("x" | "X"));
    (has_name || text.contains(['x', 'X']) && text.split(['&', ',']).any(is_x)).then(|| text.trim().into())
}
