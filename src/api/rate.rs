//! The job `rate`: how hard a puzzle is.

use super::{Control, Status};
use crate::board::{Digits, Grid, Position, Uniqueness, serialize_as};
use crate::engine::{self, Mistake};
use crate::format::allowed_field;
use crate::rating::{self, Opening, Rating, Singles, Unrated};
use serde::{Deserialize, Serialize};

const DEFAULT_SECONDS: f64 = 120.0;

/// The options of [`rate`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RateOptions {
    /// Give up on a puzzle after this long [default: 120].
    #[cfg_attr(feature = "cli", arg(long, value_name = "S", value_parser = crate::control::seconds))]
    pub seconds: Option<f64>,
}

/// How hard the rest of a solve is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RateReport {
    /// The position that was rated.
    pub position: Position,
    /// Its rating on the Sudoku Explainer scale, or why it has none.
    pub rating: Result<Rating, Unrated>,
    /// The hardest step up to the first that places a digit, if the solve came so far.
    pub pearl: Option<Rating>,
    /// The first step, if the solve came so far.
    pub diamond: Option<Rating>,
    /// If the position holds no solution: its wrong digits and missing candidates.
    pub mistakes: Vec<Mistake>,
}

/// Rates what is left to do in `position`.
pub fn rate(position: &Position, options: &RateOptions, control: &Control) -> RateReport {
    let control = control.within_seconds(options.seconds.unwrap_or(DEFAULT_SECONDS));
    let mut opening = Opening::default();
    let rating = rating::rate_with_opening(position, &|| control.should_stop(), &mut opening);
    // A filled grid has no step, and all its ratings are 0.
    let [pearl, diamond] = [opening.pearl, opening.diamond].map(|it| it.or(rating.ok()));
    let has_no_solution = matches!(rating, Err(Unrated::Broken | Unrated::NoSolution));
    let mistakes = if has_no_solution { engine::mistakes(position, &control) } else { Vec::new() };
    RateReport { position: position.clone(), rating, pearl, diamond, mistakes }
}

impl RateReport {
    /// Good if there is a rating.
    pub const fn status(&self) -> Status {
        self.standing().1
    }

    /// The result in a few words, such as `rated` or `out of time`, and its status.
    pub const fn standing(&self) -> (&'static str, Status) {
        match self.rating {
            Ok(_) => ("rated", Status::Good),
            Err(Unrated::NoSolution | Unrated::Multiple) => ("not unique", Status::Wrong),
            Err(Unrated::Broken) => ("broken", Status::Wrong),
            Err(Unrated::Fault { .. }) => ("faulty", Status::Wrong),
            Err(Unrated::BeyondScale(_)) => ("beyond the scale", Status::NoAnswer),
            Err(Unrated::Stopped(_)) => ("out of time", Status::NoAnswer),
        }
    }

    /// The hidden singles on offer at each move, if the position leads to one solution.
    pub fn singles(&self) -> Option<Singles> {
        (self.status() != Status::Wrong).then(|| Singles::of(&self.position))
    }

    fn json(&self) -> RateJson<'_> {
        let (verdict, reached) = match self.rating {
            Err(Unrated::NoSolution) => (Uniqueness::None, None),
            Err(Unrated::Multiple) => (Uniqueness::Multiple, None),
            Err(Unrated::BeyondScale(so_far) | Unrated::Stopped(so_far)) => {
                (Uniqueness::Unique, Some(so_far))
            }
            _ => (Uniqueness::Unique, None),
        };
        RateJson {
            puzzle: self.position.puzzle().givens(),
            rating: self.rating.ok().map(f64::from),
            hardest: self.rating.ok().and_then(Rating::hardest),
            singles: self.singles(),
            verdict,
            cause: self.rating.err().map(|cause| cause.to_string()),
            at_least: reached.map(f64::from),
            allowed: allowed_field(self.position.puzzle()),
            pearl: self.pearl.map(f64::from),
            diamond: self.diamond.map(f64::from),
            mistakes: &self.mistakes,
        }
    }
}

/// How hard the rest of a solve is.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct RateJson<'a> {
    puzzle: &'a Grid,
    rating: Option<f64>,
    hardest: Option<&'static str>,
    singles: Option<Singles>,
    verdict: Uniqueness,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    allowed: Option<Vec<Digits>>,
    pearl: Option<f64>,
    diamond: Option<f64>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    mistakes: &'a [Mistake],
}

serialize_as!(RateReport, RateJson);
