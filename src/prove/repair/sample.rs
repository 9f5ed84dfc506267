//! Random matches of one part, each with a solution, in which its conclusion is right or wrong.
//!
//! A sample's position has only the solution's digits and the candidates that the match needs, so it
//! meets as many further premises as it can. A loose sample has every candidate that the premises
//! allow, so it meets only what they imply. Samples only steer the search: no verdict rests on one.

use crate::board::{Candidate, Candidates, Cell, Cells, Digits, Grid, Position, Puzzle, Rng};
use crate::prove::refinement::is_unique;
use crate::rule::{Action, Bindings, Claim, Conclusion, Instance, Shape, possible_in};
use crate::search::Kernel;
use std::array;

/// How often the candidates of the `places` terms are drawn for one layout.
const PLACES_DRAWS: usize = 12;

/// The kind of sample to draw: whether its conclusion is right or wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SampleKind {
    Right,
    /// Right, and with every candidate that the premises allow.
    Loose,
    Wrong,
}

/// One match of the part, in a position built around a solution.
pub(super) struct Sample {
    pub(super) bindings: Bindings,
    pub(super) position: Position,
    /// Every candidate, less those that the `places` terms ask about and that are absent.
    pub(super) possible: Candidates,
    /// The one removal or placement that the sample is about.
    pub(super) target: Option<Target>,
    /// Whether the puzzle is unique once each cell that the part leaves free is a given.
    pub(super) is_unique: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Target {
    /// The index of the `remove` or `place`.
    pub(super) action: usize,
    pub(super) candidate: Candidate,
    is_removal: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Sampler<'a> {
    pub(super) shape: &'a Shape,
    pub(super) assumes_unique: bool,
    pub(super) should_stop: &'a dyn Fn() -> bool,
}

/// Values for the variables, the demands that the premises then make, and the kind of sample to build.
struct Layout {
    kind: SampleKind,
    bindings: Bindings,
    /// Of the candidates that the `places` terms ask about, those that are present.
    shown: Candidates,
    /// All but the other candidates of those terms.
    possible: Candidates,
    instance: Instance,
}

impl Sampler<'_> {
    /// Up to `count` samples from at most `draws` random layouts. A grid that is hard to fill counts as
    /// several draws.
    pub(super) fn draw(&self, kind: SampleKind, count: usize, draws: usize, rng: &mut Rng) -> Vec<Sample> {
        const DRAWS_OF_HARD_GRID: usize = 8;
        let (random_bindings, mut samples, mut drawn) = (self.shape.random_bindings(), Vec::new(), 0);
        while samples.len() < count && drawn < draws && !(self.should_stop)() {
            drawn += 1;
            let layout = random_bindings(rng).and_then(|it| self.random_places(kind, &it, rng));
            let Some(layout) = layout else { continue };
            let Some((allowed, target)) = self.demands(&layout, rng) else { continue };
            if kind != SampleKind::Wrong && self.shape.conclusion == Conclusion::Impossible {
                samples.extend(self.unsolved(&layout, allowed, rng));
                continue;
            }
            let marks = array::from_fn(|cell| allowed.at(Cell::from_index(cell)));
            let puzzle = Puzzle::with_marks(Grid::EMPTY, marks);
            // The counter first polls after a fixed number of guesses, so this gives up on a hard grid.
            let Some(counts) = Kernel::fastest().count_each_until([&puzzle], 1, &|| true) else {
                drawn += DRAWS_OF_HARD_GRID;
                continue;
            };
            let solutions = counts.iter().flat_map(|count| count.solutions().first());
            samples.extend(solutions.filter_map(|solution| self.solved(&layout, solution, target)));
        }
        samples
    }

    /// Turns a counterexample of the prover's into wrong samples.
    pub(super) fn wrong_in(&self, bindings: &Bindings, position: &Position, solution: &Grid) -> Vec<Sample> {
        let written = self.shape.places_candidates(bindings, &Candidates::ALL);
        let layout = self.layout(SampleKind::Wrong, bindings, written, written & possible_in(position));
        let mut targets: Vec<_> = self.targets(&layout).into_iter().map(Some).collect();
        targets.extend((!self.shape.makes_steps()).then_some(None));
        targets.into_iter().filter_map(|it| self.solved(&layout, solution, it)).collect()
    }

    fn layout(
        &self,
        kind: SampleKind,
        bindings: &Bindings,
        written: Candidates,
        shown: Candidates,
    ) -> Layout {
        let possible = Candidates::ALL - (written - shown);
        let instance = self.shape.instance_in(bindings, &possible);
        Layout { kind, bindings: *bindings, shown, possible, instance }
    }

    /// Chooses at random which candidates of the `places` terms are present, until the premises allow it.
    fn random_places(&self, kind: SampleKind, bindings: &Bindings, rng: &mut Rng) -> Option<Layout> {
        let written = self.shape.places_candidates(bindings, &Candidates::ALL);
        (0..if written.is_empty() { 1 } else { PLACES_DRAWS }).find_map(|_| {
            let density = 10 + rng.below(70);
            let shown = written.iter().filter(|_| rng.percent(density)).collect();
            let layout = self.layout(kind, bindings, written, shown);
            let lies = |premise| self.shape.lies_as_stated(premise, bindings, &layout.possible);
            (!layout.instance.is_contradictory() && self.shape.premises().all(lies)).then_some(layout)
        })
    }

