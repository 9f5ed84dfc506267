//! Unique rectangles and loops of types 1 to 4, as Sudoku Explainer finds and ranks them.

use super::{Move, order};
use crate::board::{Candidates, Cell, Cells, Digits, House, HouseKind, Houses, Position};
use crate::technique::cells_with_all;

pub(super) fn find(position: &Position) -> Option<Move> {
    let mut best = None;
    for start in position.bivalue_cells() {
        let pair = position.candidates(start);
        let holders = cells_with_all(position, pair);
        if holders.len() >= 4 {
            let mut search = Search { position, pair, start, holders, best: &mut best };
            search.extend(Path::default(), start, None, Digits::EMPTY);
        }
    }
    best.map(|(_, step)| step)
}

/// A difficulty, and then a type. Sudoku Explainer sorts by a sum of floating-point numbers, in which
/// 4.6 + 0.1 comes before 4.7.
type Rank = (f64, u8);

/// The cells of a loop so far.
#[derive(Clone, Copy, Default)]
struct Path {
    cells: Cells,
    /// The houses of the cells in even and in odd places.
    houses: [Houses; 2],
    /// The number of cells that have more than the pair.
    roofs: usize,
}

struct Search<'a> {
    position: &'a Position,
    pair: Digits,
    start: Cell,
    /// The cells that have both digits.
    holders: Cells,
    best: &'a mut Option<(Rank, Move)>,
}

impl Search<'_> {
    /// Adds `cell`, reached through a house of kind `entry`. A loop may have two cells with extra
    /// digits, or more if `extras` is one digit. As in Sudoku Explainer, `extras` also gathers the digits
    /// of cells that were tried before at the same place, which hides some loops.
    fn extend(&mut self, mut path: Path, cell: Cell, entry: Option<HouseKind>, mut extras: Digits) {
        let alike = &mut path.houses[path.cells.len() % 2];
        if alike.intersects(cell.houses()) {
            return;
        }
        *alike |= cell.houses();
        path.cells.insert(cell);
        path.roofs += usize::from(self.position.candidates(cell) != self.pair);
        for kind in order::KINDS.into_iter().filter(|&kind| Some(kind) != entry) {
            for next in self.holders & cell.house(kind) {
                if next == self.start && path.cells.len() >= 4 && path.houses[0] == path.houses[1] {
                    self.judge(path);
                } else if !path.cells.contains(next) {
                    let own = self.position.candidates(next) - self.pair;
                    extras |= own;
                    if own.is_empty() || extras.len() == 1 || path.roofs < 2 {
                        self.extend(path, next, Some(kind), extras);
                    }
                }
            }
        }
    }

    fn judge(&mut self, path: Path) {
        let (position, pair, length) = (self.position, self.pair, path.cells.len());
        let roofs = path.cells.filter(|cell| position.candidates(cell) != pair);
        let extras = position.candidates_in(roofs) - pair;
        if roofs.len() == 1 {
            return self.offer(length, 1, 0, Candidates::new(pair, roofs));
        }
        if extras.len() == 1 {
            self.offer(length, 2, 0, Candidates::new(extras, roofs.common_peers()));
        }
        if roofs.len() != 2 {
            return;
        }
        for size in (extras.len()..=4).filter(|_| extras.len() >= 2) {
            for house in order::shared_houses(roofs) {
                self.naked_subsets(length, roofs, house, size);
                self.hidden_subsets(length, roofs, house, size);
            }
        }
        let is_locked =
            |digit| order::shared_houses(roofs).any(|house| position.places_in(digit, house) == roofs);
        if let Some(locked) = pair.iter().find(|&digit| is_locked(digit)) {
            self.offer(length, 4, 0, Candidates::new(pair - locked, roofs));
        }
    }

    /// Type 3: the two roofs act as one cell that holds their extra digits.
    fn naked_subsets(&mut self, length: usize, roofs: Cells, house: House, size: usize) {
        let position = self.position;
        let open = position.open_cells() & house;
        let extras = position.candidates_in(roofs) - self.pair;
        let in_both = roofs.iter().fold(extras, |digits, roof| digits & position.candidates(roof));
        for others in (open - roofs).subsets(size - 1).filter(|_| 2 * size <= open.len()) {
            let digits = position.candidates_in(others) | in_both;
            if digits.len() == size && extras.is_subset(digits) {
                self.offer(length, 3, size - 1, Candidates::new(digits, open - roofs - others));
            }
        }
    }

    /// Type 3: the two roofs act as one place for the pair. Sudoku Explainer rates this a tenth lower.
    fn hidden_subsets(&mut self, length: usize, roofs: Cells, house: House, size: usize) {
        let position = self.position;
        let open = position.open_cells() & house;
        let free = position.candidates_in(open) - position.candidates_in(roofs);
        for others in free.subsets(size - 2).filter(|_| 2 * size < open.len()) {
            let digits = others | self.pair;
            let cells =
                digits.iter().map(|digit| position.places_in(digit, house)).collect::<Cells>() - roofs;
            if cells.len() == size - 1 {
                self.offer(length, 3, size - 2, Candidates::new(!digits, cells));
            }
        }
    }

    fn offer(&mut self, length: usize, kind: u8, added_tenths: usize, removed: Candidates) {
        let base = match length {
            ..6 => 4.5,
            6..8 => 4.5 + 0.1,
            8..10 => 4.5 + 0.2,
            10.. => 4.5 + 0.3 + 0.2,
        };
        let rank: Rank = (base + added_tenths as f64 * 0.1, kind);
        let removed = removed & *self.position.all_candidates();
        if !removed.is_empty() && self.best.as_ref().is_none_or(|(best, _)| rank < *best) {
            let technique = if length == 4 { "unique-rectangle" } else { "unique-loop" };
            *self.best = Some((rank, Move::remove(technique, (rank.0 * 10.0).round() as u8, removed)));
        }
    }
}
