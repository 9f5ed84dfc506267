//! What is asked of a puzzle, and how near a draft comes to it.

use super::Need;
use super::draft::Draft;
use crate::board::Position;
use crate::rating::{self, Opening, Unrated};
use crate::search::GivenSymmetry;
use std::str::FromStr;

/// A range of ratings with both ends included, read from such as `4.0..6.0`, `8.0..`, `..2.0` or `7.2`.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct RatingRange {
    /// In tenths.
    least: u8,
    most: u8,
}

impl RatingRange {
    pub(crate) fn is_on_scale(self) -> bool {
        (self.least..=self.most).any(rating::is_on_scale)
    }
}

impl TryFrom<String> for RatingRange {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl FromStr for RatingRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "a range of ratings is A..B, such as 4.0..6.0, or 8.0.. or ..2.0 or 7.2";
        let (low, high) =
            text.split_once("..").or_else(|| Some((text, text)).filter(|_| !text.is_empty())).ok_or(FORM)?;
        let tenths = |end: &str, open: f64| match end.strip_prefix('=').unwrap_or(end) {
            "" => Ok(open),
            end => end
                .parse()
                .ok()
                .filter(|value: &f64| value.is_finite() && *value >= 0.0)
                .map(|value| value * 10.0)
                .ok_or(FORM),
        };
        let (low, high) = (tenths(low, 0.0)?, tenths(high, f64::MAX)?);
        if low > high {
            return Err("the lower rating comes first");
        }
        // Ends between two tenths round inwards. The casts saturate.
        const SLACK: f64 = 1e-6;
        Ok(Self { least: (low - SLACK).ceil() as u8, most: (high + SLACK).floor() as u8 })
    }
}

/// Whether a draft meets a request, and if not, on which side it misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fit {
    Meets,
    /// The solve uses the wanted technique, and needs harder ones too.
    MeetsAndMore,
    /// More givens may bring it to the request.
    TooHard,
    TooEasy,
}

/// How promising a draft is. More is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Promise {
    /// The hardest technique that the solve took in place of the wanted one, counted from 1.
    pub(super) displaced_by: usize,
    /// The hardest technique of the solve, or its rating.
    pub(super) hardness: usize,
}

pub(crate) struct Request<'a> {
    pub(crate) symmetry: GivenSymmetry,
    pub(crate) needs: Option<Need<'a>>,
    pub(crate) rating: Option<RatingRange>,
}

impl Request<'_> {
    /// How near `draft` comes to the request. `None` if told to stop.
    pub(super) fn judge(&self, draft: &Draft, should_stop: &dyn Fn() -> bool) -> Option<(Fit, Promise)> {
        let start = Position::new(draft.puzzle());
        let judged = self.needs.as_ref().map(|need| need.judge(&start, draft.solution()));
        let (fit, promise) = judged.unwrap_or((Fit::Meets, Promise::default()));
        let Some(range) = self.rating.filter(|_| matches!(fit, Fit::Meets | Fit::MeetsAndMore)) else {
            return Some((fit, promise));
        };
        let opening = &mut Opening::default();
        let (fit, tenths) =
            match rating::rate_up_to(&start, draft.solution(), range.most, should_stop, opening) {
                Ok(rating) if rating.tenths() >= range.least.max(1) => (Fit::Meets, rating.tenths()),
                Ok(rating) => (Fit::TooEasy, rating.tenths()),
                Err(Unrated::Stopped(_)) => return None,
                Err(_) => (Fit::TooHard, range.least),
            };
        Some((fit, Promise { hardness: tenths.into(), ..promise }))
    }
}
