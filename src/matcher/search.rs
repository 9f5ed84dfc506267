//! The backtracking search for the matches of one part.
//!
//! It branches on the choice with the fewest values, and then propagates. A choice is a
//! variable's value, one member of a set, the fact of a `known` premise, or a candidate to remove.

use super::domain::{Domain, Propagator, bindings_of};
use super::facts::Facts;
use super::goal::Wanted;
use super::plan::Plan;
use super::table::Table;
use super::view::View;
use crate::board::{Candidate, Candidates};
use crate::rule::{Action, Bindings, Claim, Conclusion, Var, Vars, set_bits};
use crate::step::Flow;

/// How many rows of a table, or facts, can be examined in the time that one premise takes.
const ROWS_PER_WORK: usize = 32;

/// The callback for each match, with its claim and the fact of each `known` premise.
pub(super) type Visit<'a> = dyn FnMut(&Bindings, &Claim, &[usize], &mut SearchState) -> Flow + 'a;

/// What the searches of all parts in one position share.
pub(super) struct SearchState {
    pub(super) wanted: Wanted,
    pub(super) facts: Facts,
    /// The work so far. The search gives up beyond `budget`.
    pub(super) work: usize,
    pub(super) budget: usize,
    /// How many more set members this round may branch on.
    pub(super) members_left: usize,
    /// Whether that limit has pruned a branch, so that a deeper round is needed.
    pub(super) was_cut: bool,
}

pub(super) struct Search<'a> {
    plan: &'a Plan,
    view: &'a View<'a>,
    tables: Vec<Table>,
    /// A stack, with one domain for each variable at each depth.
    domains: Vec<Domain>,
    /// The fact that is chosen for each `known` premise.
    facts: Vec<Option<usize>>,
    /// No fact after this one is used.
    newest_fact: usize,
    /// The removal that the present branch must make, if one has been chosen.
    target: Option<Candidate>,
}

/// What to branch on: a set's rows in its table, a variable's next member, the fact of a `known` premise, or
/// the candidate to remove.
enum Choice {
    Values(Var, Vec<u128>),
    Member(Var),
    Facts(usize, Vec<usize>),
    Targets(Candidates),
}

impl<'a> Search<'a> {
    /// `None` if nothing can match.
    pub(super) fn new(plan: &'a Plan, view: &'a View<'a>, work: &mut usize) -> Option<Self> {
        let domains = plan.first_domains(Some(view), work)?;
        let tables =
            if plan.singles == plan.all_vars() { Vec::new() } else { Table::all(plan, view, &domains, work) };
        let facts = vec![None; plan.known.len()];
        Some(Self { plan, view, tables, domains, facts, newest_fact: 0, target: None })
    }

    /// Visits the matches that use `fact` and none that is newer. `None` is for a part that uses no fact.
    /// It breaks if `visit` does, or if the budget is spent.
    pub(super) fn run(&mut self, fact: Option<usize>, state: &mut SearchState, visit: &mut Visit) -> Flow {
        let Some(fact) = fact else { return self.descend(state, visit, |_| Some(())) };
        self.newest_fact = fact;
        (0..self.facts.len()).try_for_each(|premise| self.assume(premise, fact, state, visit))
    }

    /// Searches with `fact` chosen for the `known` premise at this index.
    fn assume(&mut self, premise: usize, fact: usize, state: &mut SearchState, visit: &mut Visit) -> Flow {
        self.facts[premise] = Some(fact);
        let (options, fact) = (&self.plan.known[premise].0, state.facts.all[fact].options);
        let flow = self.descend(state, visit, |propagator| propagator.equal_fact(options, &fact));
        self.facts[premise] = None;
        flow
    }

    /// Makes a choice on a copy of the domains, and searches on from there.
    fn descend(
        &mut self,
        state: &mut SearchState,
        visit: &mut Visit,
        choose: impl FnOnce(&mut Propagator) -> Option<()>,
    ) -> Flow {
        state.work += 1;
        if state.work > state.budget {
            return Flow::Break(());
        }
        let end = self.domains.len();
        self.domains.extend_from_within(end - self.plan.roles.len()..);
        let is_consistent = self.narrow(end, state, choose).is_some();
        let flow = if is_consistent { self.extend(end, state, visit) } else { Flow::Continue(()) };
        self.domains.truncate(end);
        flow
    }

