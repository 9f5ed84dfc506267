//! A technique that a puzzle's solve must use.

use super::request::{Fit, Promise};
use crate::board::{Grid, Position};
use crate::engine::{Outcome, Solve, Solver};
use crate::step::{Step, Steps, Technique};
use crate::technique::SINGLES;
use crate::verify;

/// A technique that must make a true step where the simpler ones find nothing.
pub(crate) struct Need<'a> {
    pub(super) technique: &'a dyn Technique,
    pub(super) simpler: Solver<'a>,
    /// The simpler techniques, and then the wanted one.
    solver: Solver<'a>,
}

impl<'a> Need<'a> {
    pub(crate) fn new(technique: &'a dyn Technique, simpler: Vec<&'a dyn Technique>) -> Self {
        let solver = Solver::new(simpler.iter().copied().chain([technique])).unchecked();
        Self { technique, simpler: Solver::new(simpler).unchecked().without_steps(), solver }
    }

    /// Where the simpler techniques stick, and the technique's step there if it keeps `solution`.
    pub(crate) fn example(&self, start: &Position, solution: &Grid) -> Option<(Position, Step)> {
        let position = self.simpler.solve(start).position;
        let step = Steps::first(self.technique, &position)?;
        (position.holds(solution) && verify::contradiction(&step, solution).is_none())
            .then_some((position, step))
    }

    pub(super) fn judge(&self, start: &Position, solution: &Grid) -> (Fit, Promise) {
        let solve = self.solver.solve(start);
        let (count, is_solved) = (self.solver.techniques().len(), solve.outcome == Outcome::Solved);
        if solve.hardest == Some(count - 1) && self.example(start, solution).is_some() {
            let fit = if is_solved { Fit::Meets } else { Fit::MeetsAndMore };
            return (fit, Promise { displaced_by: count, hardness: count });
        }
        let (fit, hardness) =
            if is_solved { (Fit::TooEasy, solve.hardest.unwrap_or(0)) } else { (Fit::TooHard, count) };
        (fit, Promise { displaced_by: self.displaced_by(start, &solve), hardness })
    }

    /// Replays the solve, to see where the technique had a step and a simpler one came first.
    /// Singles are skipped: they are most of the steps, and tell little about how near the puzzle is.
    fn displaced_by(&self, start: &Position, solve: &Solve) -> usize {
        let (mut position, mut found, mut hardest) = (start.clone(), Vec::new(), 0);
        for step in &solve.steps {
            let taken =
                self.solver.techniques().iter().position(|technique| technique.id() == step.technique());
            if let Some(taken) =
                taken.filter(|&taken| taken >= hardest && !SINGLES.contains(&step.technique()))
            {
                Steps::new(&position, &mut found).run(self.technique);
                hardest = if found.is_empty() { hardest } else { taken + 1 };
            }
            step.apply(&mut position);
        }
        hardest
    }
}
