//! Every edit that is tried on a part. Of two that say the same, the one that reads better comes first.

use super::edit::{Edit, Narrowing};
use super::terms::{Terms, distinct, subsets};
use crate::rule::{
    Action, Conclusion, Holding, HouseRef, Kind, Premise, Region, Size, Sizes, Sort, Unit, Var, Vars,
};

/// The most edits of each of the five sorts, which only a very large rule reaches.
const MAX_OF_A_SORT: usize = 3_000;

pub(super) fn edits(terms: &Terms, assumes_unique: bool) -> Vec<Edit> {
    let premises = [layouts(terms), sizes(terms), contents(terms, assumes_unique), confinements(terms)];
    let added = premises.into_iter().flat_map(|sort| distinct(sort).into_iter().take(MAX_OF_A_SORT));
    let unique = (!assumes_unique).then_some(Edit::AssumeUnique);
    let narrowed = narrowings(terms).into_iter().take(MAX_OF_A_SORT);
    unique.into_iter().chain(added.map(Edit::Add)).chain(narrowed).collect()
}

/// Premises on where cells lie: `same`, `different`, `in` and `sees`.
fn layouts(terms: &Terms) -> Vec<Premise> {
    let mut premises = Vec::new();
    for cells in terms.cell_lists() {
        for unit in [Unit::Row, Unit::Col, Unit::Block, Unit::Band, Unit::Stack] {
            premises.extend([Premise::Same(unit, cells), Premise::Different(unit, cells)]);
        }
    }
    let outers: Vec<Region> = named_houses(terms).map(Region::Houses).chain(crossings(terms)).collect();
    let groups = distinct(terms.groups.iter().copied().chain(terms.cell_lists()));
    for &cells in &groups {
        premises.extend(outers.iter().map(|outer| Premise::In(Region::Cells(cells), outer.clone())));
    }
    let singles: Vec<Var> = terms.shape.cell_vars().iter().collect();
    for &cell in &singles {
        let others = groups.iter().filter(|it| !it.contains(cell) && (it.len() > 1 || Vars::of(cell) < **it));
        premises.extend(others.map(|&others| Premise::Sees(Region::cell(cell), Region::Cells(others))));
    }
    let sets = terms.shape.vars_where(|kind| kind == Kind::CellSet);
    for set in sets.iter() {
        let taken = terms.houses.iter().filter(|house| house.taken().is_some());
        premises.extend(taken.map(|&house| Premise::In(Region::cell(set), Region::Houses(house))));
        for digit in terms.shape.vars_where(|kind| kind.sort() == Sort::Digits).iter() {
            let places = |var| Region::Places(Vars::of(digit), Region::cell(var).into());
            for &other in singles.iter().filter(|&&other| other != set) {
                premises.push(Premise::Sees(Region::cell(other), places(set)));
                if sets.contains(other) && other > set {
                    premises.push(Premise::Sees(places(set), places(other)));
                }
            }
        }
    }
    let short = || terms.groups.iter().filter(|it| (2..=3).contains(&it.len()) && it.is_subset(terms.cells));
    for (&inner, &outer) in short().flat_map(|inner| short().map(move |outer| (inner, outer))) {
        if (inner & outer).is_empty() && inner.len() == outer.len() {
            for line_of in [HouseRef::RowOf, HouseRef::ColOf] {
                let lines = Region::union(outer.iter().map(line_of).map(Region::Houses));
                premises.push(Premise::In(Region::Cells(inner), lines));
            }
        }
    }
    premises
}

fn named_houses<'a>(terms: &'a Terms) -> impl Iterator<Item = HouseRef> + 'a {
    terms.houses.iter().copied().filter(|house| house.taken().is_none())
}

/// The intersections of two named houses that can meet.
fn crossings(terms: &Terms) -> Vec<Region> {
    let named: Vec<Region> = named_houses(terms).map(Region::Houses).collect();
    let meeting = pairs(&named).filter(|(one, other)| terms.can_meet(one, other));
    meeting.map(|(one, other)| Region::intersection([one.clone(), other.clone()])).collect()
}

fn pairs<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    items.iter().enumerate().flat_map(|(index, one)| items[index + 1..].iter().map(move |other| (one, other)))
}

