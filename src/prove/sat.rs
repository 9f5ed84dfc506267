//! A SAT solver that takes the literals of the certificate format, and logs its learnt clauses as a proof.

use crate::certificate::clauses::{Clause, Literal, VARIABLES};
use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

pub(super) struct Sat<'a> {
    solver: Solver<Budget<'a>>,
    variables: Literal,
    buffer: Vec<Lit>,
}

/// Ends a solver's search after so many conflicts.
pub(super) struct Budget<'a> {
    pub(super) conflicts: usize,
    pub(super) should_stop: &'a dyn Fn() -> bool,
    /// The learnt clauses, if the search must leave a proof.
    pub(super) log: Option<Vec<Clause>>,
}

impl Callbacks for Budget<'_> {
    fn on_new_clause(&mut self, clause: &[Lit], kind: ClauseKind) {
        let literal = |lit: &Lit| (lit.var().idx() as Literal + 1) * if lit.sign() { 1 } else { -1 };
        if matches!(kind, ClauseKind::Learnt) {
            self.conflicts = self.conflicts.saturating_sub(1);
            self.log.iter_mut().for_each(|log| log.push(clause.iter().map(literal).collect()));
        }
    }

    fn stop(&self) -> bool {
        self.conflicts == 0 || (self.should_stop)()
    }
}

impl<'a> Sat<'a> {
    pub(super) fn new(most_conflicts: usize, should_stop: &'a dyn Fn() -> bool) -> Self {
        let budget = Budget { conflicts: most_conflicts + 1, should_stop, log: Some(Vec::new()) };
        let mut solver = Solver::new(SolverOpts::default(), budget);
        solver.var_of_int(VARIABLES as u32 - 1);
        Self { solver, variables: VARIABLES, buffer: Vec::new() }
    }

    /// An auxiliary variable. A certificate cannot name it, so it is only for searches that leave no proof.
    pub(super) fn new_variable(&mut self) -> Literal {
        self.variables += 1;
        self.lit(self.variables);
        self.variables
    }

    fn lit(&mut self, literal: Literal) -> Lit {
        Lit::new(self.solver.var_of_int(u32::from(literal.unsigned_abs()) - 1), literal > 0)
    }

    pub(super) fn add(&mut self, clause: &[Literal]) {
        let mut buffer = std::mem::take(&mut self.buffer);
        buffer.clear();
        buffer.extend(clause.iter().map(|&literal| self.lit(literal)));
        self.solver.add_clause_reuse(&mut buffer);
        self.buffer = buffer;
    }

    /// Whether the clauses have a model. `None` if the search was ended.
    pub(super) fn solve(&mut self) -> Option<bool> {
        let answer = self.solver.solve_limited(&[]);
        (answer != lbool::UNDEF).then_some(answer == lbool::TRUE)
    }

    /// The value of a variable in the last model.
    pub(super) fn is_true(&self, variable: Literal) -> bool {
        self.solver.get_model()[variable as usize - 1] == lbool::TRUE
    }

    pub(super) fn into_learnt(mut self) -> Vec<Clause> {
        self.solver.cb_mut().log.take().unwrap_or_default()
    }
}
