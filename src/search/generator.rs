//! Random puzzles with one solution.

use super::{count_each, random_solution};
use crate::board::{Cell, Cells, Digits, Grid, Puzzle, Rng};
use std::iter;

/// A symmetry of the cells that hold givens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum GivenSymmetry {
    /// No symmetry.
    #[default]
    None,
    /// A half turn.
    Rotate180,
    /// A quarter turn.
    Rotate90,
    /// Left to right.
    Mirror,
    /// Top to bottom.
    Flip,
    /// Across the diagonal through r1c1.
    Diagonal,
    /// Across the diagonal through r1c9.
    AntiDiagonal,
    /// Both left to right and top to bottom.
    MirrorFlip,
    /// Across both diagonals.
    Diagonals,
    /// Every turn and reflection of the square.
    Full,
}

impl GivenSymmetry {
    /// The cells that are givens whenever `cell` is, itself included.
    pub(crate) fn orbit(self, cell: Cell) -> Cells {
        let (row, col) = (cell.index() / 9, cell.index() % 9);
        let (half_turn, left, right) = ((8 - row, 8 - col), (8 - col, row), (col, 8 - row));
        let (mirror, flip) = ((row, 8 - col), (8 - row, col));
        let (diagonal, anti_diagonal) = ((col, row), (8 - col, 8 - row));
        let images: &[_] = match self {
            Self::None => &[],
            Self::Rotate180 => &[half_turn],
            Self::Rotate90 => &[left, half_turn, right],
            Self::Mirror => &[mirror],
            Self::Flip => &[flip],
            Self::Diagonal => &[diagonal],
            Self::AntiDiagonal => &[anti_diagonal],
            Self::MirrorFlip => &[mirror, flip, half_turn],
            Self::Diagonals => &[diagonal, anti_diagonal, half_turn],
            Self::Full => &[left, half_turn, right, mirror, flip, diagonal, anti_diagonal],
        };
        images.iter().map(|&(row, col)| Cell::at(row, col)).chain(iter::once(cell)).collect()
    }
}

/// A random classic puzzle and its only solution. The puzzle is minimal: it needs every given.
///
/// ```
/// use soundoku::{board::Rng, search};
///
/// let (puzzle, solution) = search::generate(&mut Rng::new(1));
/// assert_eq!(search::count(&puzzle, 2).unique_solution(), Some(&solution));
/// ```
pub fn generate(rng: &mut Rng) -> (Puzzle, Grid) {
    generate_symmetric(rng, GivenSymmetry::None)
}

/// As [`generate`], with givens that have this symmetry. The puzzle needs every orbit of givens.
pub(crate) fn generate_symmetric(rng: &mut Rng, symmetry: GivenSymmetry) -> (Puzzle, Grid) {
    let solution = random_grid(rng);
    let orbits = Cells::ALL.iter().filter_map(|cell| {
        let orbit = symmetry.orbit(cell);
        (orbit.first() == Some(cell)).then_some(orbit)
    });
    (thinned(Puzzle::new(solution), rng.shuffled(orbits)), solution)
}

/// Blanks each of `orbits` in turn, unless that gives the puzzle a second solution.
///
/// The trials are made side by side: first of ever longer runs of orbits, to find the first that
/// must stay, and then of each remaining orbit alone, since one that is needed now is needed for good.
pub(crate) fn thinned(mut puzzle: Puzzle, mut orbits: Vec<Cells>) -> Puzzle {
    const FIRST_RUN: usize = 24;
    const LATER_RUN: usize = 5;
    let mut longest_run = FIRST_RUN;
    while !orbits.is_empty() {
        let runs = orbits.iter().take(longest_run).scan(puzzle.clone(), |fewer, &orbit| {
            *fewer = without(fewer, orbit);
            Some(fewer.clone())
        });
        let runs: Vec<Puzzle> = runs.collect();
        let blanked = uniqueness_of(&runs).take_while(|&unique| unique).count();
        puzzle = runs[..blanked].last().cloned().unwrap_or(puzzle);
        orbits.drain(..runs.len().min(blanked + 1));
        if blanked < runs.len() {
            let alone: Vec<Puzzle> = orbits.iter().map(|&orbit| without(&puzzle, orbit)).collect();
            let mut can_go = uniqueness_of(&alone);
            orbits.retain(|_| can_go.next() == Some(true));
            longest_run = LATER_RUN;
        }
    }
    puzzle
}

fn without(puzzle: &Puzzle, cells: Cells) -> Puzzle {
    let mut givens = *puzzle.givens();
    cells.iter().for_each(|cell| givens.set(cell, None));
    Puzzle::new(givens)
}

fn uniqueness_of(puzzles: &[Puzzle]) -> impl Iterator<Item = bool> {
    count_each(puzzles, 2).into_iter().map(|count| count.found() == 1)
}

fn random_grid(rng: &mut Rng) -> Grid {
    const MAX_GUESSES: u32 = 100;
    loop {
        if let Some(grid) = random_solution(&[Digits::ALL; 81], rng, MAX_GUESSES) {
            return grid;
        }
    }
}
