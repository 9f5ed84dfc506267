//! The propagators of the premises on candidates, filled cells and `known` facts.

use super::domain::Propagator;
use super::view::{View, cells_with};
use crate::board::{Candidate, Candidates, Cells, Digit, Digits, House};
use crate::rule::{Holding, HouseRef, Options, Premise, Region, Vars};

impl Propagator<'_> {
    pub(super) fn apply_to_contents(&mut self, view: &View, premise: &Premise, changed: Vars) -> Option<()> {
        match premise {
            Premise::Holds { cells, how, digits } if how.is_filled() => {
                self.filled(view, cells, *how, *digits)
            }
            Premise::Holds { cells, how, digits } => {
                if how.requires() {
                    self.has(view, cells, *digits)?;
                }
                if how.confines() { self.within(view, cells, *digits) } else { Some(()) }
            }
            Premise::Open(cells) => self.exclude(cells, !view.position.open_cells()),
            Premise::Lacks { cells, digits } => {
                self.exclude(cells, cells_with(&view.possible, self.digit_bounds(*digits).0))?;
                let sure = self.lower(cells);
                self.keep_digits(*digits, |digit| !view.possible[digit].intersects(sure))
            }
            Premise::Only { digits, house, region } => self.only(view, *digits, *house, region, changed),
            Premise::SolvedOnly { digits, region } => {
                self.require(region, cells_with(&view.values, self.digit_bounds(*digits).0))?;
                let upper = self.upper(region);
                self.keep_digits(*digits, |digit| view.values[digit].is_subset(upper))
            }
            _ => Some(()),
        }
    }

    /// Propagates `placed`, `given` or `solved`.
    fn filled(&mut self, view: &View, cells: &Region, how: Holding, digit: Vars) -> Option<()> {
        let barred = match how {
            Holding::Placed => !view.position.placed_cells(),
            Holding::Given => view.position.placed_cells(),
            _ => Cells::EMPTY,
        };
        self.exclude(cells, barred | !cells_with(&view.values, self.digit_bounds(digit).1))?;
        let sure = self.lower(cells);
        self.keep_digits(digit, |digit| sure.is_subset(view.values[digit]))
    }

    /// Propagates that each of `cells` has all of `digits` as candidates.
    fn has(&mut self, view: &View, cells: &Region, digits: Vars) -> Option<()> {
        let (position, sure) = (view.position, self.digit_bounds(digits).0);
        let distinct =
            digits.iter().filter(|&var| digits.without(var).is_subset(self.plan.roles[var].rivals));
        let least = distinct.map(|var| self.domains[var].least).sum::<usize>().min(10);
        let large_enough = least.checked_sub(1).map_or(position.open_cells(), |fewer| view.more_than[fewer]);
        let fitting = sure.iter().fold(large_enough, |fitting, digit| fitting & position.places(digit));
        self.exclude(cells, !fitting)?;
        let common = self.lower(cells).iter().fold(Digits::ALL, |all, cell| all & position.candidates(cell));
        self.keep_each(digits, common.bits())
    }

    /// Propagates that `cells` have no candidate outside `digits`. The sure cells need some digits, and any
    /// other cell may bring only as many more as the sizes of `digits` allow.
    fn within(&mut self, view: &View, cells: &Region, digits: Vars) -> Option<()> {
        let (position, (sure, allowed)) = (view.position, self.digit_bounds(digits));
        let needed = sure | position.candidates_in(self.lower(cells));
        // A digit that two of the variables have takes room in both.
        let taken: usize = digits.iter().map(|var| self.domains[var].sure.count_ones() as usize).sum();
        let spare = self.most_members(digits).checked_sub(taken + (needed - sure).len())?;
        let too_large = match (needed.is_empty(), spare) {
            (true, _) => view.more_than[spare.min(9)],
            (_, 0) => cells_with(position.all_candidates(), !needed),
            _ => position.cells_with_more_than(spare, !needed),
        };
        self.exclude(cells, !view.cell_truths | too_large | cells_with(position.all_candidates(), !allowed))?;
        if spare == 0 {
            self.keep_each(digits, needed.bits())?;
        }
        for set in (digits - self.plan.singles).iter() {
            self.resize(set, needed.len().saturating_sub(self.most_members(digits.without(set))), 9)?;
        }
        self.add_to_union(digits, needed.bits())
    }

    /// Propagates `{digits} in house only region`.
    fn only(
        &mut self,
        view: &View,
        digits: Vars,
        house: HouseRef,
        region: &Region,
        changed: Vars,
    ) -> Option<()> {
        let (sure_digits, allowed_digits) = self.digit_bounds(digits);
        if sure_digits.is_empty() && self.domains[house.var()].sure == 0 {
            return Some(());
        }
        let (sure_houses, allowed_houses) = self.house_bounds(house);
        let places = cells_with(view.position.all_candidates(), sure_digits);
        sure_houses.iter().try_for_each(|house| self.require(region, places & house))?;
        let has_places = |digit: Digit, house: House| view.house_truths[digit.index()].contains(house);
        let are_truths = |digit: Digit| sure_houses.is_subset(view.house_truths[digit.index()]);
        sure_digits.iter().all(are_truths).then_some(())?;
        // Filtering the undecided digits and houses is costly, and a change in the region alone seldom repays it.
        let is_settled = sure_digits == allowed_digits && sure_houses == allowed_houses;
        let only_region_changed = (digits.with(house.var()) & changed).is_empty();
        if is_settled || (only_region_changed && self.is_single(house.var()) && sure_houses.is_empty()) {
            return Some(());
        }
        let (lower, upper) = (self.lower(region), self.upper(region));
        let fits = |places: Cells, house: House| {
            let left = (places & house) - lower;
            left.is_empty() || (left.is_subset(upper) && left.len() <= self.capacity(region, Some(house)))
        };
        let fitting_digits = (allowed_digits - sure_digits).filter(|digit| {
            are_truths(digit) && sure_houses.iter().all(|it| fits(places | view.position.places(digit), it))
        });
        let fitting_houses = (allowed_houses - sure_houses)
            .filter(|house| sure_digits.iter().all(|digit| has_places(digit, house)) && fits(places, house));
        self.keep_each(digits, (sure_digits | fitting_digits).bits())?;
        self.keep_houses(house, sure_houses | fitting_houses)
    }

    /// The candidates that are surely among `options`, and those that may be.
    pub(super) fn option_bounds(&self, options: &Options) -> (Candidates, Candidates) {
        let (mut lower, mut upper) = (Candidates::EMPTY, Candidates::EMPTY);
        for (digits, cells) in options {
            let (sure, allowed) = self.digit_bounds(*digits);
            lower |= Candidates::new(sure, self.lower(cells));
            upper |= Candidates::new(allowed, self.upper(cells));
        }
        (lower, upper)
    }

    /// Propagates that `options` stand for exactly the candidates of `fact`.
    pub(super) fn equal_fact(&mut self, options: &Options, fact: &Candidates) -> Option<()> {
        for (digits, cells) in options {
            let (sure, allowed) = self.digit_bounds(*digits);
            let has_digit = digits.iter().any(|var| self.domains[var].least > 0);
            let start = if has_digit { cells_with(fact, allowed) } else { Cells::ALL };
            self.exclude(cells, !sure.iter().fold(start, |fitting, digit| fitting & fact[digit]))?;
            let (lower, upper) = (self.lower(cells), self.upper(cells));
            let has_cell = cells.listed().iter().any(|var| self.domains[var].least > 0);
            let fits = |digit| lower.is_subset(fact[digit]) && (!has_cell || upper.intersects(fact[digit]));
            self.keep_digits(*digits, fits)?;
        }
        for Candidate { cell, digit } in (*fact - self.option_bounds(options).0).iter() {
            let mut able = options.iter().filter(|(digits, cells)| {
                self.digit_bounds(*digits).1.contains(digit) && self.upper(cells).contains(cell)
            });
            if let ((digits, cells), None) = (able.next()?, able.next()) {
                self.add_to_union(*digits, Digits::of(digit).bits())?;
                self.require(cells, cell.into())?;
            }
        }
        Some(())
    }
}
