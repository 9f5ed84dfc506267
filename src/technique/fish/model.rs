//! What a base and a cover make of a digit's places: body, fins, removals and kind.

use crate::technique::prelude::*;

/// The size of the largest fish, the leviathan.
pub(super) const LARGEST: usize = 7;

/// Which houses a fish is made of, and whether it has fins. Each fish is of exactly one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Rows on one side and columns on the other.
    Basic,
    /// Basic with fins, and two or more places besides them in every base line.
    Finned,
    /// Basic with fins, and at most one place besides them in some base line.
    Sashimi,
    /// Rows on one side and columns on the other, with boxes among them.
    Franken,
    FinnedFranken,
    /// Any other mix of houses.
    Mutant,
    FinnedMutant,
}

impl Kind {
    pub(super) const fn has_fins(self) -> bool {
        !matches!(self, Self::Basic | Self::Franken | Self::Mutant)
    }

    /// The houses that may be bases and those that may be covers, for each orientation.
    pub(super) fn sides(self) -> impl Iterator<Item = [Houses; 2]> {
        let (rows, cols, orientations) = match self {
            Self::Basic | Self::Finned | Self::Sashimi => (Houses::ROWS, Houses::COLS, 2),
            Self::Franken | Self::FinnedFranken => (!Houses::COLS, !Houses::ROWS, 2),
            Self::Mutant | Self::FinnedMutant => (Houses::ALL, Houses::ALL, 1),
        };
        [[rows, cols], [cols, rows]].into_iter().take(orientations)
    }
}

/// A digit's base houses, and as many other houses that cover its places there, but for the fins.
///
/// Unless a fin is true, the bases put the digit into as many cells as there are covers, and so
/// into each cover. That leaves none for a cell outside the bases, or for a cell in two covers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fish {
    digit: Digit,
    pub(super) base: Houses,
    cover: Houses,
    /// The places that lie in exactly one base, and in a cover.
    pub(super) body: Cells,
    /// The other places in the bases: exo fins lie in no cover, endo fins in two bases.
    pub(super) fins: Cells,
    pub(super) removed: Cells,
}

impl Fish {
    pub(super) fn new(digit: Digit, places: Cells, base: Houses, cover: Houses) -> Self {
        let ([in_base, in_two_bases], [covered, covered_twice]) = (depths(base), depths(cover));
        let body = (places & in_base & covered) - in_two_bases;
        let fins = (places & in_base) - body;
        let removed = places & ((covered - in_base) | covered_twice) & fins.common_peers();
        Self { digit, base, cover, body, fins, removed }
    }

    pub(super) fn kind(&self) -> Kind {
        let lines = [self.base, self.cover].map(|side| side - Houses::BLOCKS);
        let is_oriented = lines.iter().all(|side| !side.is_empty())
            && Kind::Basic.sides().any(|[a, b]| lines[0].is_subset(a) && lines[1].is_subset(b));
        let has_boxes = (self.base | self.cover).intersects(Houses::BLOCKS);
        match (is_oriented, has_boxes, self.fins.is_empty()) {
            (true, false, true) => Kind::Basic,
            (true, false, false) if self.base.iter().all(|line| (self.body & line).len() > 1) => Kind::Finned,
            (true, false, false) => Kind::Sashimi,
            (true, true, true) => Kind::Franken,
            (true, true, false) => Kind::FinnedFranken,
            (false, _, true) => Kind::Mutant,
            (false, _, false) => Kind::FinnedMutant,
        }
    }

    pub(super) fn emit(&self, steps: &mut Steps) -> Flow {
        steps.emit_with(self.step(), || self.sentence())
    }

    /// Emits this fish and one with the same base as a siamese fish, if the twin removes more.
    pub(super) fn emit_with_twin(&self, twin: &Self, steps: &mut Steps) -> Flow {
        if twin.removed.is_subset(self.removed) {
            return Flow::Continue(());
        }
        steps.emit_with(self.step().and_remove(self.digit, twin.removed), || {
            format!("Two siamese fish share a base. {} {}", self.sentence(), twin.sentence())
        })
    }

    fn step(&self) -> Step {
        Step::remove(self.digit, self.removed).because_houses(self.digit, self.base)
    }

    fn sentence(&self) -> String {
        let Self { digit, base, cover, fins, removed, .. } = *self;
        let trapped = format!("{digit} in {} lies only in {}", in_words(base), in_words(cover));
        let outcome = format!("Either way {removed} cannot be {digit}.");
        let mut sentence = match fins.len() {
            0 => format!("{trapped}, and uses up every {digit} of those."),
            1 => format!("Unless the fin {fins} is {digit}, {trapped}. {outcome}"),
            _ => format!("Unless a fin of {fins} is {digit}, {trapped}. {outcome}"),
        };
        let eaten = removed & base.cells();
        if !eaten.is_empty() {
            sentence += &format!(" A {digit} in {eaten} would use up two of the covers at once.");
        }
        sentence
    }
}

/// Such as `rows 2, 5, 7 and box 3`.
fn in_words(houses: Houses) -> String {
    let kinds = [
        (Houses::ROWS, "row", "rows"),
        (Houses::COLS, "column", "columns"),
        (Houses::BLOCKS, "box", "boxes"),
    ];
    let parts = kinds.into_iter().filter(|&(kind, ..)| houses.intersects(kind)).map(|(kind, one, many)| {
        let numbers: Vec<String> =
            (houses & kind).iter().map(|house| (house.number() + 1).to_string()).collect();
        format!("{} {}", if numbers.len() == 1 { one } else { many }, numbers.join(", "))
    });
    parts.collect::<Vec<_>>().join(" and ")
}

/// The cells that lie in at least one of `houses`, and those that lie in at least two.
pub(super) fn depths(houses: Houses) -> [Cells; 2] {
    once_and_twice(houses.iter().map(House::cells))
}
