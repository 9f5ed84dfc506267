//! The search for a position in one case: a counterexample, or a witness that the rule applies.
//!
//! A model is a full grid. Its puzzle gets as many givens as the premises allow. If that must be
//! unique and is not, the trade between two solutions becomes a clause and the search goes on.

use super::effort::Effort;
use super::sat::Sat;
use crate::board::{Candidate, Candidates, Cells, Digits, Grid, Puzzle};
use crate::certificate::clauses::{self, Clause, Literal, given, harmed, value};
use crate::certificate::{Change, Proof, Trade};
use crate::rule::{Claim, Instance};
use crate::search;
use std::collections::HashMap;
use std::sync::LazyLock;

/// The kind of position that a search of one case looks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CaseGoal {
    /// A valid position in which the claim is false.
    Counterexample,
    /// A counterexample whose givens alone rule out each candidate that must be absent.
    NaturalCounterexample,
    /// A valid position in which the rule concludes something.
    Witness,
}

/// The result of searching one case.
pub(super) enum Outcome {
    Found(Model),
    /// There is no such position, as these trades and learnt clauses show.
    Excluded(Proof),
    GaveUp,
}

/// A puzzle and a solution of it, read from a model of the SAT problem.
#[derive(Clone, Copy)]
pub(super) struct Model {
    pub(super) givens: Grid,
    pub(super) solution: Grid,
    /// The candidate that the step removes. `None` if the model is about a placement or another claim.
    pub(super) target: Option<Candidate>,
}

/// One SAT search in one case.
#[derive(Clone, Copy)]
pub(super) struct CaseSearch<'a> {
    pub(super) instance: &'a Instance,
    pub(super) goal: CaseGoal,
    pub(super) must_be_unique: bool,
    pub(super) effort: Effort,
}

/// The candidates that the step may remove, each with two variables that are true if the model picks it.
type Targets = Vec<(Candidate, [Literal; 2])>;

/// Each clause of the grid, with the digits that it mentions. "This cell holds some digit" counts as
/// mentioning none.
static GRID_CLAUSES: LazyLock<Vec<(&Clause, Digits)>> = LazyLock::new(|| {
    let digits_of = |clause: &Clause| {
        let fills_cell = clause[0] > 0 && clause[8] == clause[0] + 8;
        let bits = clause.iter().fold(0, |bits, literal| bits | 1 << ((literal.unsigned_abs() - 1) % 9));
        if fills_cell { Digits::EMPTY } else { Digits::from_bits(bits) }
    };
    clauses::of_grid().iter().map(|clause| (clause, digits_of(clause))).collect()
});

