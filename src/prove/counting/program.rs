//! The linear programs, solved in floating point. The checker repeats each sum in integers, so a rounding
//! error can lose a proof but cannot make a false one.

use crate::certificate::counting::formula::{Fact, Formula, Quantity, Type};
use crate::certificate::counting::problem::Problem;
use microlp::{ComparisonOp, OptimizationDirection, Solution, SolveOutcome, Variable};
use std::time::Duration;

/// A smaller value counts as zero.
pub(super) const TOLERANCE: f64 = 1e-6;

/// A fact as a sparse row. The columns are the types of cell, then the digit classes, then the variables.
pub(super) struct Row {
    pub(super) factors: Vec<(usize, f64)>,
    constant: f64,
    is_equation: bool,
    /// The penalty for using this fact in a leaf.
    cost: f64,
}

fn columns(problem: &Problem) -> usize {
    problem.types.len() + problem.case.classes.iter().count() + problem.case.shape.variables.len()
}

/// The column of the size of a digit class or a set of houses. `None` for any other quantity.
fn column(problem: &Problem, quantity: &Quantity) -> Option<usize> {
    match *quantity {
        Quantity::Digits(class) => Some(problem.types.len() + class),
        Quantity::Houses(var) => Some(problem.types.len() + problem.case.classes.iter().count() + var),
        Quantity::One | Quantity::Cells(_) => None,
    }
}

impl Row {
    pub(super) fn new(problem: &Problem, fact: &Fact) -> Self {
        let (mut factors, mut constant) = (vec![0; columns(problem)], 0);
        for (factor, quantity) in &fact.sum {
            match (quantity, column(problem, quantity)) {
                (Quantity::Cells(cells), _) => {
                    let picked = problem.types.iter().zip(&mut factors).filter(|(it, _)| cells.holds(it));
                    picked.for_each(|(_, total)| *total += factor);
                }
                (_, Some(column)) => factors[column] += factor,
                (_, None) => constant += factor,
            }
        }
        let factors = factors.into_iter().enumerate().filter(|&(_, factor)| factor != 0);
        // A step whose facts no leaf uses is dropped, so those cost more.
        let cost = if matches!(fact.name.kind, "step" | "grid" | "digits") { 2.0 } else { 1.0 };
        let factors = factors.map(|(column, factor)| (column, factor as f64)).collect();
        Self { factors, constant: constant as f64, is_equation: fact.is_equation, cost }
    }

    fn terms(&self, variables: &[Variable], sign: f64) -> Vec<(Variable, f64)> {
        self.factors.iter().map(|&(column, factor)| (variables[column], sign * factor)).collect()
    }
}

/// A solution of the linear program, which may be fractional.
pub(super) struct Point<'a> {
    pub(super) problem: &'a Problem<'a>,
    values: Vec<f64>,
    /// The types whose count is above zero, with their counts.
    pub(super) support: Vec<(Type, f64)>,
}

impl Point<'_> {
    /// The types of the support that `formula` picks, with their counts.
    pub(super) fn types_in<'a>(&'a self, formula: &'a Formula) -> impl Iterator<Item = &'a (Type, f64)> {
        self.support.iter().filter(|(it, _)| formula.holds(it))
    }

    pub(super) fn value(&self, quantity: &Quantity) -> f64 {
        match quantity {
            Quantity::Cells(cells) => self.types_in(cells).map(|(_, count)| count).sum(),
            other => column(self.problem, other).map_or(1.0, |column| self.values[column]),
        }
    }

    /// Whether this point violates `fact`.
    pub(super) fn breaks(&self, fact: &Fact) -> bool {
        let sum: f64 = fact.sum.iter().map(|(factor, quantity)| *factor as f64 * self.value(quantity)).sum();
        sum < -10.0 * TOLERANCE || (fact.is_equation && sum > 10.0 * TOLERANCE)
    }
}

/// A solution of the rows. `None` if they are infeasible, or the solver was stopped.
pub(super) fn solve<'a>(
    problem: &'a Problem<'a>,
    rows: &[Row],
    should_stop: &dyn Fn() -> bool,
) -> Option<Point<'a>> {
    let (mut program, variables) = start(problem);
    for row in rows {
        let comparison = if row.is_equation { ComparisonOp::Eq } else { ComparisonOp::Ge };
        program.add_constraint(row.terms(&variables, 1.0), comparison, -row.constant);
    }
    let solution = finish(program, should_stop)?;
    let values: Vec<f64> = variables.iter().map(|&variable| solution.var_value(variable)).collect();
    let counts = problem.types.iter().copied().zip(values.iter().copied());
    Some(Point { problem, support: counts.filter(|&(_, count)| count > TOLERANCE).collect(), values })
}

fn start(problem: &Problem) -> (microlp::Problem, Vec<Variable>) {
    let mut program = microlp::Problem::new(OptimizationDirection::Minimize);
    let variables = (0..columns(problem)).map(|_| program.add_var(0.0, (0.0, f64::INFINITY))).collect();
    (program, variables)
}

/// Solves in slices of time, to ask `should_stop` between them. `None` if infeasible or stopped.
fn finish(mut program: microlp::Problem, should_stop: &dyn Fn() -> bool) -> Option<Solution> {
    program.set_time_limit(Duration::from_millis(200));
    let mut outcome: SolveOutcome = program.solve().ok()?;
    while !outcome.is_optimal() && !should_stop() {
        outcome = outcome.resume().ok()?;
    }
    outcome.into_solution().ok()
}

/// Weights of the rows that should show them infeasible (Farkas' lemma). They are the dual values of a
/// program that minimises a slack on every fact, scaled to integers. Their total is the smallest, which keeps
/// a proof short.
pub(super) fn weights(problem: &Problem, rows: &[Row], should_stop: &dyn Fn() -> bool) -> Option<Vec<i64>> {
    let (mut program, variables) = start(problem);
    let (slack, mut constraints) = (program.add_var(1.0, (0.0, f64::INFINITY)), Vec::new());
    for (index, row) in rows.iter().enumerate() {
        for &sign in if row.is_equation { &[1.0, -1.0][..] } else { &[1.0] } {
            let terms = [row.terms(&variables, sign), vec![(slack, row.cost)]].concat();
            let constraint = program.add_constraint(terms, ComparisonOp::Ge, -sign * row.constant);
            constraints.push((index, sign, constraint));
        }
    }
    let (solution, mut weights) = (finish(program, should_stop)?, vec![0.0; rows.len()]);
    for (index, sign, constraint) in constraints {
        weights[index] += sign * solution.dual(constraint)?;
    }
    let least = weights.iter().map(|weight| weight.abs()).filter(|&weight| weight > 1e-9).reduce(f64::min)?;
    let scaled = |times: u32| weights.iter().map(move |weight| weight / least * f64::from(times));
    let times =
        (1..=10_000).find(|&times| scaled(times).all(|weight| (weight - weight.round()).abs() < 1e-4))?;
    Some(scaled(times).map(|weight| weight.round() as i64).collect())
}
