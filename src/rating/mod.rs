//! Difficulty: the Sudoku Explainer 1.2.1 scale, and the hidden singles on offer at each move.
//!
//! Sudoku Explainer solves a puzzle with the first of its techniques that applies at each step. The rating
//! is the difficulty of the hardest step.

mod aligned;
mod bug;
mod chain;
mod direct;
mod explainer;
mod order;
mod singles;
mod unique_loop;

pub(crate) use explainer::is_on_scale;
pub use singles::Singles;

use crate::board::{Candidates, Grid, Position, Uniqueness};
use crate::step::Conclusion;
use crate::{search, verify};
use explainer::Explainer;
use std::fmt;

/// A difficulty on the Sudoku Explainer scale, and the technique that set it. It prints as `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    tenths: u8,
    hardest: Option<&'static str>,
}

impl Rating {
    /// The rating in tenths: 72 for 7.2. A filled grid has 0.
    pub const fn tenths(self) -> u8 {
        self.tenths
    }

    /// The technique of the first step that is this hard. A filled grid has none.
    pub const fn hardest(self) -> Option<&'static str> {
        self.hardest
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        f64::from(rating.tenths) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.tenths / 10, self.tenths % 10))
    }
}

/// Why a position has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unrated {
    /// The puzzle has no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The puzzle has more than one solution.
    #[error("the puzzle has more than one solution")]
    Multiple,
    /// The puzzle is unique, but a wrong digit has been placed or a true one removed.
    #[error("the position no longer holds the puzzle's solution")]
    Broken,
    /// No technique of Sudoku Explainer applies. This holds the rating of the steps up to there.
    #[error("no technique of the scale applies, after steps of up to {0}")]
    BeyondScale(Rating),
    /// The caller asked to stop. This holds the rating of the steps up to there.
    #[error("the time ran out, after steps of up to {0}")]
    Stopped(Rating),
    /// A step of the rater disagrees with the solution, which is a bug.
    #[error("the rater is at fault: its {technique} concludes {wrong}, which is false")]
    Fault {
        /// The technique of the step.
        technique: &'static str,
        /// The false conclusion.
        wrong: Conclusion,
    },
}

/// Rates what is left to do in `position`, and checks each step against the solution.
///
/// The hardest puzzles take seconds. `should_stop` is asked before each search for chains.
///
/// # Errors
/// If the puzzle is not unique, the position is broken, or the solve does not finish.
///
/// ```
/// use soundoku::rating::rate;
///
/// let position = ".8752........1.....21.3.4.......39...9.48.217.......3..6....5.91.5....8...27.....".parse()?;
/// let rating = rate(&position, || false)?;
/// assert_eq!((rating.tenths(), rating.hardest()), (71, Some("forcing-chain")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(position: &Position, should_stop: impl Fn() -> bool) -> Result<Rating, Unrated> {
    rate_with_opening(position, &should_stop, &mut Opening::default())
}

/// The pearl and diamond ratings, once the solve has come so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Opening {
    /// The hardest step up to the first that places a digit.
    pub(crate) pearl: Option<Rating>,
    /// The first step.
    pub(crate) diamond: Option<Rating>,
}

/// As [`rate`], and fills in `opening`.
pub(crate) fn rate_with_opening(
    position: &Position,
    should_stop: ShouldStop,
    opening: &mut Opening,
) -> Result<Rating, Unrated> {
    let count = verify::confirm(position.puzzle(), &search::count(position.puzzle(), 2), 2);
    match count.unique_solution() {
        Some(solution) if !position.holds(solution) => Err(Unrated::Broken),
        Some(solution) => rate_up_to(position, solution, u8::MAX, should_stop, opening),
        None if count.uniqueness() == Uniqueness::None => Err(Unrated::NoSolution),
        None => Err(Unrated::Multiple),
    }
}

