//! The 27 houses: rows, columns and boxes. `box` is a keyword, so the code says `block`.

use super::set::{bit_set, debug_as_display, set_operators};
use super::{Cells, Digit, NotationError};
use std::{fmt, str::FromStr};

/// A row, a column or a box. It prints as `r3`, `c2` or `b9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

/// The three kinds of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Col,
    /// A box.
    Block,
}

static CELLS: [Cells; 27] = {
    const FIRST_ROW: u128 = 0o777;
    const FIRST_COL: u128 = 0o001_001_001_001_001_001_001_001_001;
    const FIRST_BLOCK: u128 = 0o007_007_007;
    let mut cells = [Cells::EMPTY; 27];
    let mut n = 0;
    while n < 9 {
        cells[n] = Cells::from_bits(FIRST_ROW << (9 * n));
        cells[9 + n] = Cells::from_bits(FIRST_COL << n);
        cells[18 + n] = Cells::from_bits(FIRST_BLOCK << (n / 3 * 27 + n % 3 * 3));
        n += 1;
    }
    cells
};

impl House {
    /// The house of this kind and number, counted from 0. Boxes run row by row.
    ///
    /// # Panics
    /// If `number` is above 8. So do [`row`](Self::row), [`col`](Self::col) and
    /// [`block`](Self::block).
    #[inline]
    pub const fn new(kind: HouseKind, number: usize) -> Self {
        assert!(number < 9, "a house's number is below 9");
        Self(kind as u8 * 9 + number as u8)
    }

    /// The row with this number, counted from 0.
    #[inline]
    pub const fn row(number: usize) -> Self {
        Self::new(HouseKind::Row, number)
    }

    /// The column with this number, counted from 0.
    #[inline]
    pub const fn col(number: usize) -> Self {
        Self::new(HouseKind::Col, number)
    }

    /// The box with this number, counted from 0.
    #[inline]
    pub const fn block(number: usize) -> Self {
        Self::new(HouseKind::Block, number)
    }

    /// The index among all houses: rows, then columns, then boxes.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The number among the houses of its kind, from 0 to 8.
    #[inline]
    pub const fn number(self) -> usize {
        self.index() % 9
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Row,
            9..18 => HouseKind::Col,
            _ => HouseKind::Block,
        }
    }

    /// The nine cells.
    #[inline]
    pub const fn cells(self) -> Cells {
        CELLS[self.index()]
    }

    /// Which of the house's nine cells are among `cells`, as one bit each in reading order.
    #[inline]
    pub(crate) const fn slots_of(self, cells: Cells) -> u16 {
        let (bits, n) = (cells.bits(), self.number());
        match self.kind() {
            HouseKind::Row => (bits >> (9 * n)) as u16 & 0o777,
            HouseKind::Col => {
                // The product gathers the first eight bits, which lie nine apart, in the top byte.
                let first_eight = (bits >> n) as u64 & 0x8040_2010_0804_0201;
                let last = (bits >> (72 + n)) as u16 & 1;
                (first_eight.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u16 | last << 8
            }
            HouseKind::Block => {
                let rows = (bits >> (n / 3 * 27 + n % 3 * 3)) as u32;
                (rows & 0o7 | rows >> 6 & 0o70 | rows >> 12 & 0o700) as u16
            }
        }
    }

    /// The name in a sentence: `row 3`, `column 2` or `box 9`.
    pub(crate) fn in_words(self) -> String {
        let kind = ["row", "column", "box"][self.kind() as usize];
        format!("{kind} {}", self.number() + 1)
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["r", "c", "b"][self.kind() as usize])?;
        Digit::from_index(self.number()).fmt(f)
    }
}

debug_as_display!(House);

impl FromStr for House {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let error = || NotationError::new(text, "a house such as r3, c2 or b9");
        let (kind, number) = match *text.as_bytes() {
            [b'r' | b'R', number] => (HouseKind::Row, number),
            [b'c' | b'C', number] => (HouseKind::Col, number),
            [b'b' | b'B', number] => (HouseKind::Block, number),
            _ => return Err(error()),
        };
        Ok(Self::new(kind, Digit::from_ascii(number).ok_or_else(error)?.index()))
    }
}

bit_set! {
    /// A set of houses. It prints as `r12b3`.
    Houses(u32) of 27 House
}

impl Houses {
    /// The nine rows.
    pub const ROWS: Self = Self::of_kind(HouseKind::Row);
    /// The nine columns.
    pub const COLS: Self = Self::of_kind(HouseKind::Col);
    /// The nine boxes.
    pub const BLOCKS: Self = Self::of_kind(HouseKind::Block);
    /// The rows and the columns.
    pub const LINES: Self = Self(Self::ROWS.0 | Self::COLS.0);

    /// The nine houses of this kind.
    #[inline]
    pub(crate) const fn of_kind(kind: HouseKind) -> Self {
        Self(0o777 << (9 * kind as u32))
    }

    /// The cells that lie in at least one of these.
    #[inline]
    pub fn cells(self) -> Cells {
        self.iter().collect()
    }
}

impl fmt::Display for Houses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut last_kind = None;
        for house in *self {
            if last_kind.replace(house.kind()) == Some(house.kind()) {
                write!(f, "{}", house.number() + 1)?;
            } else {
                write!(f, "{house}")?;
            }
        }
        Ok(())
    }
}
