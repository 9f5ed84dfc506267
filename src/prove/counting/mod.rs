//! The search for version 2 proofs, by branch and bound. The linear facts of a case have no solution in whole
//! numbers if the rule holds. Where they have a fractional one, a step of the proof branches to exclude it.
//! Where they have none, the dual values are the weights of a leaf.

mod branching;
mod program;
mod trades;

use crate::certificate::counting::cases::{Case, Listing};
use crate::certificate::counting::formula::Fact;
use crate::certificate::counting::problem::Problem;
use crate::certificate::counting::{MAX_DEPTH, Method, Steps};
use crate::certificate::{CertificateError, Entry, MAX_LINES};
use crate::rule::{Bindings, Shape};
use program::{Answer, Row};

/// Why a counting search ended without a proof.
#[derive(Debug)]
pub(super) enum Halt {
    /// No step excludes a solution of some case's facts. It holds the layout of that case, if any.
    Stuck(Option<Box<Bindings>>),
    /// The budget of work is used up.
    OutOfWork,
    /// The checker refused a step, met a limit or was stopped.
    Checker(CertificateError),
}

impl From<CertificateError> for Halt {
    fn from(error: CertificateError) -> Self {
        Self::Checker(error)
    }
}

/// Proves the cases of one part by one method. Each call resumes at the first case without a proof.
pub(super) struct CountingProver<'a> {
    pub(super) listing: Listing<'a>,
    /// If set, only the cases of this layout are proved.
    layout: Option<&'a Bindings>,
    /// The proofs so far. Case 1 is at index 0.
    pub(super) entries: Vec<Entry<Steps>>,
    lines: usize,
}

impl<'a> CountingProver<'a> {
    pub(super) fn new(
        shape: &'a Shape,
        assumes_unique: bool,
        method: Method,
        should_stop: &'a dyn Fn() -> bool,
    ) -> Self {
        Self {
            listing: Listing { shape, assumes_unique, method, should_stop },
            layout: None,
            entries: Vec::new(),
            lines: 0,
        }
    }

    /// Restricts the search to one layout.
    pub(super) fn within(self, layout: Option<&'a Bindings>) -> Self {
        Self { layout, ..self }
    }

    /// Proves the remaining cases within a budget of `work`, in rows and columns of linear programs.
    pub(super) fn advance(&mut self, mut work: usize) -> Result<(), Halt> {
        const REUSE_TRIES: usize = 6;
        let (listing, mut number) = (self.listing, 0);
        let (entries, lines, should_stop) = (&mut self.entries, &mut self.lines, listing.should_stop);
        let mut visit = |case: Case| {
            number += 1;
            if number <= entries.len() {
                return Ok(());
            }
            let problem = Problem::new(case, should_stop)?;
            work =
                work.checked_sub(problem.types.len() / 4 + problem.facts.len() / 4).ok_or(Halt::OutOfWork)?;
            let owner = |(index, entry): (usize, &Entry<Steps>)| {
                if let Entry::As(owner) = *entry { owner } else { index + 1 }
            };
            let mut recent: Vec<usize> =
                entries.iter().enumerate().rev().take(REUSE_TRIES).map(owner).collect();
            recent.dedup();
            let serves = |&owner: &usize| matches!(&entries[owner - 1], Entry::Own(steps) if problem.check(steps, number, should_stop).is_ok());
            let entry = match recent.into_iter().find(serves) {
                Some(owner) => Entry::As(owner),
                None => Entry::Own(prove_case(&problem, &mut work, should_stop)?),
            };
            *lines += 1 + if let Entry::Own(steps) = &entry {
                steps.iter().map(|it| 1 + it.len() / 20).sum()
            } else {
                0
            };
            entries.push(entry);
            if *lines > MAX_LINES { Err(CertificateError::TOO_LONG.into()) } else { Ok(()) }
        };
        if self.layout.is_some() {
            listing.each_in(self.layout, &mut visit)
        } else {
            listing.each(&mut visit)
        }
    }
}

/// Finds the proof of one case, and has the checker confirm it.
pub(super) fn prove_case(
    problem: &Problem,
    work: &mut usize,
    should_stop: &dyn Fn() -> bool,
) -> Result<Steps, Halt> {
    let steps = Search::new(problem, work, should_stop).run()?;
    problem.check(&steps, 1, should_stop)?;
    Ok(steps)
}

/// A proof: a leaf whose weighted facts contradict each other, or a step's line with its branches.
enum Tree {
    Sum(Vec<Term>),
    Step(String, Vec<Self>),
}

/// A fact with its weight.
struct Term {
    weight: i64,
    /// The depth of the step that assumes it, or 0.
    depth: usize,
    /// The fact's name. For a step's fact, only what follows `step:DEPTH`, since the depth may change.
    name: String,
}