/// Rates a position that holds its puzzle's only `solution`. A rating above `ceiling` tenths counts
/// as beyond the scale, and is not worked out.
pub(crate) fn rate_up_to(
    position: &Position,
    solution: &Grid,
    ceiling: u8,
    should_stop: ShouldStop,
    opening: &mut Opening,
) -> Result<Rating, Unrated> {
    let (mut position, solution) = (position.clone(), solution.by_digit());
    let mut explainer = Explainer::new(ceiling, should_stop);
    let mut rating = Rating { tenths: 0, hardest: None };
    while !position.is_filled() {
        let found =
            explainer.next_move(&position, rating.tenths).map_err(|Stopped| Unrated::Stopped(rating))?;
        let found = found.filter(|found| found.tenths <= ceiling).ok_or(Unrated::BeyondScale(rating))?;
        if let Some(wrong) = found.false_conclusion(&solution) {
            return Err(Unrated::Fault { technique: found.technique, wrong });
        }
        found.apply(&mut position);
        if found.tenths > rating.tenths {
            rating = Rating { tenths: found.tenths, hardest: Some(found.technique) };
        }
        opening.diamond.get_or_insert(rating);
        opening.pearl = opening.pearl.or(found.places.then_some(rating));
    }
    Ok(rating)
}

/// Asks the caller whether to stop.
type ShouldStop<'a> = &'a dyn Fn() -> bool;

/// The caller asked to stop.
struct Stopped;

/// A step as the rater needs it: with a difficulty and without a reason.
struct Move {
    technique: &'static str,
    tenths: u8,
    candidates: Candidates,
    /// Whether the candidates are placed, and not removed.
    places: bool,
}

impl Move {
    const fn remove(technique: &'static str, tenths: u8, candidates: Candidates) -> Self {
        Self { technique, tenths, candidates, places: false }
    }

    /// The move that places `candidates`, if there are any.
    fn place_all(technique: &'static str, tenths: u8, candidates: Candidates) -> Option<Self> {
        (!candidates.is_empty()).then_some(Self { technique, tenths, candidates, places: true })
    }

    fn false_conclusion(&self, solution: &Candidates) -> Option<Conclusion> {
        if self.places {
            (self.candidates - *solution).iter().next().map(Conclusion::Place)
        } else {
            (self.candidates & *solution).iter().next().map(Conclusion::Remove)
        }
    }

    fn apply(&self, position: &mut Position) {
        let act = if self.places { Position::place } else { Position::remove };
        self.candidates.iter().for_each(|candidate| act(position, candidate));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Digit, Rng};

    #[test]
    fn a_step_that_disagrees_with_the_solution_is_a_fault() {
        let (puzzle, solution) = search::generate(&mut Rng::new(1));
        let position = Position::new(puzzle);
        for cell in position.open_cells() {
            let (mut forged, truth) = (solution, solution.get(cell).unwrap());
            forged.set(cell, Some(Digit::from_index((truth.index() + 1) % 9)));
            let outcome = rate_up_to(&position, &forged, u8::MAX, &|| false, &mut Opening::default());
            assert!(matches!(outcome, Err(Unrated::Fault { wrong, .. }) if wrong.candidate().cell == cell));
        }
    }

    #[test]
    fn a_false_removal_is_named() {
        let solution = search::generate(&mut Rng::new(1)).1;
        let truth = solution.entries().next().unwrap();
        let step = Move::remove("forged", 30, truth.into());
        assert_eq!(step.false_conclusion(&solution.by_digit()), Some(Conclusion::Remove(truth)));
    }

    #[test]
    fn a_ceiling_cuts_off_exactly_the_ratings_above_it() {
        let mut rng = Rng::new(2);
        for _ in 0..100 {
            let (puzzle, solution) = search::generate(&mut rng);
            let position = Position::new(puzzle);
            let up_to =
                |ceiling| rate_up_to(&position, &solution, ceiling, &|| false, &mut Opening::default());
            let rating = up_to(u8::MAX).unwrap();
            assert!(is_on_scale(rating.tenths), "{rating}");
            assert_eq!(up_to(rating.tenths), Ok(rating));
            assert!(matches!(up_to(rating.tenths - 1), Err(Unrated::BeyondScale(_))));
        }
    }
}
