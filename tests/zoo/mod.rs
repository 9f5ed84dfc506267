//! A zoo of faulty techniques, as tests of the harness.
//!
//! Each is written as a solver's author might write it, with one slip that can be switched off.
//! The harness sees it blind: no pattern, no reasons. It is tried alone, and behind a solver that
//! replies with its first step. When one escapes, improve the source of
//! positions for its whole kind.
//!
//! `cargo test --release --all-features --test soundness -- --ignored --nocapture zoo` tries ten seeds, and prints the table of
//! `docs/performance.md`.

mod als;
mod basics;
mod blame;
mod chains;
mod counters;
mod fish;
mod forgotten_uniqueness;
mod last_resorts;
mod refutation;
mod single_digit;
mod solvers;
mod uniqueness;
mod variant_counters;
mod variant_steps;
mod wings;

use soundoku::api::{self, Control, TestOptions, TestReport, TestSubject};
use soundoku::board::{Candidates, Cell, Cells, Digit, Digits, Position};
use soundoku::step::Conclusion;
use soundoku::trial::{Reply, Trial, TrialVerdict};
use soundoku::{Flow, Step, Steps, Technique, technique};
use std::sync::LazyLock;

const MAX_POSITIONS: u64 = 3_000;

/// Which puzzles a technique is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Puzzles {
    Unique,
    Any,
    PencilMarks,
}

/// Finds removals. With `slip` it has its fault, and without it is the sound twin.
type Finder = fn(position: &Position, slip: bool, found: &mut Removals);

#[derive(Clone, Copy)]
struct Animal {
    fault: &'static str,
    find: Finder,
    puzzles: Puzzles,
    slip: bool,
    /// Whether singles, locked candidates and pairs are tried first, and only the first step is given.
    is_behind_basics: bool,
}

const fn animal(fault: &'static str, find: Finder) -> Animal {
    Animal { fault, find, puzzles: Puzzles::Unique, slip: true, is_behind_basics: false }
}

impl Technique for Animal {
    fn id(&self) -> &str {
        self.fault
    }

    fn most_truths(&self) -> usize {
        0
    }

    fn has_checkable_reasons(&self) -> bool {
        false
    }

    fn assumes_unique(&self) -> bool {
        self.puzzles != Puzzles::Any
    }

    fn find(&self, position: &Position, steps: &mut Steps) -> Flow {
        if let Some(step) = self.is_behind_basics.then(|| first_basic_step(position)).flatten() {
            return steps.emit(step);
        }
        let mut found = Removals(Candidates::EMPTY);
        (self.find)(position, self.slip, &mut found);
        steps.emit(Step::remove_all(found.0))
    }
}

impl Animal {
    const fn twin(self) -> Self {
        Self { slip: false, ..self }
    }

    const fn behind_basics(self) -> Self {
        Self { is_behind_basics: true, ..self }
    }

    fn trial(&self, seed: u64) -> Trial<'static> {
        let trial = Trial::new().seed(seed).positions(MAX_POSITIONS);
        if self.puzzles == Puzzles::PencilMarks { trial.with_pencil_marks() } else { trial }
    }
}

fn options(seed: u64, positions: u64) -> TestOptions {
    let mut options = TestOptions::default();
    (options.seed, options.positions) = (seed, Some(positions));
    options
}

fn test(subject: TestSubject, options: &TestOptions) -> TestReport {
    api::test(subject, options, &Control::new()).unwrap()
}

fn test_solver<R: Into<Reply>>(options: &TestOptions, solver: impl Fn(&Position) -> R) -> TestReport {
    test(TestSubject::Program("solver", &mut |position: &Position| Ok(solver(position).into())), options)
}

fn verdict_of(report: &TestReport, label: &str) -> TrialVerdict {
    report.labels.iter().find(|row| row.label == label).unwrap_or_else(|| panic!("{report}")).verdict
}

fn conclusions(technique: &dyn Technique, position: &Position) -> Vec<Conclusion> {
    Steps::first(technique, position).map_or(Vec::new(), |step| step.conclusions())
}

fn first_basic_step(position: &Position) -> Option<Step> {
    static FIRST: LazyLock<Vec<&technique::Entry>> = LazyLock::new(|| {
        let ids = ["naked-single", "hidden-single", "pointing", "claiming", "naked-pair", "hidden-pair"];
        technique::select(&ids).unwrap()
    });
    FIRST.iter().find_map(|&entry| Steps::first(entry, position))
}

struct Removals(Candidates);

impl Removals {
    fn remove(&mut self, digits: impl Into<Digits>, cells: impl Into<Cells>) {
        self.0 |= Candidates::new(digits, cells);
    }

    fn place(&mut self, digit: Digit, cell: Cell) {
        self.remove(!Digits::of(digit), cell);
    }
}

fn zoo() -> Vec<Animal> {
    let families = [
        basics::ZOO,
        fish::ZOO,
        single_digit::ZOO,
        wings::ZOO,
        uniqueness::ZOO,
        chains::ZOO,
        als::ZOO,
        last_resorts::ZOO,
    ];
    families.concat()
}

/// The one animal whose fault begins so.
fn named(start: &str) -> Animal {
    let found: Vec<Animal> = zoo().into_iter().filter(|animal| animal.fault.starts_with(start)).collect();
    assert_eq!(found.len(), 1, "{start}");
    found[0]
}
