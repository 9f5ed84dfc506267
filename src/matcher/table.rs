//! Tables of all the values of a cell set that lies in a region and has limited candidates. Each is built
//! once for a position.
//!
//! For an almost locked set these are a few hundred, where its bounds alone allow 2 to the 50th.

use super::domain::{Domain, Propagator};
use super::plan::Plan;
use super::view::View;
use crate::board::{Cells, Digits};
use crate::rule::{Kind, Premise, Var, Vars};

/// The most work for one table. A set that needs more is found member by member.
const MAX_WORK: usize = 400_000;

/// How many single digits and houses a row remembers.
const COLUMNS: usize = 4;

pub(super) struct Table {
    pub(super) set: Var,
    /// The single digit and house variables that share a premise with the set.
    columns: Vec<Var>,
    pub(super) rows: Vec<Row>,
}

/// One value of the set.
pub(super) struct Row {
    members: u128,
    size: usize,
    candidates: Digits,
    /// The values that are then left to each of the table's columns.
    allowed: [u32; COLUMNS],
}

impl Table {
    /// The tables of the sets that lie in some region and have candidates within some digits.
    pub(super) fn all(plan: &Plan, view: &View, domains: &[Domain], work: &mut usize) -> Vec<Self> {
        let housed = |it: &Premise| if let Premise::In(inner, _) = it { inner.listed() } else { Vars::EMPTY };
        let sets = plan.shape.premises().map(housed).collect::<Vars>()
            & plan.shape.cells_that(|how| how.confines())
            & plan.shape.vars_where(|kind| kind == Kind::CellSet);
        let table = |set: Var| {
            let columns =
                ((plan.roles[set].neighbours & plan.singles) - plan.cells).iter().take(COLUMNS).collect();
            let (mut table, mut own_work) = (Self { set, columns, rows: Vec::new() }, 0);
            table.fill(plan, view, domains.to_vec(), &mut own_work);
            table.rows.sort_by_key(|row| row.size);
            *work += own_work;
            (own_work <= MAX_WORK).then_some(table)
        };
        sets.iter().filter_map(table).collect()
    }

    /// Adds a row for each value of the set that survives propagation. `None` at a dead end or out of work.
    fn fill(&mut self, plan: &Plan, view: &View, mut domains: Vec<Domain>, work: &mut usize) -> Option<()> {
        while !domains[self.set].is_fixed() {
            (*work <= MAX_WORK).then_some(())?;
            let member: u128 = 1 << domains[self.set].undecided().trailing_zeros();
            let mut with = domains.clone();
            let mut propagator = Propagator::new(plan, Some(view), &mut with);
            let added = propagator.add(self.set, member);
            if added.and_then(|()| propagator.propagate(work, |_, _| Some(()))).is_some() {
                self.fill(plan, view, with, work);
            }
            let mut propagator = Propagator::new(plan, Some(view), &mut domains);
            propagator.keep(self.set, !member)?;
            propagator.propagate(work, |_, _| Some(()))?;
        }
        let Domain { sure: members, least: size, .. } = domains[self.set];
        let candidates = view.position.candidates_in(Cells::from_bits(members));
        self.rows.push(Row { members, size, candidates, allowed: self.column_values(&domains) });
        Some(())
    }

    /// The values that `domains` leave to each column.
    fn column_values(&self, domains: &[Domain]) -> [u32; COLUMNS] {
        std::array::from_fn(|column| self.columns.get(column).map_or(1, |&var| domains[var].allowed as u32))
    }

    /// The values that fit the domains, smallest first.
    pub(super) fn fitting<'a>(&'a self, propagator: &Propagator) -> impl Iterator<Item = u128> + use<'a> {
        let domains = &*propagator.domains;
        let (needed, most_surplus) = propagator.most_surplus(self.set).unwrap_or((Digits::EMPTY, 9));
        let Domain { sure, allowed, least, most } = domains[self.set];
        let columns = self.column_values(domains);
        let fits = move |row: &&Row| {
            (row.members & !allowed) | (sure & !row.members) == 0
                && (least..=most).contains(&row.size)
                && (needed | row.candidates).len() as i32 - row.size as i32 <= most_surplus
                && row.allowed.iter().zip(columns).all(|(theirs, ours)| theirs & ours != 0)
        };
        self.rows.iter().filter(fits).map(|row| row.members)
    }
}
