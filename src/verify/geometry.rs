//! The 324 constraints of the grid, from arithmetic alone.
//!
//! Constraint `c` below 81 is "cell `c` takes one digit". Constraint `81 + 9 * h + d` is "digit
//! `d` goes once in house `h`", where houses count rows, then columns, then boxes.

use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Digits, House, Position};
use crate::step::{Reason, Truth};

pub(super) const CONSTRAINTS: usize = 324;

/// The row, the column and the box of a cell.
#[inline]
pub(super) fn houses_of(cell: Cell) -> [usize; 3] {
    static HOUSES: [[u8; 3]; 81] = {
        let mut houses = [[0; 3]; 81];
        let mut cell = 0;
        while cell < 81 {
            let (row, col) = (cell / 9, cell % 9);
            houses[cell as usize] = [row, 9 + col, 18 + row / 3 * 3 + col / 3];
            cell += 1;
        }
        houses
    };
    HOUSES[cell.index()].map(usize::from)
}

/// The four constraints that a candidate meets.
#[inline]
pub(super) fn constraints_of(Candidate { cell, digit }: Candidate) -> [usize; 4] {
    let [row, col, block] = houses_of(cell).map(|house| 81 + 9 * house + digit.index());
    [cell.index(), row, col, block]
}

/// Whether two candidates cannot both be true.
#[inline]
pub(super) fn conflict(a: Candidate, b: Candidate) -> bool {
    a != b && constraints_of(a).into_iter().zip(constraints_of(b)).any(|(a, b)| a == b)
}

#[inline]
pub(super) fn constraint_of(truth: Truth) -> usize {
    match truth {
        Truth::Cell(cell) => cell.index(),
        Truth::House(digit, house) => 81 + 9 * house.index() + digit.index(),
    }
}

pub(super) fn truth_of(constraint: usize) -> Truth {
    let Some(house_digit) = constraint.checked_sub(81) else {
        return Truth::Cell(Cell::from_index(constraint));
    };
    let house = [House::row, House::col, House::block][house_digit / 81](house_digit / 9 % 9);
    Truth::House(Digit::from_index(house_digit % 9), house)
}

/// Whether some candidate of `position` would meet `truth`.
#[inline]
pub(super) fn is_open(position: &Position, truth: Truth) -> bool {
    match truth {
        Truth::Cell(cell) => !position.candidates(cell).is_empty(),
        Truth::House(digit, house) => position.places(digit).intersects(CELLS[house.index()]),
    }
}

/// The candidates of `position` that would meet a constraint.
#[inline]
pub(super) fn candidates_of(position: &Position, constraint: usize) -> impl Iterator<Item = Candidate> {
    MEMBERS[constraint].iter().copied().filter(|&candidate| position.has(candidate))
}

/// The candidates of `position` that would meet a truth of `reason`.
#[inline]
pub(super) fn options_of(position: &Position, reason: &Reason) -> Candidates {
    let mut options = *position.all_candidates();
    for digit in Digits::ALL {
        let houses = reason.house_truths(digit).iter();
        options[digit] &= houses.fold(reason.cell_truths(), |cells, house| cells | CELLS[house.index()]);
    }
    options
}

/// Constraints that every cover of `reason` meets. Where some rows need a digit, and have it in only as many columns,
/// each of those columns gets it. The same goes for boxes.
pub(super) fn implied_truths(position: &Position, reason: &Reason) -> Vec<usize> {
    let mut implied = Vec::new();
    for digit in Digits::ALL {
        let rows = reason.house_truths(digit).iter().map(House::index).filter(|&house| house < 9);
        let (count, cells) =
            rows.fold((0, Cells::EMPTY), |(count, cells), row| (count + 1, cells | CELLS[row]));
        for houses in [9..18, 18..27].into_iter().filter(|_| count > 1) {
            let reached = houses.filter(|&house| position.places(digit).intersects(cells & CELLS[house]));
            if reached.clone().count() == count {
                implied.extend(reached.map(|house| 81 + 9 * house + digit.index()));
            }
        }
    }
    implied
}

/// The cells of each house.
static CELLS: [Cells; 27] = {
    let mut cells = [Cells::EMPTY; 27];
    let mut index = 0;
    while index < 9 * 27 {
        cells[index / 9].insert(MEMBERS[81 + 9 * (index / 9)][index % 9].cell);
        index += 1;
    }
    cells
};

/// The nine candidates of each constraint.
pub(super) static MEMBERS: [[Candidate; 9]; CONSTRAINTS] = {
    let mut members = [[Candidate::new(Cell::from_index(0), Digit::from_index(0)); 9]; CONSTRAINTS];
    let mut index = 0;
    while index < 9 * CONSTRAINTS {
        let (constraint, n) = (index / 9, index % 9);
        let (number, digit) = (constraint / 9 % 9, constraint % 9);
        let (cell, digit) = match constraint / 81 {
            0 => (constraint, n),
            1 => (9 * number + n, digit),
            2 => (9 * n + number, digit),
            _ => (number / 3 * 27 + number % 3 * 3 + n / 3 * 9 + n % 3, digit),
        };
        members[constraint][n] = Candidate::new(Cell::from_index(cell), Digit::from_index(digit));
        index += 1;
    }
    members
};

pub(super) fn cells() -> impl Iterator<Item = Cell> {
    (0..81).map(Cell::from_index)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Houses;

    #[test]
    fn the_arithmetic_agrees_with_the_boards_tables() {
        let of_houses = Houses::ALL.iter().flat_map(|house| {
            Digits::ALL.iter().map(move |digit| (Truth::House(digit, house), Candidates::new(digit, house)))
        });
        let of_cells = Cells::ALL.iter().map(|cell| (Truth::Cell(cell), Candidates::new(Digits::ALL, cell)));
        for (constraint, (truth, members)) in of_cells.chain(of_houses).enumerate() {
            assert_eq!((constraint_of(truth), truth_of(constraint)), (constraint, truth));
            assert_eq!(Candidates::from_iter(MEMBERS[constraint]), members);
            assert!(members.iter().all(|member| constraints_of(member).contains(&constraint)));
        }
        assert!(Houses::ALL.iter().all(|house| CELLS[house.index()] == house.cells()));
        let digit = Digit::from_index(4);
        for (a, b) in cells().flat_map(|a| cells().map(move |b| (a, b))) {
            assert_eq!(conflict(Candidate::new(a, digit), Candidate::new(b, digit)), a.sees(b));
            assert_eq!(conflict(Candidate::new(a, digit), Candidate::new(b, Digit::from_index(0))), a == b);
        }
    }
}
