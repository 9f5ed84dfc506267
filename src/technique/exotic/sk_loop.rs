//! SK loop.

use super::locked_set;
use crate::technique::prelude::*;

/// Of the sixteen cells, two may be filled.
const MIN_CELLS: usize = 14;

pub(crate) const ENTRY: Entry = Entry {
    id: "sk-loop",
    name: "SK loop",
    aliases: &["domino-loop"],
    most_truths: 16,
    pattern: "Four pivots form a rectangle in four boxes. In each box, take the two other cells of the \
              pivot's row and the two of its column. Around the loop, each pair holds only digits that it \
              shares with its neighbours along the line or in the box, as many in all as there are open cells.",
    why: "Each shared digit can fill only one cell of its line or box, so the cells need all of them. The \
          rest of each line and box loses its shared digits.",
    find,
    plant: Some(plant),
    ..Entry::DEFAULTS
};

/// The two pairs of cells beside a pivot in its box.
fn pairs(pivot: Cell) -> [Cells; 2] {
    [pivot.row(), pivot.col()].map(|line| (line.cells() & pivot.block()) - pivot)
}

/// The pairs of lines of one kind that lie in different bands or stacks.
fn apart(lines: Houses) -> impl Iterator<Item = [House; 2]> {
    lines.pairs().filter(|[one, other]| one.number() / 3 != other.number() / 3)
}

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let arms: [(Cells, usize); 81] = std::array::from_fn(|index| {
        let pairs = pairs(Cell::from_index(index));
        let digits = pairs.iter().map(|&pair| position.candidates_in(pair).len()).sum();
        ((pairs[0] | pairs[1]) & position.open_cells(), digits)
    });
    let open = arms.map(|(cells, _)| cells.len());
    for rows in apart(Houses::ROWS) {
        for cols in apart(Houses::COLS) {
            let pivots =
                [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(r, c)| 9 * rows[r].number() + cols[c].number());
            let count: usize = pivots.iter().map(|&pivot| open[pivot]).sum();
            // A shared digit shows in at most two pairs.
            if count >= MIN_CELLS && pivots.iter().map(|&pivot| arms[pivot].1).sum::<usize>() <= 2 * count {
                locked_set::conclude(position, pivots.iter().map(|&pivot| arms[pivot].0).collect(), steps)?;
            }
        }
    }
    Flow::Continue(())
}

/// The loop around r1c1, r1c4, r4c1 and r4c4, with two digits for each line and each box.
fn plant(rng: &mut Rng) -> Option<Pattern> {
    let digits = rng.shuffled(Digits::ALL);
    let (for_lines, for_blocks) = digits.split_at(4);
    let mut two_of = |pool: &[_]| rng.shuffled(pool.iter().copied()).into_iter().take(2).collect::<Digits>();
    let (rows, cols) = ([two_of(for_lines), two_of(for_lines)], [two_of(for_lines), two_of(for_lines)]);
    let mut pattern = Pattern::new();
    for (row, col) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let pivot = Cell::at(3 * row, 3 * col);
        let ([across, down], in_block) = (pairs(pivot), two_of(for_blocks));
        pattern = pattern.within(rows[row] | in_block, across).within(cols[col] | in_block, down);
        pattern = pattern.removes(in_block, pivot.block().cells() - across - down);
    }
    Some(pattern)
}
