//! Random instances of the four types, for any deadly pattern.

use crate::technique::prelude::*;

/// A deadly pattern that is to be planted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sketch {
    pub cells: Cells,
    pub digits: Digits,
    pub roof: Cells,
}

impl Sketch {
    /// The pattern with a random roof of `size` cells in one house.
    pub fn roofed(cells: Cells, digits: Digits, size: usize, rng: &mut Rng) -> Option<Self> {
        let house = rng.pick(cells.houses().filter(|house| (cells & house).len() >= size))?;
        let roof = rng.shuffled(cells & house).into_iter().take(size).collect();
        Some(Self { cells, digits, roof })
    }

    /// Every cell has the pattern's digits, and the floor has no others.
    pub fn floor(self) -> Pattern {
        Pattern::new().has(self.digits, self.cells).within(self.digits, self.cells - self.roof)
    }

    /// Type 1.
    pub fn lone_roof(self) -> Pattern {
        self.floor().removes(self.digits, self.roof)
    }

    /// Type 2. A roof of one cell takes its guardian.
    pub fn shared_guardian(self) -> Option<Pattern> {
        let extra = (!self.digits).first()?;
        let pattern = self.floor().exactly(self.digits | extra, self.roof);
        Some(match self.roof.single() {
            Some(cell) => pattern.removes(self.digits, cell),
            None => pattern.removes(extra, self.roof.common_peers() - self.cells),
        })
    }

    /// Type 3, with this many partners.
    pub fn naked_subset(self, partners: usize, rng: &mut Rng) -> Option<Pattern> {
        let house = rng.pick(self.roof.common_houses())?;
        let partners: Cells = rng.shuffled(house.cells() - self.cells).into_iter().take(partners).collect();
        let subset: Digits = (!self.digits).iter().take(partners.len() + 1).collect();
        let mut pattern = self.floor().exactly(subset, partners);
        for (cell, extra) in self.roof.iter().zip(subset) {
            pattern = pattern.exactly(self.digits | extra, cell);
        }
        Some(pattern.removes(subset, (self.roof | partners).common_peers()))
    }

    /// Type 4, in one of `houses`.
    pub fn confined_digit(self, houses: Houses, rng: &mut Rng) -> Option<Pattern> {
        let pairs = houses.filter(|house| self.cells & house == self.roof);
        let (house, digit) = (rng.pick(pairs)?, self.digits.first()?);
        Some(self.floor().only(digit, house, self.roof).removes(self.digits - digit, self.roof))
    }

    /// One of the four types on a random roof.
    pub fn any_type(cells: Cells, digits: Digits, rng: &mut Rng) -> Option<Pattern> {
        match rng.below(4) {
            0 => Some(Self::roofed(cells, digits, 1, rng)?.lone_roof()),
            1 => Self::roofed(cells, digits, 2, rng)?.shared_guardian(),
            2 => Self::roofed(cells, digits, 2, rng)?.naked_subset(1, rng),
            _ => Self::roofed(cells, digits, 2, rng)?.confined_digit(Houses::ALL, rng),
        }
    }
}