/// Premises on sizes: a bound on one set or on all together, and comparisons between sets of different kinds.
fn sizes(terms: &Terms) -> Vec<Premise> {
    const MAX_TOTAL: i32 = 27;
    let (shape, sets) = (terms.shape, terms.shape.vars_where(Kind::is_set));
    let of_kind = |set| shape.vars_where(|kind| kind == shape.kind(set));
    let kinds = sets.iter().map(of_kind);
    let sorts = sets.iter().map(|set| sets & shape.vars_where(|it| it.sort() == shape.kind(set).sort()));
    let rests = sets.iter().map(|set| sets.without(set));
    let sums = subsets(sets, 1).into_iter().chain(kinds).chain(sorts).chain(subsets(sets, 2)).chain(rests);
    let sums = distinct(sums.filter(|sum| !sum.is_empty()));
    let compare = |left: Vars, right: Vars, constant: i32, is_equation| {
        let term = |set| (if left.contains(set) { 1 } else { -1 }, Size::Members(set));
        Premise::Sizes(Sizes { terms: (left | right).iter().map(term).collect(), constant, is_equation })
    };
    let (at_most, at_least) =
        (|sum, n: i32| compare(sum, Vars::EMPTY, -n, false), |sum, n| compare(Vars::EMPTY, sum, n, false));
    let mut premises = Vec::new();
    for set in sets.iter().map(Vars::of) {
        premises.extend((1..=3).flat_map(|n| [at_most(set, n), at_least(set, n)]));
    }
    premises.extend((1..=MAX_TOTAL).filter(|_| sets.len() > 1).map(|total| at_most(sets, total)));
    let like = |sum: Vars| sum.iter().map(of_kind).collect::<Vars>();
    for (&left, &right) in pairs(&sums).filter(|(left, right)| (like(**left) & **right).is_empty()) {
        for gap in [0, 1, -1, 2, -2] {
            let ways = [(left, right, true), (left, right, false), (right, left, false)];
            premises.extend(ways.map(|(less, more, is_equation)| compare(less, more, gap, is_equation)));
        }
    }
    premises
}

/// Premises on what cells hold. `has` and `placed` can help only a rule that assumes uniqueness.
fn contents(terms: &Terms, assumes_unique: bool) -> Vec<Premise> {
    let (mut premises, described) = (Vec::new(), terms.shape.cells_that(|_| true));
    for &group in &terms.groups {
        let holds = |how, digits| Premise::Holds { cells: Region::Cells(group), how, digits };
        for &digits in &terms.digit_lists {
            premises.push(holds(Holding::AtMost, digits));
            let is_one_digit =
                digits.len() == 1 && !(digits & terms.shape.vars_where(|it| it == Kind::Digit)).is_empty();
            if assumes_unique && is_one_digit && group.len() == 1 {
                premises.push(holds(Holding::AtLeast, digits));
                premises.extend((group & described).is_empty().then(|| holds(Holding::Placed, digits)));
            }
            if group.len() == 1 {
                premises.push(Premise::Lacks { cells: Region::Cells(group), digits });
            }
        }
    }
    for cells in crossings(terms) {
        let within = |&digits| Premise::Holds { cells: cells.clone(), how: Holding::AtMost, digits };
        premises.extend(terms.digit_lists.iter().map(within));
    }
    premises
}

/// Premises of the form `{a} in HOUSE only REGION`.
fn confinements(terms: &Terms) -> Vec<Premise> {
    let places: Vec<_> = (terms.houses.iter())
        .flat_map(|&house| confines(terms, house).into_iter().map(move |region| (house, region)))
        .collect();
    let of_digits = |&digits: &Vars| {
        let fitting = places.iter().filter(move |(_, region)| {
            digits.len() == 1 || region.terms().len() == 1 || !region.listed().is_empty()
        });
        fitting.map(move |(house, region)| Premise::Only { digits, house: *house, region: region.clone() })
    };
    terms.digit_lists.iter().rev().flat_map(of_digits).collect()
}

