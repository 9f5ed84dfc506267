//! Labels: titles and fields of free text. The names of variants are the only words in them that mean anything.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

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
    static NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| VARIANT_NAMES.split(' ').collect());
    let name = name.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
    let is_listed =
        |name: &str| NAMES.contains(name) || name.strip_suffix('s').is_some_and(|it| NAMES.contains(it));
    is_listed(&name) || name.split_once("sudoku").is_some_and(|it| is_listed(it.0) || is_listed(it.1))
}

/// `text` as a label, if it names a variant. No other label can change an answer, so none is kept.
pub(crate) fn label(text: &str) -> Option<Arc<str>> {
    let runs = text.split(|c: char| !c.is_alphanumeric()).filter(|run| run.len() <= LONGEST_NAME);
    let words: Vec<&str> = runs.flat_map(words).collect();
    let has_name = (1..=3).any(|count| words.windows(count).any(|name| is_variant_name(&name.concat())));
    // An X names the diagonal variant only as a whole value, as in `Type: X`.
    let is_x = text.rsplit([':', '=']).next().is_some_and(|value| value.trim().eq_ignore_ascii_case("x"));
    (has_name || is_x).then(|| text.trim().into())
}

/// The words of a run such as `isDiagonal` or `Jigsaw01`.
fn words(run: &str) -> impl Iterator<Item = &str> {
    let mut rest = run.trim_matches(|c: char| c.is_ascii_digit());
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