    fn wanted(&self, state: &SearchState) -> Wanted {
        self.target.map_or(state.wanted, |target| state.wanted.only(target))
    }

    /// Applies `choose` to the domains from `top` on, and propagates the premises, the facts and the
    /// conclusion.
    fn narrow(
        &mut self,
        top: usize,
        state: &mut SearchState,
        choose: impl FnOnce(&mut Propagator) -> Option<()>,
    ) -> Option<()> {
        let (plan, wanted, facts) = (self.plan, self.wanted(state), &state.facts);
        let mut propagator = Propagator::new(plan, Some(self.view), &mut self.domains[top..]);
        let is_concluded = |it: &Propagator| plan.concluding.iter().all(|var| it.domains[var].is_fixed());
        let conclude = |propagator: &mut Propagator| match &plan.shape.conclusion {
            Conclusion::Actions(actions) => propagator.conclude(actions, &wanted),
            Conclusion::OneOf(options) if is_concluded(propagator) => {
                (!facts.by_options.contains(&propagator.option_bounds(options).0)).then_some(())
            }
            _ => Some(()),
        };
        choose(&mut propagator)?;
        conclude(&mut propagator)?;
        let mut checked = propagator.changed;
        propagator.propagate(&mut state.work, |propagator, changed| {
            for ((options, vars), fact) in plan.known.iter().zip(&self.facts) {
                if let Some(fact) = fact.filter(|_| !(*vars & changed).is_empty()) {
                    propagator.equal_fact(options, &facts.all[fact].options)?;
                }
            }
            let unchecked = changed - (std::mem::take(&mut checked) & plan.singles);
            if (plan.concluding & unchecked).is_empty() { Some(()) } else { conclude(propagator) }
        })
    }

    /// Branches on the next choice, or reports the match if all is fixed.
    fn extend(&mut self, top: usize, state: &mut SearchState, visit: &mut Visit) -> Flow {
        match self.next_choice(top, state) {
            None => self.finish(top, state, visit),
            Some(Choice::Member(var)) if self.plan.singles.contains(var) => {
                set_bits(self.domains[top + var].allowed)
                    .try_for_each(|index| self.descend(state, visit, |it| it.keep(var, 1_u128 << index)))
            }
            Some(Choice::Member(set)) => self.grow(set, self.domains[top + set], state, visit),
            Some(Choice::Values(set, values)) => {
                values.iter().try_for_each(|&members| self.descend(state, visit, |it| it.fix(set, members)))
            }
            Some(Choice::Facts(premise, facts)) => {
                facts.into_iter().try_for_each(|fact| self.assume(premise, fact, state, visit))
            }
            Some(Choice::Targets(targets)) => {
                let flow = targets.iter().try_for_each(|target| {
                    self.target = Some(target);
                    self.descend(state, visit, |_| Some(()))
                });
                self.target = None;
                flow
            }
        }
    }

    /// Tries `set` with no more members, and then with each undecided one as the lowest that it gains.
    fn grow(&mut self, set: Var, domain: Domain, state: &mut SearchState, visit: &mut Visit) -> Flow {
        self.descend(state, visit, |it| it.keep(set, domain.sure))?;
        if state.members_left == 0 {
            state.was_cut = true;
            return Flow::Continue(());
        }
        state.members_left -= 1;
        let flow = set_bits(domain.undecided()).try_for_each(|index| {
            let member = 1_u128 << index;
            self.descend(state, visit, |it| {
                it.keep(set, domain.sure | !(member - 1)).and_then(|()| it.add(set, member))
            })
        });
        state.members_left += 1;
        flow
    }

