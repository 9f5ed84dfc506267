//! The names of variants, each with its spellings in lower case and without spaces.

use std::collections::HashMap;
use std::sync::LazyLock;

type Index = LazyLock<HashMap<&'static str, &'static str>>;

/// The variant with a spelling that means nothing else.
pub(super) fn by_own_name(spelling: &str) -> Option<&'static str> {
    static INDEX: Index = LazyLock::new(|| index(OWN_NAMES));
    INDEX.get(spelling).copied()
}

/// The variant with a spelling that also has an everyday meaning.
pub(super) fn by_common_name(spelling: &str) -> Option<&'static str> {
    static INDEX: Index = LazyLock::new(|| index(COMMON_NAMES));
    INDEX.get(spelling).copied()
}

fn index(names: &[(&'static str, &[&'static str])]) -> HashMap<&'static str, &'static str> {
    names.iter().flat_map(|&(name, spellings)| spellings.iter().map(move |&it| (it, name))).collect()
}

const OWN_NAMES: &[(&str, &[&str])] = &[
    ("anti-knight", &["antiknight", "knightsmove", "knightmove", "knightsudoku"]),
    ("anti-king", &["antiking", "kingsmove", "kingmove", "kingsudoku", "touchlesssudoku", "notouchsudoku"]),
    ("anti-queen", &["antiqueen", "queensudoku"]),
    ("Battenburg", &["battenburg", "battenberg"]),
    ("between lines", &["betweenline", "betweenlines"]),
    ("chess", &["chesssudoku"]),
    ("clones", &["clonesudoku"]),
    ("counting circles", &["countingcircles"]),
    ("diagonal", &["bothdiagonals", "maindiagonals", "twodiagonals"]),
    (
        "disjoint groups",
        &[
            "disjointgroups",
            "disjointsets",
            "sudokudg",
            "coloursudoku",
            "colorsudoku",
            "sudokucolour",
            "offsetsudoku",
        ],
    ),
    ("double arrows", &["doublearrow", "doublearrows", "pillarrow", "pillarrows"]),
    ("doublers", &["doublers", "negators", "schrodingercell", "schrodingercells", "schrödingercells"]),
    ("entropic lines", &["entropicline", "entropiclines", "entropylines", "globalentropy"]),
    ("extra regions", &["extraregion", "extraregions", "extrahouses", "extragroups"]),
    ("fog of war", &["fogofwar"]),
    ("fortress", &["fortresssudoku"]),
    ("frame", &["framesudoku"]),
    ("futoshiki", &["futoshiki"]),
    ("girandola", &["girandola"]),
    ("indexing", &["rowindexing", "columnindexing", "indexingsudoku", "indexsudoku"]),
    ("jigsaw", &["jigsaw", "squiggly", "nonomino", "irregularregions", "chaosconstruction"]),
    ("kakuro", &["kakuro"]),
    ("KenKen", &["kenken", "kendoku", "calcudoku", "mathdoku"]),
    ("little killer", &["littlekiller", "littlekillersum"]),
    ("killer cages", &["cages", "killercage", "killercages", "cagesum", "cagesums", "sumdoku", "sumocue"]),
    ("Kropki", &["kropki"]),
    ("lockout lines", &["lockoutline", "lockoutlines"]),
    ("magic square", &["magicsquaresudoku"]),
    ("Mathrax", &["mathrax"]),
    ("modular lines", &["modularline", "modularlines"]),
    ("nabner", &["nabner"]),
    ("non-consecutive", &["nonconsecutive", "nonconsec", "anticonsecutive"]),
    ("numbered rooms", &["numberedrooms"]),
    ("overlapping grids", &["gattai", "twodoku", "sohei", "kazaguruma"]),
    ("parity lines", &["parityline", "paritylines"]),
    ("quadruples", &["quadruplesudoku"]),
    ("region sums", &["regionsum", "regionsums"]),
    ("renban", &["renban"]),
    ("sandwich", &["sandwichsum", "sandwichsums"]),
    ("skyscrapers", &["skyscrapersudoku", "skyscraperssudoku"]),
    ("Str8ts", &["str8ts"]),
    ("thermo", &["thermo", "thermos", "thermometer", "thermometers"]),
    ("toroidal", &["toroidal"]),
    ("whispers", &["germanwhisper", "germanwhispers", "dutchwhispers"]),
    ("windoku", &["windoku"]),
    ("X-sums", &["xsum", "xsums"]),
    ("yin-yang", &["yinyang"]),
    ("zipper lines", &["zipperline", "zipperlines"]),
];

