//! Multi-sector locked sets, on the crossings of some rows and columns.

use super::locked_set;
use crate::technique::prelude::*;

const MIN_LINES: usize = 3;
const MAX_LINES: usize = 5;
const MAX_CELLS: usize = 20;
/// The most crossings that are filled.
const MAX_HOLES: usize = 1;
/// The most houses that may be saved by covering digits otherwise than by rows or columns alone.
const MAX_SAVED: usize = 1;

pub(crate) const ENTRY: Entry = Entry {
    id: "msls",
    name: "Multi-sector locked set",
    aliases: &["multi-sector-locked-set"],
    most_truths: MAX_CELLS,
    pattern: "Three to five rows cross three to five columns in up to twenty open cells. For each digit, \
              count the fewest houses that cover its candidates in these cells. The counts add up to the \
              number of cells.",
    why: "Each digit can fill only one cell for each of its houses, so the cells need all of them. The \
          rest of each house loses its digit.",
    find,
    plant: Some(plant),
    ..Entry::DEFAULTS
};

/// For each digit, the number of lines that have it. The nine bits from `9 * n` are the digits in more than `n`.
#[derive(Clone, Copy, Default)]
struct Tally(u64);

impl Tally {
    fn with(self, digits: Digits) -> Self {
        const EACH_LEVEL: u64 = 0o001_001_001_001_001;
        Self(self.0 | ((self.0 << 9 | 0o777) & (u64::from(digits.bits()) * EACH_LEVEL)))
    }

    /// The sum, over the digits, of the smaller of the two counts.
    fn sum_of_least(self, other: Self) -> usize {
        (self.0 & other.0).count_ones() as usize
    }
}

/// What the chosen rows hold in one or more columns.
#[derive(Clone, Copy, Default)]
struct Block {
    cols: Houses,
    width: usize,
    holes: usize,
    by_row: [Digits; MAX_LINES],
    by_col: Tally,
}

impl Block {
    fn column(position: &Position, rows: Houses, col: usize) -> Self {
        let mut block = Self { cols: House::col(col).into(), width: 1, ..Self::default() };
        for (digits, row) in block.by_row.iter_mut().zip(rows) {
            *digits = position.candidates(Cell::at(row.number(), col));
            block.holes += usize::from(digits.is_empty());
        }
        block
    }

    fn with(self, column: &Self) -> Self {
        Self {
            cols: self.cols | column.cols,
            width: self.width + 1,
            holes: self.holes + column.holes,
            by_row: std::array::from_fn(|row| self.by_row[row] | column.by_row[row]),
            by_col: self.by_col.with(column.by_row.into_iter().collect()),
        }
    }

    /// The houses needed if each digit is covered by rows alone or by columns alone.
    fn lines_needed(&self) -> usize {
        self.by_row.into_iter().fold(Tally::default(), Tally::with).sum_of_least(self.by_col)
    }
}

/// The search for the columns that suit some rows.
struct Search<'a> {
    position: &'a Position,
    rows: Houses,
    height: usize,
}

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let mut columns = Vec::with_capacity(9);
    let roomy = Houses::ROWS.filter(|row| (position.open_cells() & row).len() + MAX_HOLES >= MIN_LINES);
    for height in MIN_LINES..=MAX_LINES {
        for rows in roomy.subsets(height) {
            columns.clear();
            let all = (0..9).map(|col| Block::column(position, rows, col));
            columns.extend(all.filter(|column| column.holes <= MAX_HOLES));
            Search { position, rows, height }.extend(Block::default(), &columns, steps)?;
        }
    }
    Flow::Continue(())
}

impl Search<'_> {
    fn extend(&self, block: Block, columns: &[Block], steps: &mut Steps) -> Flow {
        if block.width == MAX_LINES || block.width + columns.len() < MIN_LINES {
            return Flow::Continue(());
        }
        for (index, column) in columns.iter().enumerate() {
            if block.holes + column.holes > MAX_HOLES {
                continue;
            }
            let block = block.with(column);
            let count = self.height * block.width - block.holes;
            if count > MAX_CELLS {
                continue;
            }
            if block.width >= MIN_LINES && block.lines_needed() <= count + MAX_SAVED {
                let cells = self.rows.cells() & block.cols.cells() & self.position.open_cells();
                locked_set::conclude(self.position, cells, steps)?;
            }
            self.extend(block, &columns[index + 1..], steps)?;
        }
        Flow::Continue(())
    }
}

/// Gives each crossing's digit to its row or its column, from a stock of digits for each kind.
fn plant(rng: &mut Rng) -> Option<Pattern> {
    let mut lines = |all: Houses| rng.shuffled(all).into_iter().take(3 + rng.below(2)).collect::<Houses>();
    let (rows, cols) = (lines(Houses::ROWS), lines(Houses::COLS));
    let cells: Cells = rows.cells() & cols.cells();
    let home: Digits = Digits::ALL.iter().take(4).collect();
    let mut held = [Digits::EMPTY; 27];
    let mut in_block = [Digits::EMPTY; 9];
    for cell in cells {
        let (line, stock) = if rng.percent(50) { (cell.row(), home) } else { (cell.col(), !home) };
        let crossing = Digits::from_iter([cell.row(), cell.col()].map(|line| held[line.index()]));
        let digit = rng.pick(stock - crossing - in_block[cell.block().number()])?;
        held[line.index()].insert(digit);
        in_block[cell.block().number()].insert(digit);
    }
    let within = |pattern: Pattern, cell: Cell| {
        pattern.within(held[cell.row().index()] | held[cell.col().index()], cell)
    };
    let removes = |pattern: Pattern, line: House| pattern.removes(held[line.index()], line.cells() - cells);
    Some((rows | cols).iter().fold(cells.iter().fold(Pattern::new(), within), removes))
}