    /// Reports a full assignment if it concludes something wanted, and the rule's own meaning confirms it.
    fn finish(&self, top: usize, state: &mut SearchState, visit: &mut Visit) -> Flow {
        let (shape, bindings) = (&self.plan.shape, bindings_of(self.domains[top..].iter().map(|it| it.sure)));
        let facts: Vec<usize> = self.facts.iter().flatten().copied().collect();
        let is_known = |options: &Candidates| facts.iter().any(|&it| state.facts.all[it].options == *options);
        let claim = shape.claim(&bindings, &self.view.possible);
        state.work += shape.premises.len();
        let is_of_use = !shape.makes_steps() || self.wanted(state).is_in(&claim);
        if is_of_use && shape.holds(&bindings, self.view.position, &is_known) {
            return visit(&bindings, &claim, &facts, state);
        }
        Flow::Continue(())
    }

    /// The choice with the fewest ways. `None` once all is fixed.
    fn next_choice(&mut self, top: usize, state: &mut SearchState) -> Option<Choice> {
        let (plan, wanted) = (self.plan, self.wanted(state));
        let propagator = Propagator::new(plan, Some(self.view), &mut self.domains[top..]);
        let domains = &*propagator.domains;
        let open: Vars = plan.all_vars().iter().filter(|&var| !domains[var].is_fixed()).collect();
        // The cells of a set with a table decide its digit sets, so those are not branched on first.
        let tabled = self.tables.iter().filter(|table| open.contains(table.set));
        let listed: Vars = tabled.clone().map(|table| table.set).collect();
        let beside_tables: Vars = tabled.clone().map(|table| plan.roles[table.set].neighbours).collect();
        let waiting = beside_tables - plan.singles - plan.cells;
        let costs = (open - waiting).iter().map(|var| (cost(plan, &domains[var], var, open), var));
        let mut best = costs.min().map(|(cost, var)| (cost, Choice::Member(var)));
        let mut offer = |cost: usize, choice: &dyn Fn() -> Choice| {
            if best.as_ref().is_none_or(|(lowest, _)| cost <= *lowest) {
                best = Some((cost, choice()));
            }
        };
        for table in tabled {
            state.work += table.rows.len() / ROWS_PER_WORK;
            let values = || table.fitting(&propagator);
            offer(values().count(), &|| Choice::Values(table.set, values().collect()));
        }
        for premise in (0..self.facts.len()).filter(|&premise| self.facts[premise].is_none()) {
            let (lower, upper) = propagator.option_bounds(&plan.known[premise].0);
            let (facts, examined) = state.facts.between(&lower, &upper, self.newest_fact);
            state.work += examined / ROWS_PER_WORK;
            offer(facts.len(), &|| Choice::Facts(premise, facts.clone()));
        }
        if let (Conclusion::Actions(actions), None) = (&plan.shape.conclusion, self.target)
            && !((open & plan.concluding) - plan.singles - listed - waiting).is_empty()
            && actions.iter().all(|action| matches!(action, Action::Remove(..)))
        {
            let of_actions = actions.iter().map(|action| propagator.wanted_conclusions(action, &wanted));
            let targets = of_actions.fold(Candidates::EMPTY, |all, targets| all | targets);
            offer(targets.len(), &|| Choice::Targets(targets));
        }
        best.map(|(_, choice)| choice)
    }
}

/// An estimate of the number of ways to fix `var`, where `open` are the variables that are not fixed. A
/// variable that constrains no other costs most, since any of its values will do.
fn cost(plan: &Plan, domain: &Domain, var: Var, open: Vars) -> usize {
    const LAST: usize = 1 << 24;
    let (role, undecided) = (&plan.roles[var], domain.undecided().count_ones() as usize);
    let ways = match plan.singles.contains(var) {
        true => undecided * if role.premises < 2 { 2 } else { 1 },
        false => (1_usize << undecided.min(20)).min((undecided + 1).saturating_pow(domain.room() as u32)),
    };
    let is_idle = (role.neighbours & open).is_empty() && !plan.concluding.contains(var);
    if is_idle { LAST + ways } else { ways }
}