const COMMON_NAMES: &[(&str, &[&str])] = &[
    ("argyle", &["argyle"]),
    ("arrow", &["arrow", "arrows"]),
    ("asterisk", &["asterisk"]),
    ("centre dot", &["centerdot", "centredot"]),
    ("consecutive", &["consecutive"]),
    ("diagonal", &["diagonal", "diagonals", "diagonale", "diag", "x", "antidiagonal"]),
    ("disjoint groups", &["disjoint"]),
    ("greater than", &["greaterthan", "inequality", "inequalities", "comparison"]),
    ("jigsaw", &["irregular"]),
    ("killer cages", &["killer", "cage"]),
    ("Latin square", &["latinsquare"]),
    ("miracle", &["miracle"]),
    ("odd/even", &["oddeven", "evenodd", "evensudoku", "oddsudoku"]),
    ("palindrome", &["palindrome", "palindromes"]),
    ("Rossini", &["rossini"]),
    ("samurai", &["samurai"]),
    ("sandwich", &["sandwich"]),
    ("whispers", &["whisper", "whispers"]),
    ("windoku", &["hyper", "nrc"]),
    ("XV", &["xv"]),
    ("zipper lines", &["zipper", "zippers"]),
];

/// What may stand beside a name that is otherwise alone.
pub(super) const FILLERS: &str = "puzzle puzzles grid grids daily is has true yes on use uses enabled sudoku sudokus \
    9x9 round no mode check extra too the classic standard rules with plus b h1 h2 h3";

/// The headings that state the rules, and how the names of such fields end.
pub(super) const STATEMENTS: &str = "variant variants variante varianttype variantname variation rules ruleset \
    constraint constraints extrarule extrarules specialrule specialrules additionalrule additionalrules \
    extraconstraint extraconstraints additionalconstraints givenconstraints customconstraints \
    puzzlerules sudokurules variantrules";

/// Words in the names of fields that tell of something else.
pub(super) const OTHER_LABELS: &str = "id author setter by source date time url link difficulty level grade \
    rating score ed se er symmetry givens clues puzzle solution seed technique techniques sym pattern \
    book creator publisher user file solver tier empty blank";

/// The words of a statement of the classic rules.
pub(super) const CLASSIC_WORDS: &str = "classic normal standard regular vanilla plain basic default ordinary usual \
    traditional original sudoku rule rules apply applies only place put fill enter write complete the a an each \
    every all any empty digit digits number numbers from to through 1 9 3 3x3 9x9 nine one in into with of so \
    such that and or row rows column columns col cols box boxes block blocks region regions cell cells grid \
    square squares once exactly must may can cannot do does no not without repeat repeats repeated repeating \
    contain contains appear appears occur occurs is are it they i e unique has have between sub subgrid subgrids \
    duplicate duplicates repetition repetitions twice more than be should your goal use using blank missing by \
    within same given alldiff good luck fun enjoy";

/// The words of a list of techniques, which solvers also call rules.
pub(super) const TECHNIQUE_WORDS: &str = "naked hidden single singles pair pairs triple triples quad quads subset \
    subsets locked candidates pointing claiming intersection intersections fish swordfish jellyfish finned xy xyz \
    w y wing wings chain chains aic als coloring colouring uniqueness rectangle rectangles whip whips braid \
    braids basics ssts simple advanced";

/// Names of levels of difficulty.
pub(super) const GRADES: [&str; 12] = [
    "easy",
    "medium",
    "hard",
    "expert",
    "simple",
    "moderate",
    "intermediate",
    "tough",
    "extreme",
    "evil",
    "fiendish",
    "diabolical",
];
