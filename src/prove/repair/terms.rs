//! The groups of cells, the lists of digits and the houses that an edit to one part may speak of.

use super::sample::Sample;
use crate::board::Cells;
use crate::rule::{Action, Conclusion, HouseRef, Kind, Region, Shape, Sort, Vars};

/// Every subset of up to this many variables is a term.
const MAX_FOR_ALL_SUBSETS: usize = 5;

pub(super) struct Terms<'a> {
    pub(super) shape: &'a Shape,
    /// A few matches, which show what the premises imply of the layout.
    samples: &'a [Sample],
    /// The single cells.
    pub(super) cells: Vars,
    /// Each cell and each set of cells alone, and then the lists of them that the part's text suggests.
    pub(super) groups: Vec<Vars>,
    /// Lists of digit variables, the longest first.
    pub(super) digit_lists: Vec<Vars>,
    /// The named houses and those of the cells. No two are the same house in every sample.
    pub(super) houses: Vec<HouseRef>,
}

impl<'a> Terms<'a> {
    pub(super) fn new(shape: &'a Shape, samples: &'a [Sample]) -> Self {
        let cells = shape.vars_where(|kind| kind == Kind::Cell);
        let (groups, digit_lists) = (groups(shape), digit_lists(shape));
        let mut terms = Self { shape, samples, cells, groups, digit_lists, houses: Vec::new() };
        let named = shape.vars_where(|kind| kind.sort() == Sort::Houses).iter().map(HouseRef::Named);
        let taken =
            cells.iter().flat_map(|it| [HouseRef::RowOf(it), HouseRef::ColOf(it), HouseRef::BlockOf(it)]);
        for house in named.chain(taken).filter(|&house| can_write(shape, &Region::Houses(house))) {
            let is_same = |&other: &HouseRef| {
                samples.iter().all(|it| it.bindings.houses(house) == it.bindings.houses(other))
            };
            if !terms.houses.iter().any(is_same) {
                terms.houses.push(house);
            }
        }
        terms
    }

    /// Whether the two regions share a cell in each sample in which the first has one.
    pub(super) fn always_meet(&self, first: &Region, second: &Region) -> bool {
        self.always(first, second, |first, second| first.is_empty() || first.intersects(second))
    }

    pub(super) fn can_meet(&self, first: &Region, second: &Region) -> bool {
        !self.always(first, second, |first, second| !first.intersects(second))
    }

    pub(super) fn is_always_in(&self, inner: &Region, outer: &Region) -> bool {
        self.always(inner, outer, Cells::is_subset)
    }

    fn always(&self, first: &Region, second: &Region, relate: impl Fn(Cells, Cells) -> bool) -> bool {
        let cells = |sample: &Sample, region| sample.bindings.region(region, &sample.possible);
        self.samples.iter().all(|sample| relate(cells(sample, first), cells(sample, second)))
    }

    /// The groups of two or more single cells: each pair, each triple if they are few, and the part's own.
    pub(super) fn cell_lists(&self) -> Vec<Vars> {
        let most = if self.cells.len() <= 8 { 3 } else { 2 };
        let own = self.groups.iter().copied().filter(|group| group.is_subset(self.cells));
        distinct(subsets(self.cells, most).into_iter().chain(own).filter(|group| group.len() > 1))
    }

    /// The regions that the part writes, and those inside them.
    pub(super) fn written_regions(&self) -> Vec<Region> {
        let mut regions = Vec::new();
        self.shape.regions().for_each(|region| region.walk(&mut |inner| regions.push(inner.clone())));
        distinct(regions.into_iter().filter(|region| can_write(self.shape, region)))
    }
}

/// The lines of a block such as `r12c789` are variables, but a rule's text has no name for them.
fn can_write(shape: &Shape, region: &Region) -> bool {
    region.vars().iter().all(|var| !shape.variables[var].name.contains('*'))
}

fn groups(shape: &Shape) -> Vec<Vars> {
    let all = shape.cell_vars();
    let unconfined = all - shape.cells_that(|how| how.confines() || how.is_filled());
    let undescribed = all - shape.cells_that(|_| true);
    let mut listed: Vec<Vars> = shape.premises().map(|premise| premise.vars() & all).collect();
    shape.regions().for_each(|region| region.walk(&mut |inner| listed.push(inner.vars() & all)));
    let free_subsets = [unconfined, undescribed].into_iter().flat_map(all_subsets);
    let rests = [all, unconfined].map(|it| it - shape.conclusion.vars());
    let singles = all.iter().map(Vars::of);
    let lists = singles.chain([unconfined, undescribed, all]).chain(rests).chain(listed).chain(free_subsets);
    distinct(lists.filter(|group| !group.is_empty()))
}

fn digit_lists(shape: &Shape) -> Vec<Vars> {
    let all = shape.vars_where(|kind| kind.sort() == Sort::Digits);
    let mut written: Vec<Vars> = shape.premises().map(|premise| premise.vars() & all).collect();
    if let Conclusion::Actions(actions) = &shape.conclusion {
        written.extend(actions.iter().map(|action| match *action {
            Action::Remove(digits, _) => digits,
            Action::Place { digit, .. } => Vars::of(digit),
        }));
    }
    let rests: Vec<Vars> = written.iter().map(|&digits| all - digits).collect();
    let lists = all_subsets(all).into_iter().chain(subsets(all, 2)).chain(written).chain(rests).chain([all]);
    let mut lists = distinct(lists.filter(|digits| !digits.is_empty()));
    lists.sort_by_key(|digits| std::cmp::Reverse(digits.len()));
    lists
}

/// Every subset that is not empty, or none if there are too many variables.
fn all_subsets(vars: Vars) -> Vec<Vars> {
    subsets(vars, if vars.len() <= MAX_FOR_ALL_SUBSETS { vars.len() } else { 0 })
}

/// The subsets with from one to `most` members, the smallest first.
pub(super) fn subsets(vars: Vars, most: usize) -> Vec<Vars> {
    let mut all = vec![Vars::EMPTY];
    for var in vars.iter() {
        let longer: Vec<Vars> = all.iter().filter(|it| it.len() < most).map(|it| it.with(var)).collect();
        all.extend(longer);
    }
    all.sort_by_key(|it| it.len());
    all.split_off(1)
}

/// The items without repeats, in the order of their first occurrence.
pub(super) fn distinct<T: Ord + Clone>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = std::collections::BTreeSet::new();
    items.into_iter().filter(|item| seen.insert(item.clone())).collect()
}