/// The regions that a digit of `house` might be confined to.
fn confines(terms: &Terms, house: HouseRef) -> Vec<Region> {
    let whole = Region::Houses(house);
    let sets = terms.shape.vars_where(|kind| kind == Kind::CellSet);
    let near: Vars = terms.cells.iter().filter(|&cell| terms.can_meet(&Region::cell(cell), &whole)).collect();
    let inside: Vars =
        terms.cells.iter().filter(|&cell| terms.always_meet(&Region::cell(cell), &whole)).collect();
    let crosses = |other: &Region| terms.always_meet(&whole, other) && !terms.is_always_in(&whole, other);
    let is_crossing =
        |other: HouseRef| (other != house && other.taken().is_none()) || crosses(&Region::Houses(other));
    let crossing = terms.houses.iter().copied().filter(|&other| is_crossing(other));
    let crossing: Vec<Region> = crossing.map(Region::Houses).collect();
    let own = terms.groups.iter().copied().filter(|it| it.len() > 1 && it.is_subset(inside));
    let lists = subsets(inside | sets, 3).into_iter().chain([inside, inside | sets, near | sets]).chain(own);
    let mut regions: Vec<Region> = lists.filter(|it| !it.is_empty()).map(Region::Cells).collect();
    regions.extend(crossing.iter().cloned());
    let others = || named_houses(terms).filter(|&it| it != house);
    let kind = |house: HouseRef| terms.shape.kind(house.var()).house_kind();
    let alike = |one| Region::union(others().filter(|&it| kind(it) == kind(one)).map(Region::Houses));
    let all = others().next().map(|_| Region::union(others().map(Region::Houses)));
    let covers = distinct(others().map(alike).chain(all));
    for houses in covers.iter().chain(&crossing) {
        let extras = subsets(inside | sets, 1).into_iter().chain([inside | sets, Vars::EMPTY]);
        regions.extend(extras.map(|cells| Region::union([houses.clone(), Region::Cells(cells)])));
    }
    regions.extend(pairs(&crossing).map(|(one, other)| Region::union([one.clone(), other.clone()])));
    regions.extend(terms.written_regions());
    distinct(regions.into_iter().filter(|region| !terms.is_always_in(&whole, region)))
}

fn narrowings(terms: &Terms) -> Vec<Edit> {
    let Conclusion::Actions(actions) = &terms.shape.conclusion else { return Vec::new() };
    let mut edits = Vec::new();
    for (index, action) in actions.iter().enumerate() {
        let mut narrowings = Vec::from_iter((actions.len() > 1).then_some(Narrowing::Drop));
        if let Action::Remove(digits, _) = *action {
            narrowings.extend(digits.iter().filter(|_| digits.len() > 1).map(Narrowing::Spare));
            let groups = || terms.groups.iter().map(|&group| Region::Cells(group));
            let houses = || terms.houses.iter().map(|&house| Region::Houses(house));
            let places = groups().filter(|it| !it.listed().is_subset(terms.cells));
            let places = places.map(|cells| Region::Places(digits, cells.into()));
            let peers = groups().chain(places).map(|cells| Region::Peers(cells.into()));
            narrowings.extend(groups().chain(houses()).map(Narrowing::Outside));
            narrowings.extend(peers.chain(houses()).chain(groups()).map(Narrowing::Inside));
        }
        edits.extend(narrowings.into_iter().map(|narrowing| Edit::Narrow(index, narrowing)));
    }
    edits
}

/// Splits a premise into smaller ones that together imply it. The list is empty if it cannot be split.
pub(super) fn pieces(premise: &Premise) -> Vec<Premise> {
    let each = |vars: Vars, piece: &dyn Fn(Vars) -> Premise| -> Vec<Premise> {
        vars.iter().filter(|_| vars.len() > 1).map(|var| piece(Vars::of(var))).collect()
    };
    use Premise::{Holds, In, Only, Same, Sees};
    match *premise {
        Same(unit, cells) if cells.len() > 2 => {
            let pairs = cells.iter().zip(cells.iter().skip(1));
            pairs.map(|(one, next)| Same(unit, Vars::of(one).with(next))).collect()
        }
        In(Region::Cells(cells), ref outer) => each(cells, &|it| In(Region::Cells(it), outer.clone())),
        Sees(ref first, Region::Cells(cells)) => each(cells, &|it| Sees(first.clone(), Region::Cells(it))),
        Holds { ref cells, how: Holding::Placed, digits } => {
            vec![Holds { cells: cells.clone(), how: Holding::AtMost, digits }]
        }
        Holds { cells: Region::Cells(cells), how, digits } => {
            each(cells, &|it| Holds { cells: Region::Cells(it), how, digits })
        }
        Only { digits, house, ref region } => {
            each(digits, &|digits| Only { digits, house, region: region.clone() })
        }
        _ => Vec::new(),
    }
}
