//! A worked example of a technique, found by search.

use super::Trial;
use crate::board::Position;
use crate::step::{Step, Steps, Technique};
use crate::technique::{self, Entry};

/// The example is the one with the fewest candidates among this many firings.
const FIRINGS_COMPARED: usize = 8;

/// A position in which `entry` fires, and its step. It is always the same one.
///
/// A position with no single is preferred.
pub(crate) fn example(entry: &'static Entry) -> Option<(Position, Step)> {
    let singles = ["naked-single", "hidden-single"].into_iter().filter_map(technique::named);
    let simpler = singles.filter(|single| single.rank < entry.rank).map(|single| single as &dyn Technique);
    let trial = Trial::new().without_near_misses();
    [trial.clone().after(simpler).positions(300), trial].iter().find_map(|trial| {
        let positions = trial.samples(entry).filter(|sample| sample.is_unique).map(|sample| sample.position);
        let firings = positions.filter_map(|position| Some((Steps::first(entry, &position)?, position)));
        let (step, position) =
            firings.take(FIRINGS_COMPARED).min_by_key(|(_, position)| position.all_candidates().len())?;
        Some((position, step))
    })
}
