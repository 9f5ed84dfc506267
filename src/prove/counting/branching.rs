//! The branching heuristic. Each method lists steps of one kind, as lines of a certificate.

use super::program::{Point, TOLERANCE};
use crate::board::{Cell, Cells};
use crate::certificate::counting::formula::Type;
use crate::certificate::counting::problem::{Form, Group};
use crate::certificate::counting::steps::Branches;
use crate::rule::Kind;

fn is_whole(value: f64) -> bool {
    (value - value.round()).abs() < 100.0 * TOLERANCE
}

impl Point<'_> {
    /// The first step that excludes this point from each of its branches, with those branches.
    pub(super) fn step(&self, depth: usize) -> Option<(String, Branches)> {
        // Ten branches for a set of houses are the last resort, unless they fix its place in a layout.
        let has_layout = self.problem.case.layout.is_some();
        let [sooner, later]: [fn(&Self) -> Vec<String>; 2] =
            if has_layout { [Self::house_sets, Self::split] } else { [Self::split, Self::house_sets] };
        let kinds = [Self::exchanges, Self::swaps, Self::trade, Self::sights, sooner, later, Self::distances];
        let cuts_off = |line: String| {
            let branches = self.problem.branches(&line.split(' ').collect::<Vec<_>>(), depth).ok()?;
            let is_cut_off = branches.iter().all(|facts| facts.iter().any(|fact| self.breaks(fact)));
            is_cut_off.then_some((line, branches))
        };
        let first = if self.problem.case.assumes_unique { 0 } else { 3 };
        kinds[first..].iter().flat_map(|steps| steps(self)).find_map(cuts_off)
    }

    /// `apart` steps. The wrongly removed digit comes first, since one of its branches often closes at once.
    fn sights(&self) -> Vec<String> {
        let (case, sights) = (self.problem.case, self.problem.sights.len());
        let digits = case.wrong_digit.into_iter().chain(0..case.classes.singles.len());
        let steps = |digit: usize| (1..=sights).map(move |sight| format!("apart {sight} {}", digit + 1));
        digits.flat_map(steps).collect()
    }

    /// `houses` steps, which branch on the size of a set of houses.
    fn house_sets(&self) -> Vec<String> {
        let sets = self.problem.groups.iter().filter(|group| matches!(group.form, Form::Houses(..)));
        sets.map(|set| format!("houses {}", set.name)).collect()
    }

    /// `near` steps, for cells that this point puts on one side of a `sees` though they miss the other.
    fn distances(&self) -> Vec<String> {
        let cells = |side| -> Cells { self.types_in(side).map(|(it, _)| it.cell).collect() };
        let sights = (1..).zip(&self.problem.sights).filter(|_| self.problem.case.layout.is_some());
        let broken = sights.filter_map(|(number, [first, second])| {
            (cells(first) - cells(second).common_peers()).first().map(|cell| format!("near {number} {cell}"))
        });
        broken.collect()
    }

    /// A `split` step on the first quantity with a fractional value. Named cells come first, whole types
    /// last.
    fn split(&self) -> Vec<String> {
        let (case, groups) = (self.problem.case, &self.problem.groups);
        let classes = || case.classes.iter().map(|(class, _)| class);
        let by_class = |name: String| classes().map(move |class| format!("{name}/{}", class + 1));
        let atoms: Vec<&Group> = groups.iter().filter(|group| !group.is_real()).collect();
        let unsettled = || self.support.iter().filter(|(_, count)| !is_whole(*count)).map(|(it, _)| it);
        let (named, others) = self.cells_by_interest(unsettled().map(|it| it.cell).collect());
        let at_cells = |cells: Vec<Cell>| cells.into_iter().map(|cell| format!("@{cell}")).flat_map(by_class);
        let members = unsettled().filter(|_| case.layout.is_some()).flat_map(|it| {
            atoms.iter().filter(|atom| atom.cells.holds(it)).map(|atom| format!("@{}&{}", it.cell, atom.name))
        });
        let whole_type = |it: &Type| {
            let side =
                |atom: &&Group| format!("&{}{}", if atom.cells.holds(it) { "" } else { "!" }, atom.name);
            let place = case.layout.map_or("!".to_owned(), |_| format!("@{}", it.cell));
            format!("{place}{}/{}", atoms.iter().map(side).collect::<String>(), it.class + 1)
        };
        let mut quantities = at_cells(named)
            .chain(atoms.iter().map(|atom| atom.name.clone()).flat_map(by_class))
            .chain(classes().map(|class| format!("|{}|", class + 1)))
            .chain(members)
            .chain(at_cells(others))
            .chain(unsettled().map(whole_type));
        let split = quantities.find_map(|quantity| {
            let value = self.value(&self.problem.quantity(&quantity).ok()?);
            (!is_whole(value)).then(|| format!("split {quantity} {}", value.floor()))
        });
        split.into_iter().collect()
    }

    /// The `unsettled` cells, in two lists: those that the rule names or confines, and the rest.
    /// Each list is sorted by the number of digit classes that a cell can hold.
    fn cells_by_interest(&self, unsettled: Cells) -> (Vec<Cell>, Vec<Cell>) {
        let case = self.problem.case;
        let Some(layout) = case.layout else { return Default::default() };
        let mut classes = [0_u128; 81];
        self.problem.types.iter().for_each(|it| classes[it.cell.index()] |= 1 << it.class);
        let mut cells: Vec<_> = unsettled.iter().collect();
        cells.sort_by_key(|cell| classes[cell.index()].count_ones());
        let named = layout.cells(case.shape.vars_where(|kind| kind == Kind::Cell));
        // A cell that can hold only single digits is confined.
        let is_confined = |classes: u128| classes >> case.classes.singles.len() == 0 && classes != 0x1ff;
        cells.into_iter().partition(|&cell| named.contains(cell) || is_confined(classes[cell.index()]))
    }
}