impl CaseSearch<'_> {
    pub(super) fn run(self, should_stop: &dyn Fn() -> bool) -> Outcome {
        let mut sat = Sat::new(self.effort.conflicts, should_stop);
        clauses::of_premises(self.instance).iter().for_each(|clause| sat.add(clause));
        let targets = match self.goal {
            CaseGoal::Witness => self.ask_for_step(&mut sat),
            CaseGoal::Counterexample | CaseGoal::NaturalCounterexample => self.ask_for_error(&mut sat),
        };
        if self.goal == CaseGoal::NaturalCounterexample {
            self.ask_for_natural(&mut sat);
        }
        // Loading clauses takes longer than most proofs, and most need only those of the rule's digits.
        let named = self.named_digits();
        let grid = |is_first| GRID_CLAUSES.iter().filter(move |(_, it)| it.is_subset(named) == is_first);
        grid(true).for_each(|(clause, _)| sat.add(clause));
        if self.goal == CaseGoal::Witness || sat.solve() == Some(true) {
            grid(false).for_each(|(clause, _)| sat.add(clause));
        }
        let mut trades = Vec::new();
        while trades.len() <= self.effort.trades && !should_stop() {
            match sat.solve() {
                None => break,
                Some(false) => return Outcome::Excluded(Proof { trades, lemmas: sat.into_learnt() }),
                Some(true) => {}
            }
            let model = self.read_model(&sat, &targets);
            let trade = || small_trade(&model.solution, !model.givens.filled(), self.named_cells());
            let Some(trade) = self.must_be_unique.then(trade).flatten() else { return Outcome::Found(model) };
            sat.add(&trade.clause());
            trades.push(trade);
        }
        Outcome::GaveUp
    }

    /// The digits that the premises place, or leave in a cell with few candidates.
    fn named_digits(&self) -> Digits {
        let Instance { open, placed, unfilled, absent, .. } = self.instance;
        let left = open.iter().map(|cell| !absent.at(cell)).filter(|digits| digits.len() < 7);
        (*placed | *unfilled).digits() | left.collect::<Digits>()
    }

    fn removals(&self) -> Candidates {
        match self.instance.claim {
            Claim::Step { removed, .. } => removed & *self.instance.position(Grid::EMPTY).all_candidates(),
            _ => Candidates::EMPTY,
        }
    }

    /// Adds clauses that say that the conclusion is false.
    fn ask_for_error(&self, sat: &mut Sat) -> Targets {
        clauses::of_denial(self.instance).iter().for_each(|clause| sat.add(clause));
        self.removals().iter().map(|target| (target, [harmed(target.cell), value(target)])).collect()
    }

    /// Adds clauses that say that some candidate to remove is present.
    fn ask_for_step(&self, sat: &mut Sat) -> Targets {
        if !matches!(self.instance.claim, Claim::Step { placed, .. } if placed.is_empty()) {
            return Targets::new();
        }
        let is_present = |target: Candidate| {
            let present = sat.new_variable();
            sat.add(&[-present, -given(target.cell)]);
            for peer in target.cell.peers() {
                sat.add(&[-present, -given(peer), -value(Candidate::new(peer, target.digit))]);
            }
            (target, [present; 2])
        };
        let targets: Targets = self.removals().iter().map(is_present).collect();
        sat.add(&targets.iter().map(|(_, [present, _])| *present).collect::<Clause>());
        targets
    }

    /// Adds clauses that say that each absent candidate lies in a given, or sees a given of its digit.
    fn ask_for_natural(&self, sat: &mut Sat) {
        let mut is_given = HashMap::new();
        let unexplained =
            self.instance.absent & *self.instance.natural_position(Grid::EMPTY).all_candidates();
        for Candidate { cell, digit } in unexplained.iter() {
            let mut causes = vec![given(cell)];
            for peer in cell.peers() - self.instance.open - self.instance.unfilled[digit] {
                let entry = Candidate::new(peer, digit);
                causes.push(*is_given.entry(entry).or_insert_with(|| {
                    let variable = sat.new_variable();
                    sat.add(&[-variable, value(entry)]);
                    sat.add(&[-variable, given(peer)]);
                    variable
                }));
            }
            sat.add(&causes);
        }
    }

    /// The model's grid, with every given that leaves the premises true and the target present.
    fn read_model(&self, sat: &Sat, targets: &Targets) -> Model {
        let mut solution = Grid::EMPTY;
        let entries = Candidates::ALL.iter().filter(|&entry| sat.is_true(value(entry)));
        entries.for_each(|entry| solution.set(entry.cell, Some(entry.digit)));
        let chosen = targets.iter().find(|(_, variables)| variables.iter().all(|&it| sat.is_true(it)));
        let target = chosen.map(|&(target, _)| target);
        let (mut unfilled, mut blank) = (self.instance.unfilled, self.named_cells());
        if let Some(Candidate { cell, digit }) = target {
            unfilled[digit] |= cell.peers();
            blank.insert(cell);
        }
        blank |= (unfilled & solution.by_digit()).cells();
        Model { givens: solution.restricted_to(!blank), solution, target }
    }

    fn named_cells(&self) -> Cells {
        self.instance.open | self.instance.placed.cells()
    }
}

/// Whether the fast counter finds just one solution. A verdict has dancing links confirm it.
pub(super) fn is_unique(givens: Grid) -> bool {
    search::count(&Puzzle::new(givens), 2).found() == 1
}

/// A minimal rearrangement of `blank` cells into a second solution, if there is one. It prefers the `named`
/// cells, since a trade there excludes the most models.
pub(super) fn small_trade(solution: &Grid, blank: Cells, named: Cells) -> Option<Trade> {
    let other_within = |cells: Cells| {
        let count = search::count(&Puzzle::new(solution.restricted_to(!cells)), 2);
        count.solutions().iter().copied().find(|other| other != solution)
    };
    let mut other = other_within(blank)?;
    other = other_within(named & blank).unwrap_or(other);
    for cell in solution.differences(&other) {
        let changed = solution.differences(&other);
        if changed.contains(cell) {
            other = other_within(changed - cell).unwrap_or(other);
        }
    }
    let change = |cell| Some(Change { cell, old: solution.get(cell)?, new: other.get(cell)? });
    Some(Trade(solution.differences(&other).iter().filter_map(change).collect()))
}
