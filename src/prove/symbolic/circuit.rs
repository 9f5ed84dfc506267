//! Gates and counters on a SAT solver that keeps no proof.

use crate::prove::sat::Budget;
pub(super) use batsat::Lit;
use batsat::{Callbacks, Solver, SolverInterface, SolverOpts, lbool};

/// Bounds the memory of one problem.
const MAX_CLAUSES: usize = 3_000_000;

pub(super) struct Circuit<'a> {
    solver: Solver<Budget<'a>>,
    /// The literal that is always true.
    pub(super) yes: Lit,
    clauses: usize,
    buffer: Vec<Lit>,
}

/// A number in unary: the literal at index n says that it is more than n.
pub(super) type Unary = Vec<Lit>;

impl<'a> Circuit<'a> {
    pub(super) fn new(conflicts: usize, should_stop: &'a dyn Fn() -> bool) -> Self {
        let mut solver = Solver::new(SolverOpts::default(), Budget { conflicts, should_stop, log: None });
        let yes = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![yes]);
        Self { solver, yes, clauses: 0, buffer: Vec::new() }
    }

    /// Whether it was stopped or grew too large, so that clauses are missing and it has no answer.
    pub(super) const fn is_abandoned(&self) -> bool {
        self.clauses > MAX_CLAUSES
    }

    pub(super) fn constant(&self, value: bool) -> Lit {
        if value { self.yes } else { !self.yes }
    }

    pub(super) fn fresh(&mut self) -> Lit {
        if self.is_abandoned() { self.yes } else { Lit::new(self.solver.new_var_default(), true) }
    }

    pub(super) fn several(&mut self, count: usize) -> Vec<Lit> {
        (0..count).map(|_| self.fresh()).collect()
    }

    pub(super) fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.buffer.clear();
        self.buffer.extend(clause);
        if self.buffer.contains(&self.yes) || self.is_abandoned() {
            return;
        }
        self.clauses += 1;
        if self.clauses.is_multiple_of(1 << 14) && self.solver.cb().stop() {
            self.clauses = usize::MAX;
        }
        self.solver.add_clause_reuse(&mut self.buffer);
    }

    /// An AND gate.
    pub(super) fn all(&mut self, inputs: impl IntoIterator<Item = Lit>) -> Lit {
        let inputs: Vec<Lit> = inputs.into_iter().filter(|&input| input != self.yes).collect();
        match inputs[..] {
            [] => self.yes,
            [only] => only,
            _ if inputs.contains(&!self.yes) => !self.yes,
            _ => {
                let output = self.fresh();
                inputs.iter().for_each(|&input| self.add([!output, input]));
                self.add(inputs.iter().map(|&input| !input).chain([output]));
                output
            }
        }
    }

    /// An OR gate.
    pub(super) fn any(&mut self, inputs: impl IntoIterator<Item = Lit>) -> Lit {
        !self.all(inputs.into_iter().map(|input| !input))
    }

    /// Where `guard` holds, at most one of the literals does.
    pub(super) fn at_most_one(&mut self, guard: Lit, literals: &[Lit]) {
        let no = !self.yes;
        let literals: Vec<Lit> = literals.iter().copied().filter(|&literal| literal != no).collect();
        for (index, &first) in literals.iter().enumerate() {
            literals[..index].iter().for_each(|&second| self.add([!guard, !first, !second]));
        }
    }

    /// The number of true literals, in unary, capped at `most`.
    pub(super) fn count(&mut self, literals: &[Lit], most: usize) -> Unary {
        if literals.len() <= 1 {
            return literals.iter().copied().filter(|&literal| literal != !self.yes).collect();
        }
        let (first, second) = literals.split_at(literals.len() / 2);
        let (first, second) = (self.count(first, most), self.count(second, most));
        self.sum(&first, &second, most)
    }

    /// The sum of two unary numbers, capped at `most`, by the totalizer encoding.
    pub(super) fn sum(&mut self, first: &[Lit], second: &[Lit], most: usize) -> Unary {
        if first.is_empty() || second.is_empty() || self.is_abandoned() {
            return first.iter().chain(second).copied().take(most).collect();
        }
        let sum = self.several((first.len() + second.len()).min(most));
        for i in 0..=first.len() {
            if self.is_abandoned() {
                break;
            }
            for j in (0..=second.len()).take_while(|j| i + j <= sum.len()) {
                let at_least = |number, n| self.at_least(number, n);
                let rises = [!at_least(first, i), !at_least(second, j), at_least(&sum, i + j)];
                let stays = [at_least(first, i + 1), at_least(second, j + 1), !at_least(&sum, i + j + 1)];
                self.add(rises);
                self.add(stays);
            }
        }
        sum
    }

    /// The literal that says that a unary number is at least `n`.
    pub(super) fn at_least(&self, number: &[Lit], n: usize) -> Lit {
        n.checked_sub(1).map_or(self.yes, |index| number.get(index).copied().unwrap_or(!self.yes))
    }

    /// Whether the clauses have a model. `None` if the search was ended.
    pub(super) fn solve(&mut self) -> Option<bool> {
        let answer = if self.is_abandoned() { lbool::UNDEF } else { self.solver.solve_limited(&[]) };
        (answer != lbool::UNDEF).then_some(answer == lbool::TRUE)
    }

    pub(super) fn is_true(&self, literal: Lit) -> bool {
        (self.solver.get_model()[literal.var().idx() as usize] == lbool::TRUE) == literal.sign()
    }
}
