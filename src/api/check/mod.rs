//! The job `check`: how many solutions a puzzle has.

mod diagnosis;

pub use diagnosis::Diagnosis;

use super::{Control, Status};
use crate::board::{Cell, Count, Digits, Grid, Puzzle, Uniqueness, serialize_as};
use crate::engine::{self, Mistake};
use crate::format::{Item, allowed_field};
use crate::render::{Page, Scene};
use crate::search::Kernel;
use crate::verify;
use serde::{Deserialize, Serialize};

/// The name of the rules under which solutions are counted.
const RULES: &str = "classic";

/// What counts the solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Engine {
    /// The fast counter and dancing links, which must agree.
    #[default]
    Both,
    /// The vectorised counter.
    Fast,
    /// Dancing links.
    Dlx,
}

/// The options of [`check`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CheckOptions {
    /// Count up to this many solutions, and at least up to 2.
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u64).range(1..)))]
    pub count: u64,
    /// What counts the solutions.
    #[cfg_attr(feature = "cli", arg(long, default_value = "both", ignore_case = true))]
    pub engine: Engine,
    /// Find what is wrong with a puzzle that is not unique or a game that has no solution, and what would mend it.
    #[cfg_attr(feature = "cli", arg(long))]
    pub why: bool,
    /// The fast counter's vector kernel, for tests and benchmarks.
    #[cfg_attr(feature = "cli", arg(long, hide = true))]
    #[doc(hidden)]
    #[serde(skip)]
    pub kernel: Option<Kernel>,
}

/// Why a puzzle gets no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The two engines count it differently.
    #[error("the engines disagree on {puzzle}: {cause}. This is a bug in soundoku")]
    #[non_exhaustive]
    Disagreement {
        /// The givens.
        puzzle: Grid,
        /// How the answers differ.
        cause: String,
    },
    /// The count was stopped.
    #[error("the count was stopped")]
    Stopped,
}

/// How many solutions a puzzle has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CheckReport {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The number of solutions, and the first two.
    pub count: Count,
    /// The number at which the count would have ended.
    pub limit: u64,
    /// With `why`, if the puzzle is not unique.
    pub diagnosis: Option<Diagnosis>,
    /// If the input claims a solution and that is wrong: a cell, and what is wrong with it.
    pub claim_fault: Option<String>,
    /// With `why`: the wrong digits and missing candidates of a position that holds no solution.
    pub mistakes: Vec<Mistake>,
}

/// Counts the solutions of a puzzle. By default two engines that share no logic must agree.
///
/// # Errors
/// If they disagree, or the count is stopped.
pub fn check(puzzle: &Puzzle, options: &CheckOptions, control: &Control) -> Result<CheckReport, CheckError> {
    check_each([puzzle], options, control).next().unwrap_or(Err(CheckError::Stopped))
}

/// As [`check`], for each puzzle. A few hundred at a time go many times faster than one by one.
pub fn check_each<'a>(
    puzzles: impl IntoIterator<Item = &'a Puzzle>,
    options: &CheckOptions,
    control: &'a Control,
) -> impl Iterator<Item = Result<CheckReport, CheckError>> {
    reports(puzzles.into_iter().map(|puzzle| (puzzle, None)).collect(), options, control)
}

/// As [`check_each`], for puzzles that were read. It also checks the solution that an item claims, and with `why`
/// the digits placed and the candidates removed.
pub fn check_items<'a>(
    items: impl IntoIterator<Item = &'a Item>,
    options: &CheckOptions,
    control: &'a Control,
) -> impl Iterator<Item = Result<CheckReport, CheckError>> {
    reports(items.into_iter().map(|item| (item.puzzle(), Some(item))).collect(), options, control)
}

/// Each report is built in one place, since moving one costs a tenth of the count of an easy puzzle.
fn reports<'a>(
    inputs: Vec<(&'a Puzzle, Option<&'a Item>)>,
    options: &CheckOptions,
    control: &'a Control,
) -> impl Iterator<Item = Result<CheckReport, CheckError>> + use<'a> {
    let (limit, total) = (options.count.max(2), inputs.len() as u64);
    let (engine, why, should_stop) = (options.engine, options.why, || control.should_stop());
    let kernel = options.kernel.unwrap_or_else(Kernel::fastest);
    let count_fast = || kernel.count_each_until(inputs.iter().map(|input| input.0), limit, &should_stop);
    let fast_counts = (engine != Engine::Dlx).then(count_fast).flatten().unwrap_or_default();
    inputs.into_iter().enumerate().map(move |(done, (puzzle, item))| {
        control.report("puzzles", done as u64, Some(total));
        let own;
        let count = match engine {
            Engine::Both | Engine::Dlx if should_stop() => return Err(CheckError::Stopped),
            Engine::Both | Engine::Fast => fast_counts.get(done).ok_or(CheckError::Stopped)?,
            Engine::Dlx => {
                own = verify::count_until(puzzle, limit, &should_stop).ok_or(CheckError::Stopped)?;
                &own
            }
        };
        if engine == Engine::Both {
            confirm(puzzle, count, limit, control)?;
        }
        let is_doubted =
            |item: &&Item| item.claimed_solution().is_some_and(|it| !count.solutions().contains(it));
        let claim_fault = item.filter(is_doubted).and_then(Item::claim_fault);
        let game = item.filter(|item| why && (item.progress().is_some() || !puzzle.is_classic()));
        let mistakes = game.map(|item| engine::mistakes(&item.position(), control)).unwrap_or_default();
        let diagnosis = if why { Diagnosis::of(puzzle, count.uniqueness(), control)? } else { None };
        Ok(CheckReport {
            puzzle: puzzle.clone(),
            count: count.clone(),
            limit,
            diagnosis,
            claim_fault,
            mistakes,
        })
    })
}