    /// Each removal and placement that the part can make in `layout`.
    fn targets(&self, layout: &Layout) -> Vec<Target> {
        let Conclusion::Actions(actions) = &self.shape.conclusion else { return Vec::new() };
        let (bindings, instance) = (&layout.bindings, &layout.instance);
        let present =
            Candidates::new(Digits::ALL, !instance.filled().cells()) & (layout.possible - instance.absent);
        let of_action = |(action, stated): (usize, &Action)| {
            let candidates = match *stated {
                Action::Remove(digits, ref region) => {
                    Candidates::new(bindings.digits(digits), bindings.region(region, &layout.possible))
                        & present
                }
                Action::Place { digit, cell } => Candidates::new(bindings.digit(digit), bindings.cell(cell)),
            };
            let is_removal = matches!(stated, Action::Remove(..));
            candidates.iter().map(move |candidate| Target { action, candidate, is_removal })
        };
        actions.iter().enumerate().flat_map(of_action).collect()
    }

    /// Chooses a target, and returns it with the digits that a solution may have for this kind of sample.
    fn demands(&self, layout: &Layout, rng: &mut Rng) -> Option<(Candidates, Option<Target>)> {
        let (instance, is_wrong) = (&layout.instance, layout.kind == SampleKind::Wrong);
        let mut allowed = layout.possible - instance.absent;
        instance.filled().iter().for_each(|entry| force(&mut allowed, entry));
        let mut truths = instance.known.clone();
        let target = if self.shape.makes_steps() { Some(rng.pick(self.targets(layout))?) } else { None };
        match (target, instance.claim) {
            (Some(it), _) if it.is_removal == is_wrong => truths.push(it.candidate.into()),
            (Some(it), _) => allowed.remove(it.candidate),
            (None, Claim::OneOf(options)) if is_wrong => allowed -= options,
            (None, Claim::OneOf(options)) if !options.is_empty() => truths.push(options),
            (None, _) => {}
        }
        for options in truths {
            let entry = rng.pick((options & allowed).iter().collect::<Vec<_>>())?;
            force(&mut allowed, entry);
        }
        (allowed.cells() == Cells::ALL).then_some((allowed, target))
    }

    /// The sample around `solution`, if the conclusion is as right or wrong there as `layout` asks.
    fn solved(&self, layout: &Layout, solution: &Grid, target: Option<Target>) -> Option<Sample> {
        let (instance, truth) = (&layout.instance, solution.by_digit());
        let mut sample = self.sample(layout, truth, target)?;
        let is_right = match target {
            Some(it) => solution.holds(it.candidate) != it.is_removal,
            None => instance.claim.is_true_of(&sample.position, solution),
        };
        (is_right != (layout.kind == SampleKind::Wrong)).then_some(())?;
        let mut blank = instance.open | instance.placed.cells() | (instance.unfilled & truth).cells();
        if let Some(Target { candidate: Candidate { cell, digit }, is_removal: true, .. }) = target {
            blank |= (cell.peers() & truth[digit]) | cell;
        }
        sample.is_unique = is_unique(solution.restricted_to(!blank));
        (sample.is_unique || !self.assumes_unique).then_some(sample)
    }

    /// A sample for `impossible`, which has no solution where it is right. Each named cell gets any allowed
    /// digit.
    fn unsolved(&self, layout: &Layout, mut allowed: Candidates, rng: &mut Rng) -> Option<Sample> {
        for cell in layout.instance.open {
            let digit = rng.pick(allowed.at(cell))?;
            force(&mut allowed, Candidate::new(cell, digit));
        }
        self.sample(layout, allowed, None)
    }

    fn sample(&self, layout: &Layout, truth: Candidates, target: Option<Target>) -> Option<Sample> {
        let Layout { bindings, instance, .. } = layout;
        let mut givens = Grid::EMPTY;
        instance.given.iter().for_each(|entry| givens.set(entry.cell, Some(entry.digit)));
        let mut position = instance.position(givens);
        let removal: Candidates = target.iter().filter(|it| it.is_removal).map(|it| it.candidate).collect();
        let needed = truth | instance.present | layout.shown | removal;
        // A derived fact is nearly always about candidates that are there.
        let needed = instance.known.iter().fold(needed, |all, fact| all | *fact);
        let kept = if layout.kind == SampleKind::Loose { layout.possible } else { needed };
        Cells::ALL.iter().for_each(|cell| position.keep(cell, kept.at(cell)));
        let possible = possible_in(&position);
        let is_match = self.shape.holds(bindings, &position, &|fact| !(*fact & truth).is_empty())
            && removal.is_subset(position.all_candidates());
        is_match.then_some(Sample { bindings: *bindings, position, possible, target, is_unique: true })
    }
}

/// Removes the other digits of `entry`'s cell from `allowed`.
fn force(allowed: &mut Candidates, entry: Candidate) {
    *allowed -= Candidates::new(!Digits::of(entry.digit), entry.cell);
}
