//! Random solutions. They come from the scalar board, so a seed gives the same grid everywhere.

use super::board::{Board, Guess, Outcome};
use crate::board::{Digits, Grid, Rng};

/// A random full grid that keeps to the digits allowed in each cell. None if there is no such
/// grid, or if the search backs out of `most_guesses` wrong guesses without finding one.
pub(crate) fn random_solution(allowed: &[Digits; 81], rng: &mut Rng, mut most_guesses: u32) -> Option<Grid> {
    complete(Board::allowing(|cell| allowed[cell.index()]), rng, &mut most_guesses)
}

fn complete(mut board: Board, rng: &mut Rng, wrong_guesses_left: &mut u32) -> Option<Grid> {
    loop {
        let cells = match board.propagate() {
            Outcome::Contradiction => return None,
            Outcome::Solved => return Some(board.solution()),
            Outcome::Stuck([0, 0, 0]) => board.open_cells(),
            Outcome::Stuck(pairs) => pairs,
        };
        let guess = guess(&board, cells, rng)?;
        let mut branch = board;
        branch.place(guess);
        if let Some(grid) = complete(branch, rng, wrong_guesses_left) {
            return Some(grid);
        }
        *wrong_guesses_left = wrong_guesses_left.checked_sub(1)?;
        board.remove(guess);
    }
}

/// A random candidate of the first of `cells` from a random start.
fn guess(board: &Board, cells: [u32; 3], rng: &mut Rng) -> Option<Guess> {
    let start = rng.below(81);
    let band = (start / 27..).map(|band| band % 3).take(3).find(|&band| cells[band] != 0)?;
    let later = cells[band] & u32::MAX << (start % 27);
    let cell = 1 << if later == 0 { cells[band] } else { later }.trailing_zeros();
    let digit = rng.pick(board.candidates(band, cell))?.index();
    Some(Guess { band, digit, cell })
}
