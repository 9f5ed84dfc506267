//! Templates of several digits that narrow each other.

use super::one_digit::place_all;
use super::viable::Templates;
use crate::technique::prelude::*;

pub(crate) const ENTRY: Entry = Entry {
    id: "template-overlay",
    aliases: &["pattern-overlay"],
    hodoku: &["1201", "1202"],
    // Nine rows for each digit that takes part, which in an easy position may be every digit.
    most_truths: 81,
    pattern: "Templates that use a cell common to all of another digit's templates are dropped, again and \
        again. Then a cell lies in all of a digit's templates, or in none.",
    why: "A cell that lies in every template of one digit takes that digit, so no other digit can use it.",
    find,
    ..Entry::DEFAULTS
};

fn find(position: &Position, steps: &mut Steps) -> Flow {
    let Some(mut overlay) = Overlay::new(position) else { return Flow::Continue(()) };
    let alone = overlay.layers;
    if overlay.settle().is_none() {
        return Flow::Continue(());
    }
    for digit in Digits::ALL {
        let Templates { in_some, in_all, .. } = overlay.layers[digit.index()];
        if in_all != alone[digit.index()].in_all {
            overlay.emit(digit, place_all(digit, in_all), ("every", in_all), steps)?;
        }
        if in_some != alone[digit.index()].in_some {
            let unused = position.places(digit) - in_some;
            overlay.emit(digit, Step::remove(digit, unused), ("no", unused), steps)?;
        }
    }
    Flow::Continue(())
}

struct Overlay {
    /// Each digit's templates.
    layers: [Templates; 9],
    /// For each digit, the digits on whose rows its templates rest.
    rests_on: [Digits; 9],
    /// Each time that a digit took cells from another: the two digits and the cells.
    takings: Vec<(Digit, Digit, Cells)>,
}

impl Overlay {
    fn new(position: &Position) -> Option<Self> {
        let mut layers = [Templates::default(); 9];
        for digit in Digits::ALL {
            layers[digit.index()] = Templates::of(position, digit)?;
        }
        Some(Self { layers, rests_on: first_digits().map(Digits::of), takings: Vec::new() })
    }

    /// Drops templates until none is left to drop. `None` if a digit loses all of its own.
    fn settle(&mut self) -> Option<()> {
        loop {
            let earlier = self.takings.len();
            Digits::ALL.iter().try_for_each(|digit| self.narrow(digit))?;
            if self.takings.len() == earlier {
                return Some(());
            }
        }
    }

    fn narrow(&mut self, digit: Digit) -> Option<()> {
        let Templates { rows, in_some, .. } = self.layers[digit.index()];
        let mut places = in_some;
        for taker in Digits::ALL - digit {
            let taken = places & self.layers[taker.index()].in_all;
            if !taken.is_empty() {
                places -= taken;
                self.rests_on[digit.index()] |= self.rests_on[taker.index()];
                self.takings.push((taker, digit, taken));
            }
        }
        if places != in_some {
            self.layers[digit.index()] = Templates::new(places, rows)?;
        }
        Some(())
    }

    fn emit(&self, digit: Digit, step: Step, (how_many, cells): (&str, Cells), steps: &mut Steps) -> Flow {
        let (rows, rests_on) = (self.layers[digit.index()].rows, self.rests_on[digit.index()]);
        let rows_of = |digit: Digit| self.layers[digit.index()].rows;
        let step = rests_on.iter().fold(step, |step, digit| step.because_houses(digit, rows_of(digit)));
        steps.emit_with(step, || {
            let mut explanation = Explanation::from(format!(
                "With the cells that {{{}}} must take set aside, {how_many} way to put {digit} into all of \
                 {rows} uses {cells}.",
                rests_on - digit
            ));
            let takings = self.takings.iter();
            explanation.branches = (takings.filter(|(a, b, _)| Digits::from([*a, *b]).is_subset(rests_on)))
                .map(|(taker, loser, cells)| {
                    format!("{taker} in {} needs {cells}, so {loser} is not there", rows_of(*taker))
                })
                .collect();
            explanation
        })
    }
}