impl Tree {
    /// Whether some leaf uses a fact of the step at `depth`.
    fn uses(&self, depth: usize) -> bool {
        match self {
            Self::Sum(terms) => terms.iter().any(|term| term.depth == depth),
            Self::Step(_, branches) => branches.iter().any(|tree| tree.uses(depth)),
        }
    }

    /// Renumbers the deeper steps after the one at `depth` has been dropped.
    fn lift(&mut self, depth: usize) {
        match self {
            Self::Sum(terms) => {
                terms.iter_mut().filter(|term| term.depth > depth).for_each(|term| term.depth -= 1)
            }
            Self::Step(_, branches) => branches.iter_mut().for_each(|tree| tree.lift(depth)),
        }
    }

    fn write(self, steps: &mut Steps) {
        let word = |Term { weight, depth, name }| {
            if depth == 0 { format!(" {name}={weight}") } else { format!(" step:{depth}{name}={weight}") }
        };
        match self {
            Self::Sum(terms) => {
                steps.push(terms.into_iter().map(word).fold("sum".to_owned(), |line, word| line + &word))
            }
            Self::Step(line, branches) => {
                steps.push(line);
                branches.into_iter().for_each(|tree| tree.write(steps));
            }
        }
    }
}

/// The search for the tree of one case.
struct Search<'a> {
    problem: &'a Problem<'a>,
    work: &'a mut usize,
    should_stop: &'a dyn Fn() -> bool,
    /// The facts that the present branch assumes, each with the depth of its step.
    assumed: Vec<(usize, Fact)>,
    /// The rows of the linear program: the problem's facts, and then the assumed ones.
    rows: Vec<Row>,
}

impl<'a> Search<'a> {
    fn new(problem: &'a Problem<'a>, work: &'a mut usize, should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { problem, work, should_stop, assumed: Vec::new(), rows: Vec::new() }
    }

    fn run(mut self) -> Result<Steps, Halt> {
        const MAX_ENTRIES: usize = 2_000_000;
        let mut entries = 0;
        for fact in &self.problem.facts {
            let row = Row::new(self.problem, fact);
            entries += row.len();
            self.rows.push(row);
            if (self.should_stop)() {
                return Err(CertificateError::Stopped.into());
            }
            if entries > MAX_ENTRIES {
                return Err(
                    CertificateError::Limit { limit: "two million entries in a linear program" }.into()
                );
            }
        }
        let mut steps = Steps::new();
        self.close(1)?.write(&mut steps);
        Ok(steps)
    }

    fn stuck(&self) -> Halt {
        Halt::Stuck(self.problem.case.layout.map(|layout| Box::new(*layout)))
    }

    /// Proves the present branch. If a sub-branch needs no fact of its step, that proof replaces the step.
    fn close(&mut self, depth: usize) -> Result<Tree, Halt> {
        *self.work =
            self.work.checked_sub(self.problem.types.len() + self.rows.len()).ok_or(Halt::OutOfWork)?;
        let point = match program::solve(self.problem, &self.rows, self.should_stop) {
            _ if (self.should_stop)() => return Err(CertificateError::Stopped.into()),
            Answer::Weights(weights) => return self.leaf(&weights).ok_or_else(|| self.stuck()),
            Answer::Point(point) if depth < MAX_DEPTH => point,
            Answer::Point(_) | Answer::None => return Err(self.stuck()),
        };
        let (line, branches) = point.step(depth).ok_or_else(|| self.stuck())?;
        let (assumed, rows, mut trees) = (self.assumed.len(), self.rows.len(), Vec::new());
        for facts in branches {
            self.rows.extend(facts.iter().map(|fact| Row::new(self.problem, fact)));
            self.assumed.extend(facts.into_iter().map(|fact| (depth, fact)));
            let mut tree = self.close(depth + 1)?;
            self.assumed.truncate(assumed);
            self.rows.truncate(rows);
            if !tree.uses(depth) {
                tree.lift(depth);
                return Ok(tree);
            }
            trees.push(tree);
        }
        Ok(Tree::Step(line, trees))
    }

    /// The leaf with these weights, if exact arithmetic confirms the contradiction.
    fn leaf(&self, weights: &[i64]) -> Option<Tree> {
        let facts = self
            .problem
            .facts
            .iter()
            .map(|fact| (0, fact))
            .chain(self.assumed.iter().map(|(depth, fact)| (*depth, fact)));
        let used: Vec<_> = weights.iter().copied().zip(facts).filter(|&(weight, _)| weight != 0).collect();
        self.problem.check_sum(used.iter().map(|&(weight, (_, fact))| (weight, fact))).ok()?;
        let term = |(weight, (depth, fact)): (i64, (usize, &Fact))| {
            let name = fact.name.to_string();
            Term {
                weight,
                depth,
                name: name.strip_prefix(&format!("step:{depth}")).unwrap_or(&name).to_owned(),
            }
        };
        Some(Tree::Sum(used.into_iter().map(term).collect()))
    }
}