/// Fails unless the verifier agrees with the fast counter's answer.
fn confirm(puzzle: &Puzzle, fast: &Count, limit: u64, control: &Control) -> Result<(), CheckError> {
    match &verify::confirm_until(puzzle, fast, limit, &|| control.should_stop()) {
        None => Err(CheckError::Stopped),
        Some(witness) if witness == fast => Ok(()),
        Some(witness) => Err(CheckError::Disagreement {
            puzzle: *puzzle.givens(),
            cause: difference(puzzle, fast, witness),
        }),
    }
}

/// How the fast counter's answer departs from the verifier's.
fn difference(puzzle: &Puzzle, fast: &Count, witness: &Count) -> String {
    if fast.found() != witness.found() {
        return format!("the fast counter finds {} and dancing links {}", fast.found(), witness.found());
    }
    match fast.solutions().iter().find(|solution| !verify::solves(solution, puzzle)) {
        Some(wrong) => format!("the fast counter gives {wrong}, which is no solution"),
        None => "the fast counter gives one solution twice".to_owned(),
    }
}

impl CheckReport {
    /// Whether there is no solution, one, or more.
    pub const fn verdict(&self) -> Uniqueness {
        self.count.uniqueness()
    }

    /// The verdict and the rules that it is about, such as `unique under the classic rules`.
    pub fn headline(&self) -> String {
        format!("{} under the {RULES} rules", self.verdict().as_str())
    }

    /// What is wrong with a claimed solution, and the findings of `why`, a sentence each.
    pub fn sentences(&self) -> Vec<String> {
        let claim = self.claim_fault.iter().map(|fault| format!("The claimed solution is wrong: {fault}."));
        let mistakes = self.mistakes.iter().map(Mistake::to_string);
        claim.chain(mistakes).chain(self.diagnosis.iter().flat_map(Diagnosis::sentences)).collect()
    }

    /// Good if the puzzle is unique, and no wrong solution is claimed for it.
    pub fn status(&self) -> Status {
        let is_good = self.verdict() == Uniqueness::Unique && self.claim_fault.is_none();
        if is_good { Status::Good } else { Status::Wrong }
    }

    /// The number of solutions in words, such as `6` or `at least 2`.
    pub fn how_many(&self) -> String {
        let bound = if self.count.found() == self.limit { "at least " } else { "" };
        format!("{bound}{}", self.count.found())
    }

    /// The solution, two solutions side by side, or the givens that clash.
    pub fn scene(&self) -> Scene {
        let conflict = self.diagnosis.as_ref().and_then(Diagnosis::conflict);
        let clashes = || self.puzzle.givens().clashes().collect();
        match self.count.solutions() {
            [] => Scene::clash(&self.puzzle, conflict.unwrap_or_else(clashes)),
            [solution] => Scene::solution(&self.puzzle, solution),
            [first, second, ..] => Scene::two_solutions(&self.puzzle, first, second),
        }
    }

    /// The report as a page with a picture.
    pub fn page(&self) -> Page {
        Page::new("Check", self.verdict().as_str())
            .fact("Puzzle", self.puzzle.givens())
            .fact("Rules", RULES)
            .fact("Solutions", self.how_many())
            .scenes([self.sentences().into_iter().fold(self.scene(), Scene::captioned)])
    }

    fn json(&self) -> CheckJson<'_> {
        let (puzzle, solutions) = (self.puzzle.givens(), self.count.solutions());
        let (mut differences, mut clashes) = Default::default();
        match solutions {
            [] => clashes = puzzle.clashes().collect(),
            [_] => {}
            [first, second, ..] => differences = first.differences(second).iter().collect(),
        }
        let (verdict, count, allowed) = (self.verdict(), self.count.found(), allowed_field(&self.puzzle));
        CheckJson {
            puzzle,
            verdict,
            rules: [RULES],
            size: 9,
            count,
            solutions,
            claim_fault: self.claim_fault.as_deref(),
            mistakes: &self.mistakes,
            differences,
            clashes,
            allowed,
            diagnosis: self.diagnosis.as_ref(),
        }
    }
}

/// How many solutions a puzzle has.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CheckJson<'a> {
    puzzle: &'a Grid,
    verdict: Uniqueness,
    rules: [&'static str; 1],
    size: u8,
    count: u64,
    solutions: &'a [Grid],
    #[serde(skip_serializing_if = "Option::is_none")]
    claim_fault: Option<&'a str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    mistakes: &'a [Mistake],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    differences: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clashes: Vec<[Cell; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    allowed: Option<Vec<Digits>>,
    #[serde(flatten)]
    diagnosis: Option<&'a Diagnosis>,
}

serialize_as!(CheckReport, CheckJson);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_forged_answer_is_disputed_for_its_own_cause() {
        let puzzle = Puzzle::new(Grid::EMPTY);
        let [first, second] = verify::count(&puzzle, 2).solutions().try_into().unwrap();
        let cause = |forged: &[Grid]| {
            confirm(&puzzle, &Count::of(forged), 2, &Control::new()).err().map(|error| error.to_string())
        };
        assert_eq!(cause(&[second, first]), None);
        assert!(cause(&[first]).unwrap().contains("finds 1 and dancing links 2"));
        assert!(cause(&[first, first]).unwrap().contains("one solution twice"));
        assert!(cause(&[first, Grid::from_values([1; 81]).unwrap()]).unwrap().contains("no solution"));
    }
}
